package fiji.plugin.gestalt.imagej;

import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.measure.Outline;
import fiji.plugin.gestalt.measure.Shapes;
import fiji.plugin.gestalt.measure.Tracer;
import ij.IJ;
import ij.ImagePlus;
import ij.gui.Overlay;
import ij.gui.PolygonRoi;
import ij.gui.Roi;
import ij.gui.ShapeRoi;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Labels as ROIs. A ROI is named by its id, and in a volume by its id and slice, as in "12-z3".
 *
 * @param frames the labels of each frame
 * @param channel the channel that they were found in, from 1; 0 for all
 * @param lasting whether they belong to all times, and not to that of their frame alone
 */
public record Outlines(Layout layout, List<Labels> frames, int channel, boolean lasting) {
  /** Marks a ROI as drawn by Gestalt, and holds its state so that an edited one can be told. */
  private static final String MARK = "gestalt";

  /** The same for the ROI Manager. What the user moves from there to an overlay is to stay. */
  private static final String MANAGED = "gestalt-managed";

  public Outlines(Layout layout, List<Labels> frames, int channel) {
    this(layout, frames, channel, false);
  }

  /** Labels that show at all times, and are pictured on the last frame. */
  public static Outlines lasting(Layout layout, Labels labels, int channel) {
    List<Labels> frames =
        new ArrayList<>(Collections.nCopies(layout.frames() - 1, Labels.uniform(labels.grid(), 0)));
    frames.add(labels);
    return new Outlines(layout, frames, channel, true);
  }

  /** Each ROI in turn, by frame and id, positioned for an image that has the layout's planes. */
  public void forEach(ImagePlus image, Consumer<Roi> action) {
    for (int frame = 0; frame < frames.size(); frame++) {
      forEach(Shapes.of(frames.get(frame)), frame, image, action);
    }
  }

  /** The same for some shapes of one frame. */
  public void forEach(Shapes shapes, int frame, ImagePlus image, Consumer<Roi> action) {
    int firstPlane = layout.firstPlaneOf(frame);
    for (int shape = 0; shape < shapes.count(); shape++) {
      Workers.checkCancelled();
      for (Map.Entry<Integer, List<Outline>> slice : Tracer.outlines(shapes, shape).entrySet()) {
        Roi roi = roi(slice.getValue());
        roi.setName(shapes.ids()[shape] + (layout.depth() > 1 ? "-z" + (slice.getKey() + 1) : ""));
        position(roi, image, firstPlane + slice.getKey());
        action.accept(roi);
      }
    }
  }

  public Overlay toOverlay(ImagePlus image) {
    Overlay overlay = new Overlay();
    forEach(
        image,
        roi -> {
          if (image.getCompositeMode() == IJ.COMPOSITE) {
            // All channels show at once, so the outline should too.
            roi.setPosition(0, roi.getZPosition(), roi.getTPosition());
          }
          overlay.add(marked(roi));
        });
    return overlay;
  }

  /** Lets the next run replace a ROI in an overlay, unless the user edits it. */
  public static Roi marked(Roi roi) {
    roi.setProperty(MARK, state(roi));
    return roi;
  }

  /** Lets a ROI in the ROI Manager be told from the user's, unless the user edits it. */
  public static Roi managed(Roi roi) {
    roi.setProperty(MANAGED, state(roi));
    return roi;
  }

  /** Whether a ROI is as Gestalt added it to the ROI Manager. */
  public static boolean isManaged(Roi roi) {
    return state(roi).equals(roi.getProperty(MANAGED));
  }

  /** A name or a group makes an outline the user's example of a class. */
  private static String state(Roi roi) {
    return roi.getBounds() + " " + roi.getName() + " " + roi.getGroup();
  }

  /** Adds outlines to an image's overlay, in place of earlier ones that the user has not edited. */
  public static void addTo(ImagePlus image, Overlay outlines) {
    Overlay before = image.getOverlay();
    Overlay after = before == null ? new Overlay() : withoutOwn(before);
    outlines.forEach(after::add);
    image.setOverlay(after.size() > 0 ? after : null);
  }

  /** Whether a ROI is as Gestalt drew it in an overlay. */
  public static boolean isOwn(Roi roi) {
    return state(roi).equals(roi.getProperty(MARK));
  }

  /** The same ROIs, less the outlines that are as Gestalt drew them. */
  public static Overlay withoutOwn(Overlay overlay) {
    Overlay rest = overlay.create();
    for (Roi roi : overlay.toArray()) {
      if (!isOwn(roi)) {
        rest.add(roi);
      }
    }
    return rest;
  }

  /** One traced polygon, or a composite where there are holes or several pieces. */
  public static Roi roi(List<Outline> outlines) {
    if (outlines.size() == 1) {
      Outline only = outlines.get(0);
      return new PolygonRoi(only.xs(), only.ys(), only.xs().length, Roi.TRACED_ROI);
    }
    Path2D path = new Path2D.Float(Path2D.WIND_EVEN_ODD);
    for (Outline outline : outlines) {
      path.moveTo(outline.xs()[0], outline.ys()[0]);
      for (int i = 1; i < outline.xs().length; i++) {
        path.lineTo(outline.xs()[i], outline.ys()[i]);
      }
      path.closePath();
    }
    return new ShapeRoi(path);
  }

  private void position(Roi roi, ImagePlus image, int plane) {
    if (lasting) {
      if (layout.depth() > 1) {
        roi.setPosition(0, plane % layout.slices() + 1, 0);
      }
    } else if (image.isHyperStack() || image.getNDimensions() > 3 || image.getNChannels() > 1) {
      int shown = image.getNChannels() == 1 ? 1 : image.getBitDepth() == 24 ? 0 : channel;
      roi.setPosition(shown, plane % image.getNSlices() + 1, plane / image.getNSlices() + 1);
    } else if (image.getStackSize() > 1) {
      roi.setPosition(plane + 1);
    }
  }
}
