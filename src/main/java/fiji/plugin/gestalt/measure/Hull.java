package fiji.plugin.gestalt.measure;

import fiji.plugin.gestalt.geometry.ConvexHull;

/**
 * The convex hull of a planar shape's pixel corners: anticlockwise on screen, from the top left.
 */
final class Hull {
  private final ConvexHull hull;

  /**
   * The longest line in a shape.
   *
   * @param x its left end, in pixels
   * @param angle in degrees from 0 to 180
   */
  record Feret(double length, int x, int y, double angle) {}

  Hull(Shapes shapes, int shape) {
    int first = shapes.first()[shape];
    int last = shapes.first()[shape + 1] - 1;
    int[] rows = shapes.rows();
    hull = new ConvexHull(4 * (last - first + 1));
    for (int run = first; run <= last; run++) {
      if (run == first || rows[run] != rows[run - 1]) {
        hull.add(shapes.starts()[run], rows[run]);
        hull.add(shapes.starts()[run], rows[run] + 1);
      }
    }
    hull.turnBack();
    for (int run = last; run >= first; run--) {
      if (run == last || rows[run] != rows[run + 1]) {
        hull.add(shapes.ends()[run], rows[run] + 1);
        hull.add(shapes.ends()[run], rows[run]);
      }
    }
  }

  /** In pixels. */
  double area() {
    double twice = 0;
    for (int i = 2; i < hull.count(); i++) {
      twice -= hull.turn(0, i - 1, hull.x(i), hull.y(i));
    }
    return twice / 2.0;
  }

  Feret feret(double pixelWidth, double pixelHeight) {
    double longest = 0;
    int left = 0;
    int right = 0;
    for (int i = 0; i < hull.count(); i++) {
      for (int j = i + 1; j < hull.count(); j++) {
        double dx = (hull.x(i) - hull.x(j)) * pixelWidth;
        double dy = (hull.y(i) - hull.y(j)) * pixelHeight;
        if (dx * dx + dy * dy > longest) {
          longest = dx * dx + dy * dy;
          left = hull.x(i) > hull.x(j) ? j : i;
          right = i + j - left;
        }
      }
    }
    double rise = (hull.y(left) - hull.y(right)) * pixelHeight;
    double angle = Math.toDegrees(Math.atan2(rise, (hull.x(right) - hull.x(left)) * pixelWidth));
    return new Feret(
        Math.sqrt(longest),
        (int) hull.x(left),
        (int) hull.y(left),
        angle < 0 ? angle + 180 : angle);
  }

  /** The least distance between parallel lines that hold the shape, by rotating calipers. */
  double leastWidth(double pixelWidth, double pixelHeight) {
    double least = Double.POSITIVE_INFINITY;
    // As the side goes round the hull, so does the corner that is farthest from it.
    for (int i = 0, before = hull.count() - 1, far = 1; i < hull.count(); before = i++) {
      double farthest = -hull.turn(before, i, hull.x(far), hull.y(far));
      for (int steps = 0; steps < hull.count(); steps++) {
        int next = far + 1 < hull.count() ? far + 1 : 0;
        double distance = -hull.turn(before, i, hull.x(next), hull.y(next));
        if (distance < farthest) {
          break;
        }
        farthest = distance;
        far = next;
      }
      double dx = (hull.x(i) - hull.x(before)) * pixelWidth;
      double dy = (hull.y(i) - hull.y(before)) * pixelHeight;
      least = Math.min(least, farthest * pixelWidth * pixelHeight / Math.sqrt(dx * dx + dy * dy));
    }
    return least;
  }
}
