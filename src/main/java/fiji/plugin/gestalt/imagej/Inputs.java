package fiji.plugin.gestalt.imagej;

import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.ImgPixels;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Scale;
import fiji.plugin.gestalt.ops.Hyperstack;
import ij.ImagePlus;
import ij.ImageStack;
import ij.gui.Roi;
import ij.measure.Calibration;
import ij.measure.Measurements;
import ij.plugin.filter.Analyzer;
import ij.process.ByteProcessor;
import ij.process.ImageProcessor;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.array.ArrayImgs;
import net.imglib2.img.basictypeaccess.array.ArrayDataAccess;
import net.imglib2.img.basictypeaccess.array.ByteArray;
import net.imglib2.img.basictypeaccess.array.FloatArray;
import net.imglib2.img.basictypeaccess.array.ShortArray;
import net.imglib2.img.planar.PlanarImg;
import net.imglib2.type.NativeType;
import net.imglib2.type.numeric.RealType;
import net.imglib2.type.numeric.integer.UnsignedByteType;
import net.imglib2.type.numeric.integer.UnsignedShortType;
import net.imglib2.type.numeric.real.FloatType;
import net.imglib2.util.Fraction;

/**
 * An {@link ImagePlus} as the input of an op. Its pixels are read where they lie, never changed.
 */
public final class Inputs {
  private Inputs() {}

  /** What the planes of a stack are. */
  public enum Axis {
    /** Slices form a volume, as the image says. */
    AUTO,
    /** The slices of a plain stack are the frames of a movie. */
    TIME,
    /** Each slice is a picture of its own. */
    PLANES
  }

  /** The image with its calibration, without its selection. */
  public static Hyperstack of(ImagePlus image, Axis axis) {
    boolean asMovie = axis == Axis.TIME && image.getNSlices() > 1;
    if (asMovie && image.getNFrames() > 1) {
      throw new InputException(
          "axis=time is for a plain stack, and this image has slices and frames.");
    }
    int slices = asMovie ? 1 : image.getNSlices();
    int times = asMovie ? image.getNSlices() : image.getNFrames();
    boolean planar = axis == Axis.PLANES;
    Scale scale = scale(image.getCalibration(), slices > 1 && !planar);
    Layout layout = new Layout(image.getWidth(), image.getHeight(), slices, times, planar, scale);
    int stored = image.getNChannels();
    int parts = hasColours(image) ? 3 : 1;
    ImageStack stack = image.getImageStack();
    float[] table =
        parts == 1 && image.getBitDepth() != 32 ? image.getCalibration().getCTable() : null;
    Hyperstack input =
        Hyperstack.of(
            layout,
            stored * parts,
            (channel, firstSlice, time, grid) -> {
              List<ImageProcessor> planes = new ArrayList<>();
              for (int z = firstSlice; z < firstSlice + grid.depth(); z++) {
                ImageProcessor plane =
                    plane(stack, (time * slices + z) * stored + channel / parts + 1);
                planes.add(
                    parts == 1
                        ? plane
                        : plane.convertToColorProcessor().getChannel(channel % 3 + 1, null));
              }
              return ImgPixels.channel(wrap(planes, grid), grid, table);
            });
    return parts == 3 && stored == 1 ? input.asRgb() : input;
  }

  /** The image's stored numbers, whatever its LUT and calibration: for reading labels. */
  public static Hyperstack stored(ImagePlus image) {
    if (image.getBitDepth() == 24) {
      throw new InputException(
          "\""
              + image.getTitle()
              + "\" is an RGB image, and colours cannot be read as labels. "
              + "Give the label image with labels=, or a ROI set with rois=.");
    }
    Layout layout =
        new Layout(
            image.getWidth(),
            image.getHeight(),
            image.getNSlices(),
            image.getNFrames(),
            true,
            Scale.PIXELS);
    ImageStack stack = image.getImageStack();
    // Signed labels are stored shifted, and only the calibration brings them back.
    float[] table =
        image.getCalibration().isSigned16Bit() ? image.getCalibration().getCTable() : null;
    return Hyperstack.of(
        layout,
        image.getNChannels(),
        (channel, slice, time, grid) -> {
          ImageProcessor plane =
              plane(stack, image.getStackIndex(channel + 1, slice + 1, time + 1));
          return ImgPixels.channel(wrap(List.of(plane), grid), grid, table);
        });
  }

  /** Limits an input to the image's selection, if it has one. */
  public static Hyperstack selected(Hyperstack input, ImagePlus image) {
    Roi roi = image.getRoi();
    return roi == null ? input : within(input, roi);
  }

  /** Limits an input to an area. */
  public static Hyperstack within(Hyperstack input, Roi roi) {
    int width = input.layout().width();
    int height = input.layout().height();
    if (!roi.isArea()) {
      throw new InputException(
          "The selection is a "
              + roi.getTypeAsString().toLowerCase(Locale.ROOT)
              + ", and an area is needed. Draw one, or use Edit > Selection > Select None.");
    }
    ByteProcessor mask = new ByteProcessor(width, height);
    mask.setValue(1);
    mask.fill(roi);
    if (mask.getHistogram()[1] == 0) {
      throw new InputException("The selection covers no pixel of the image.");
    }
    return input.withSelection(ArrayImgs.unsignedBytes((byte[]) mask.getPixels(), width, height));
  }

  /** RGB, or 8-bit numbers into a palette that is in no order. */
  private static boolean hasColours(ImagePlus image) {
    return image.getBitDepth() == 24
        || (image.getType() == ImagePlus.COLOR_256
            && image.getNChannels() == 1
            && !image.getProcessor().isPseudoColorLut());
  }

  private static ImageProcessor plane(ImageStack stack, int number) {
    // Some virtual stacks share one reader, which the preview and a window may both use.
    synchronized (stack) {
      return stack.getProcessor(number);
    }
  }

  private static Scale scale(Calibration calibration, boolean volume) {
    String unit = calibration.getUnit();
    String other =
        volume && calibration.getYUnit().equals(unit)
            ? calibration.getZUnit()
            : calibration.getYUnit();
    if (!other.equals(unit)) {
      throw new InputException(
          "The axes have different units ("
              + unit
              + " and "
              + other
              + "). Set one in Image > Properties.");
    }
    return new Scale(
        calibration.pixelWidth,
        calibration.pixelHeight,
        calibration.pixelDepth,
        unit.isBlank() ? Scale.PIXELS.unit() : unit,
        new Scale.Origin(calibration.xOrigin, calibration.yOrigin, calibration.zOrigin),
        calibration.getInvertY() || (Analyzer.getMeasurements() & Measurements.INVERT_Y) != 0,
        calibration.frameInterval,
        calibration.getTimeUnit());
  }

  private static RandomAccessibleInterval<? extends RealType<?>> wrap(
      List<ImageProcessor> planes, Grid grid) {
    Stream<Object> pixels = planes.stream().map(ImageProcessor::getPixels);
    int bits = planes.get(0).getBitDepth();
    if (bits == 8) {
      return Inputs.<UnsignedByteType, ByteArray>link(
          pixels.map(p -> new ByteArray((byte[]) p)).toList(), grid, UnsignedByteType::new);
    } else if (bits == 16) {
      return Inputs.<UnsignedShortType, ShortArray>link(
          pixels.map(p -> new ShortArray((short[]) p)).toList(), grid, UnsignedShortType::new);
    }
    return Inputs.<FloatType, FloatArray>link(
        pixels.map(p -> new FloatArray((float[]) p)).toList(), grid, FloatType::new);
  }

  private static <T extends NativeType<T>, A extends ArrayDataAccess<A>> PlanarImg<T, A> link(
      List<A> planes, Grid grid, Function<PlanarImg<T, A>, T> linkedType) {
    long[] size = {grid.width(), grid.height(), grid.depth()};
    PlanarImg<T, A> image = new PlanarImg<>(planes, size, new Fraction());
    image.setLinkedType(linkedType.apply(image));
    return image;
  }
}
