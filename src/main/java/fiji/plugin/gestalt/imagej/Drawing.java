package fiji.plugin.gestalt.imagej;

import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.ops.Layout;
import fiji.plugin.gestalt.ops.Stroke;
import ij.ImagePlus;
import ij.gui.Overlay;
import ij.gui.PolygonRoi;
import ij.gui.Roi;
import ij.process.LUT;
import java.awt.Color;
import java.util.function.Consumer;

/**
 * Links, hulls or trails as ROIs, in the colours of their labels.
 *
 * @param pictured the frame, from 0, that stands for all in a picture
 * @param channel the channel that the picture shows, from 1; 0 for the first
 */
public record Drawing(Layout layout, Stroke.Source strokes, int pictured, int channel) {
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
                    new PolygonRoi(
                        stroke.xs(), stroke.ys(), stroke.closed() ? Roi.POLYGON : Roi.POLYLINE);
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

  private void position(Roi roi, ImagePlus image, int frame) {
    int plane = layout.timeOf(frame) * layout.slices() + layout.firstSliceOf(frame);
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
