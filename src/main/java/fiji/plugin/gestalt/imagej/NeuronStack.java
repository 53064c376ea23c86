package fiji.plugin.gestalt.imagej;

import fiji.plugin.gestalt.crx.LayerView;
import ij.ImagePlus;
import ij.ImageStack;
import ij.gui.Overlay;
import ij.gui.Roi;
import ij.gui.ShapeRoi;
import ij.process.ImageProcessor;
import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** Views of a layer as a stack: active chained neurons are light, and the rest is an Overlay. */
public final class NeuronStack {
  /** Pixels in a step of the lattice. */
  private static final int ZOOM = 32;

  /** The radius of a cluster with no hold, and what a full hold adds, in steps of the lattice. */
  private static final float RADIUS = 0.1f;

  private static final float HOLD_RADIUS = 0.2f;

  private NeuronStack() {}

  public static ImagePlus of(List<LayerView> views) {
    ImageStack stack = new ImageStack();
    Overlay overlay = new Overlay();
    for (LayerView view : views) {
      ImageProcessor plane = Montage.tile(view.active(), view.shown(), ZOOM);
      plane.multiply(0.4);
      stack.addSlice("Frame " + (view.frame() + 1), plane);
      Path2D leaves = new Path2D.Float();
      view.leaves()
          .forEach(
              leaf ->
                  leaves.append(
                      new Rectangle2D.Float(leaf.left(), leaf.top(), leaf.side(), leaf.side()),
                      false));
      Path2D clusters = new Path2D.Float();
      for (LayerView.Cluster cluster : view.clusters()) {
        float radius = RADIUS + HOLD_RADIUS * cluster.hold();
        clusters.append(
            new Ellipse2D.Float(cluster.x() - radius, cluster.y() - radius, 2 * radius, 2 * radius),
            false);
      }
      Path2D free = new Path2D.Float();
      view.free()
          .forEach(
              place ->
                  free.append(
                      new Rectangle2D.Float(place.x(), place.y(), 1f / ZOOM, 1f / ZOOM), false));
      add(overlay, leaves, "quadtree", new Color(0x2f6fbf), stack.size());
      add(overlay, free, "random neurons", Color.WHITE, stack.size());
      add(overlay, clusters, "clusters", Color.ORANGE, stack.size());
    }
    ImagePlus image = new ImagePlus("", stack);
    image.setOverlay(overlay);
    return image;
  }

  private static void add(Overlay overlay, Path2D path, String name, Color colour, int slice) {
    if (path.getCurrentPoint() != null) {
      Roi roi =
          new ShapeRoi(path.createTransformedShape(AffineTransform.getScaleInstance(ZOOM, ZOOM)));
      roi.setStrokeColor(colour);
      roi.setPosition(slice);
      overlay.add(roi, name);
    }
  }
}
