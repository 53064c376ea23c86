package fiji.plugin.gestalt.imagej.file;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Memory;
import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.imagej.ReadErrors;
import fiji.plugin.gestalt.imagej.file.tiff.ImageJDescription;
import fiji.plugin.gestalt.imagej.file.tiff.OmeDescription;
import fiji.plugin.gestalt.imagej.file.tiff.TiffAxes;
import fiji.plugin.gestalt.imagej.file.tiff.TiffBlocks;
import fiji.plugin.gestalt.imagej.file.tiff.TiffPage;
import fiji.plugin.gestalt.imagej.file.tiff.TiffPages;
import fiji.plugin.gestalt.imagej.file.tiff.TiffSamples;
import fiji.plugin.gestalt.imagej.file.tiff.UnsupportedKind;
import ij.ImagePlus;
import ij.ImageStack;
import ij.VirtualStack;
import ij.io.Opener;
import ij.measure.Calibration;
import ij.plugin.FileInfoVirtualStack;
import ij.process.ByteProcessor;
import ij.process.ColorProcessor;
import ij.process.FloatProcessor;
import ij.process.ImageProcessor;
import ij.process.LUT;
import ij.process.ShortProcessor;
import java.awt.Rectangle;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * A TIFF or BigTIFF, of which any rectangle can be read without the rest. It holds no file open,
 * and several threads may read at once. Planes are in ImageJ's order and count from 0.
 */
public final class TiffFile {
  /** The most rows of an uncompressed block that are read at once. */
  private static final int RAW_ROWS = 256;

  private final Path file;
  private final List<TiffPage> pages;
  private final TiffPage first;
  private final TiffAxes axes;

  private TiffFile(Path file) throws IOException {
    this.file = file;
    pages = TiffPages.read(file);
    first = pages.get(0);
    axes =
        OmeDescription.describes(first)
            ? OmeDescription.axes(first, pages.size())
            : ImageJDescription.axes(first, pages.size());
  }

  /** Reads the tags alone. */
  public static TiffFile at(Path file) {
    ReadErrors.requireReadable(file);
    try {
      if (!TiffPages.isTiff(file)) {
        throw ReadErrors.unreadable(file, "it is not a TIFF");
      }
      return of(file);
    } catch (UnsupportedKind e) {
      throw ReadErrors.unreadable(file, Objects.requireNonNull(e.getMessage()));
    } catch (IOException | IndexOutOfBoundsException | NegativeArraySizeException e) {
      throw ReadErrors.damaged(file, e);
    }
  }

  static TiffFile of(Path file) throws IOException {
    return new TiffFile(file);
  }

  public int width() {
    return first.width();
  }

  public int height() {
    return first.height();
  }

  public int channels() {
    return axes.channels();
  }

  public int slices() {
    return axes.slices();
  }

  public int frames() {
    return axes.frames();
  }

  /** The memory that all its planes take. */
  double bytes() {
    return planeBytes(new Rectangle(width(), height())) * axes.stored().length;
  }

  /** The values at one time. */
  double frameValues() {
    return (double) width() * height() * slices() * channels() * (first.isColour() ? 3 : 1);
  }

  /** All planes of a rectangle, calibrated so that positions stay those of the whole image. */
  public ImagePlus region(Rectangle area) {
    int planes = axes.stored().length;
    double bytes = planeBytes(area);
    Memory.require(bytes, file + " has " + area.width + " x " + area.height + " pixels and");
    boolean fits = planes == 1 || Memory.isAmple(bytes * planes);
    ImageStack stack = fits ? new ImageStack(area.width, area.height) : new Lazy(area);
    for (int plane = 0; plane < planes && fits; plane++) {
      stack.addSlice(plane(plane, area));
    }
    return image(stack, area);
  }

  /** One blank pixel for each plane, with the image's type, axes and calibration. */
  public ImagePlus corner() {
    Rectangle pixel = new Rectangle(1, 1);
    ImageStack stack = new ImageStack(1, 1);
    Collections.nCopies(axes.stored().length, blank(pixel)).forEach(stack::addSlice);
    return image(stack, pixel);
  }

  private ImagePlus image(ImageStack stack, Rectangle area) {
    ImagePlus image = new ImagePlus(file.getFileName().toString(), stack);
    image.setDimensions(channels(), slices(), frames());
    image.setOpenAsHyperStack(image.getNDimensions() > 3);
    image.setCalibration(axes.calibration());
    image.getCalibration().xOrigin -= area.x;
    image.getCalibration().yOrigin -= area.y;
    if (first.photometric() == TiffPage.PALETTE) {
      image.setTypeToColor256();
    }
    return signed(image);
  }

  /** A rectangle of one plane. Only the strips or tiles that it touches are unpacked. */
  public ImageProcessor plane(int plane, Rectangle area) {
    if (!new Rectangle(width(), height()).contains(area)) {
      throw new IllegalArgumentException(area + " is not within " + file);
    } else if ((long) area.width * area.height > Integer.MAX_VALUE - Long.BYTES) {
      throw new InputException(
          file
              + " has "
              + area.width
              + " x "
              + area.height
              + " pixels, and a plane may have 2 billion.");
    }
    int stored = axes.stored()[plane];
    TiffPage page = pages.get(stored / first.planes());
    ImageProcessor pixels = blank(area);
    try (RandomAccessFile bytes = new RandomAccessFile(file.toFile(), "r")) {
      int layers = page.isColour() && page.blockSamples() == 1 ? 3 : 1;
      for (int layer = 0; layer < layers; layer++) {
        read(bytes, page, stored % first.planes() + layer, area, pixels);
      }
    } catch (IOException | ArithmeticException e) {
      throw ReadErrors.damaged(file, e);
    }
    pixels.resetMinAndMax();
    return pixels;
  }

  /** ImageJ opens its own files, which may hold overlays, LUTs and an intensity calibration. */
  ImagePlus open() throws IOException {
    Rectangle whole = new Rectangle(width(), height());
    boolean own =
        ImageJDescription.describes(first)
            && !TiffPages.isBig(file)
            && !first.isTiled()
            && first.compression() == TiffPage.UNCOMPRESSED
            && first.format() != TiffPage.SIGNED
            && (first.isColour() || (first.samples() == 1 && first.bits() == first.bitDepth()));
    if (!own || !Memory.isAmple(planeBytes(whole))) {
      return region(whole);
    }
    Path absolute = file.toAbsolutePath();
    ImagePlus image =
        Memory.isAmple(planeBytes(whole) * pages.size())
            ? new Opener()
                .openTiff(absolute.getParent() + File.separator, file.getFileName().toString())
            : FileInfoVirtualStack.openVirtual(absolute.toString());
    return image != null ? image : region(whole);
  }

  private double planeBytes(Rectangle area) {
    return (double) area.width
        * area.height
        * (first.isColour() ? Integer.SIZE : first.bitDepth())
        / Byte.SIZE;
  }

  private static void read(
      RandomAccessFile bytes, TiffPage page, int sample, Rectangle area, ImageProcessor pixels)
      throws IOException {
    TiffSamples samples = new TiffSamples(page);
    int width = page.blockWidth();
    int height = page.blockHeight();
    boolean apart = page.blockSamples() == 1;
    int most = page.compression() == TiffPage.UNCOMPRESSED ? RAW_ROWS : height;
    for (int y = area.y; y < area.y + area.height; ) {
      int down = y / height;
      int rows = Math.min(most, Math.min(area.y + area.height - y, height - y % height));
      for (int across = area.x / width; across <= (area.x + area.width - 1) / width; across++) {
        Workers.checkCancelled();
        int block =
            ((apart ? sample : 0) * page.blocksDown() + down) * page.blocksAcross() + across;
        byte[] unpacked = TiffBlocks.rows(bytes, page, block, y % height, y % height + rows);
        int from = Math.max(0, area.x - across * width);
        int to = Math.min(width, area.x + area.width - across * width);
        for (int row = 0; row < rows; row++) {
          samples.load(unpacked, row, to);
          int start = (y + row - area.y) * area.width + across * width - area.x;
          samples.copy(sample, from, to, pixels.getPixels(), start);
        }
      }
      y += rows;
    }
  }

  private ImageProcessor blank(Rectangle area) {
    ImageProcessor pixels =
        switch (first.bitDepth()) {
          case Byte.SIZE -> new ByteProcessor(area.width, area.height);
          case Short.SIZE -> new ShortProcessor(area.width, area.height);
          case Float.SIZE -> new FloatProcessor(area.width, area.height);
          default -> new ColorProcessor(area.width, area.height);
        };
    double[] map = first.numbers(TIFF.TAG_COLOR_MAP);
    int colours = map.length / 3;
    if (first.photometric() == TiffPage.WHITE_IS_ZERO) {
      pixels.invertLut();
    } else if (first.photometric() == TiffPage.PALETTE && colours > 2 && colours <= 256) {
      byte[][] parts = new byte[3][256];
      for (int i = 0; i < 3 * colours; i++) {
        parts[i / colours][i % colours] = (byte) ((int) map[i] >> Byte.SIZE);
      }
      pixels.setColorModel(new LUT(parts[0], parts[1], parts[2]));
    }
    return pixels;
  }

  /** Signed bytes are held shifted, as ImageJ holds signed shorts. */
  private ImagePlus signed(ImagePlus image) {
    if (first.format() == TiffPage.SIGNED && first.bits() <= Short.SIZE) {
      double[] line = {-(1 << (first.bits() - 1)), 1};
      image.getCalibration().setFunction(Calibration.STRAIGHT_LINE, line, "Gray Value");
    }
    return image;
  }

  /** Reads each plane when it is asked for. */
  private final class Lazy extends VirtualStack {
    private final Rectangle area;

    Lazy(Rectangle area) {
      super(area.width, area.height, axes.stored().length);
      this.area = area;
      setBitDepth(first.bitDepth());
    }

    @Override
    public ImageProcessor getProcessor(int number) {
      return plane(number - 1, area);
    }
  }
}
