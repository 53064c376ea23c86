package fiji.plugin.gestalt.geometry;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A convex hull by Andrew's monotone chain: corners come in order along one side, then back along
 * the other.
 */
public final class ConvexHull {
  private final double[] xs;
  private final double[] ys;
  private int count;

  /** The corners before this one belong to a finished side. */
  private int fixed;

  /** Takes the most corners that will be added. */
  public ConvexHull(int most) {
    xs = new double[most];
    ys = new double[most];
  }

  /** Of points in any order: clockwise on screen, from the left. */
  public static ConvexHull of(float[] xs, float[] ys) {
    List<Integer> order =
        IntStream.range(0, xs.length)
            .boxed()
            .sorted(Comparator.<Integer>comparingDouble(i -> xs[i]).thenComparingDouble(i -> ys[i]))
            .toList();
    ConvexHull hull = new ConvexHull(2 * xs.length);
    for (int side = 0; side < 2; side++) {
      for (int i = 0; i < xs.length; i++) {
        int point = order.get(side == 0 ? i : xs.length - 1 - i);
        hull.add(xs[point], ys[point], 1);
      }
      // The other side starts with the same point.
      hull.fixed = --hull.count;
    }
    return hull;
  }

  /** Adds a corner of a hull that runs anticlockwise on screen. */
  public void add(double x, double y) {
    add(x, y, -1);
  }

  /** Keeps the corners so far, and starts the second side from the last of them. */
  public void turnBack() {
    fixed = count - 1;
  }

  private void add(double x, double y, int sense) {
    while (count - fixed >= 2 && sense * turn(count - 2, count - 1, x, y) <= 0) {
      count--;
    }
    xs[count] = x;
    ys[count++] = y;
  }

  /** Twice the area between two corners and a point; above 0 if they run clockwise on screen. */
  public double turn(int from, int to, double x, double y) {
    return (xs[to] - xs[from]) * (y - ys[from]) - (ys[to] - ys[from]) * (x - xs[from]);
  }

  public int count() {
    return count;
  }

  public double x(int corner) {
    return xs[corner];
  }

  public double y(int corner) {
    return ys[corner];
  }

  public float[] xs() {
    return floats(xs);
  }

  public float[] ys() {
    return floats(ys);
  }

  private float[] floats(double[] values) {
    float[] floats = new float[count];
    for (int i = 0; i < count; i++) {
      floats[i] = (float) values[i];
    }
    return floats;
  }
}
