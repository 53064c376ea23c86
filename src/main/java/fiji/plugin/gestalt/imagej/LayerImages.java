package fiji.plugin.gestalt.imagej;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.LabelReader;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Memory;
import fiji.plugin.gestalt.image.Scale;
import fiji.plugin.gestalt.ops.Layer;
import ij.CompositeImage;
import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import ij.measure.Calibration;

/** Layers as calibrated ImageJ images. */
public final class LayerImages {
  private LayerImages() {}

  /** Refuses ids that ImageJ, which keeps large labels as floats, could not tell apart. */
  public static void requireIds(long highest) {
    if (highest > LabelReader.FLOAT_LIMIT) {
      throw new InputException(
          "There are over 16,777,216 objects, more than a label image can tell apart. "
              + "Work on fewer frames at a time.");
    }
  }

  /** An image whose planes are made when they are read: for writing to a file. */
  public static ImagePlus virtual(Layer layer, String title) {
    return image(layer, new LayerStack(layer), title);
  }

  /** An image in memory, or a virtual one if that would take much of it. */
  public static ImagePlus of(Layer layer, String title) {
    LayerStack source = new LayerStack(layer);
    double bytes =
        (double) source.getWidth() * source.getHeight() * source.size() * source.getBitDepth() / 8;
    if (!Memory.isAmple(bytes)) {
      return image(layer, source, title);
    }
    ImageStack stack =
        new ImageStack(source.getWidth(), source.getHeight(), source.getColorModel());
    for (int number = 1; number <= source.size(); number++) {
      stack.addSlice(source.getSliceLabel(number), source.getPixels(number));
    }
    return image(layer, stack, title);
  }

  private static ImagePlus image(Layer layer, ImageStack stack, String title) {
    Layout layout = layer.layout();
    ImagePlus image = new ImagePlus(title, stack);
    int levels = layer.levels().size();
    // Nested label images are slices where the input leaves that axis free, and else channels.
    boolean asSlices = layer.isLabels() && layout.slices() == 1;
    image.setDimensions(asSlices ? 1 : levels, asSlices ? levels : layout.slices(), layout.times());
    image.setOpenAsHyperStack(image.getNDimensions() > 3 || image.getNChannels() > 1);
    image.setCalibration(calibration(layout.localScale()));
    if (layer.isLabels()) {
      image.getProcessor().setMinAndMax(0, Math.max(255, layer.highestLabel()));
    } else if (levels > 1) {
      // Each output has its own range of values, which only channels keep apart.
      return new CompositeImage(image, IJ.GRAYSCALE);
    }
    return image;
  }

  private static Calibration calibration(Scale scale) {
    Calibration calibration = new Calibration();
    calibration.pixelWidth = scale.pixelWidth();
    calibration.pixelHeight = scale.pixelHeight();
    calibration.pixelDepth = scale.pixelDepth();
    calibration.setUnit(scale.unit());
    calibration.xOrigin = scale.origin().x();
    calibration.yOrigin = scale.origin().y();
    calibration.zOrigin = scale.origin().z();
    calibration.setInvertY(scale.invertY());
    calibration.frameInterval = scale.frameInterval();
    calibration.setTimeUnit(scale.timeUnit());
    return calibration;
  }
}
