package fiji.plugin.gestalt.imagej;

import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Stroke;
import fiji.plugin.gestalt.image.Workers;
import ij.ImagePlus;
import ij.gui.Overlay;
import ij.gui.PolygonRoi;
import ij.gui.Roi;
import ij.process.LUT;
import java.awt.Color;
import java.util.function.Consumer;

/**
 * Links, hulls, trails or curves as ROIs, in the colours of their labels.
 *
 * @param pictured the frame, from 0, that stands for all in a picture
 * @param channel the channel that the picture shows, from 1; 0 for the first
 * @param isResult whether the strokes are what was found, and so are saved as ROIs and previewed
 */
public record Drawing(
    Layout layout, Stroke.Source strokes, int pictured, int channel, boolean isResult) {
  /** Strokes that only illustrate a result. */
  public Drawing(Layout layout, Stroke.Source strokes, int pictured, int channel) {
    this(layout, strokes, pictured, channel, false);
  }

  /** Each ROI in turn, positioned for an image that has the layout's planes. */
  public void forEach(ImagePlus image, Consumer<Roi> action) {
    LUT colours = LabelColours.lut();
    for (int index = 0; index < layout.frames(); index++) {
      int frame = index;
      strokes
          .apply(frame)
          .forEach(
              stroke -> {
                Workers.checkCancelled();
                Roi roi =
                    stroke.closed()
                        ? new PolygonRoi(stroke.xs(), stroke.ys(), Roi.POLYGON)
                        : new PolygonRoi(centred(stroke.xs()), centred(stroke.ys()), Roi.POLYLINE);
                roi.setName(stroke.name());
                roi.setStrokeColor(colour(stroke, colours));
                position(roi, image, frame);
                action.accept(roi);
              });
    }
  }

  public Overlay toOverlay(ImagePlus image) {
    Overlay overlay = new Overlay();
    forEach(image, roi -> overlay.add(Outlines.marked(roi)));
    return overlay;
  }

  static Color colour(Stroke stroke, LUT colours) {
    return new Color(colours.getRGB((stroke.colour() - 1) % 255 + 1));
  }

  /**
   * ImageJ puts whole coordinates of a line at the centres of pixels, and of an area at corners.
   */
  private static float[] centred(float[] coordinates) {
    float[] moved = new float[coordinates.length];
    for (int i = 0; i < moved.length; i++) {
      moved[i] = coordinates[i] - 0.5f;
    }
    return moved;
  }

  private void position(Roi roi, ImagePlus image, int frame) {
    int plane = layout.firstPlaneOf(frame);
    int slices = image.getNSlices();
    // A label image may show its levels as slices.
    boolean onAllSlices =
        layout.depth() > 1 || slices * image.getNFrames() > layout.slices() * layout.times();
    if (layout.frames() == 1) {
      roi.setPosition(0);
    } else if (onAllSlices) {
      roi.setPosition(0, 0, layout.timeOf(frame) + 1);
    } else if (image.isHyperStack() || image.getNDimensions() > 3) {
      roi.setPosition(0, plane % slices + 1, plane / slices + 1);
    } else {
      roi.setPosition(plane + 1);
    }
  }
}
