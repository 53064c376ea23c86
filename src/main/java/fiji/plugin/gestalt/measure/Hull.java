package fiji.plugin.gestalt.measure;

/**
 * The convex hull of a planar shape's pixel corners: anticlockwise on screen, from the top left.
 */
final class Hull {
  private final int[] xs;
  private final int[] ys;
  private int count;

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
    xs = new int[4 * (last - first + 1)];
    ys = new int[xs.length];
    for (int run = first; run <= last; run++) {
      if (run == first || rows[run] != rows[run - 1]) {
        add(shapes.starts()[run], rows[run], 0);
        add(shapes.starts()[run], rows[run] + 1, 0);
      }
    }
    int fixed = count - 1;
    for (int run = last; run >= first; run--) {
      if (run == last || rows[run] != rows[run + 1]) {
        add(shapes.ends()[run], rows[run] + 1, fixed);
        add(shapes.ends()[run], rows[run], fixed);
      }
    }
  }

  /** Adds a corner and drops those after {@code fixed} that it puts inside the hull. */
  private void add(int x, int y, int fixed) {
    while (count - fixed >= 2 && turn(count - 2, count - 1, x, y) >= 0) {
      count--;
    }
    xs[count] = x;
    ys[count++] = y;
  }

  private long turn(int from, int to, int x, int y) {
    return (long) (xs[to] - xs[from]) * (y - ys[from])
        - (long) (ys[to] - ys[from]) * (x - xs[from]);
  }

  /** In pixels. */
  double area() {
    long twice = 0;
    for (int i = 2; i < count; i++) {
      twice -= turn(0, i - 1, xs[i], ys[i]);
    }
    return twice / 2.0;
  }

  Feret feret(double pixelWidth, double pixelHeight) {
    double longest = 0;
    int left = 0;
    int right = 0;
    for (int i = 0; i < count; i++) {
      for (int j = i + 1; j < count; j++) {
        double dx = (xs[i] - xs[j]) * pixelWidth;
        double dy = (ys[i] - ys[j]) * pixelHeight;
        if (dx * dx + dy * dy > longest) {
          longest = dx * dx + dy * dy;
          left = xs[i] > xs[j] ? j : i;
          right = i + j - left;
        }
      }
    }
    double rise = (ys[left] - ys[right]) * pixelHeight;
    double angle = Math.toDegrees(Math.atan2(rise, (xs[right] - xs[left]) * pixelWidth));
    return new Feret(Math.sqrt(longest), xs[left], ys[left], angle < 0 ? angle + 180 : angle);
  }

  /** The least distance between parallel lines that hold the shape. */
  double leastWidth(double pixelWidth, double pixelHeight) {
    double least = Double.POSITIVE_INFINITY;
    // As the side goes round the hull, so does the corner that is farthest from it.
    for (int i = 0, before = count - 1, far = 1; i < count; before = i++) {
      long farthest = -turn(before, i, xs[far], ys[far]);
      for (int steps = 0; steps < count; steps++) {
        int next = far + 1 < count ? far + 1 : 0;
        long distance = -turn(before, i, xs[next], ys[next]);
        if (distance < farthest) {
          break;
        }
        farthest = distance;
        far = next;
      }
      double dx = (xs[i] - xs[before]) * pixelWidth;
      double dy = (ys[i] - ys[before]) * pixelHeight;
      least = Math.min(least, farthest * pixelWidth * pixelHeight / Math.sqrt(dx * dx + dy * dy));
    }
    return least;
  }
}
