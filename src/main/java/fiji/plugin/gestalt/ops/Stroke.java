package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.Scale;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * A line to draw over an image, through points in pixels. In a volume it shows on every slice.
 *
 * @param colour lines that share this number share a colour: that of the label
 */
public record Stroke(String name, int colour, float[] xs, float[] ys, boolean closed) {
  /** Makes the strokes of a frame, from 0, when they are asked for. */
  @FunctionalInterface
  public interface Source extends IntFunction<Stream<Stroke>> {}

  /** Through some rows of calibrated X and Y columns. */
  static Stroke through(String name, int colour, double[][] centres, int[] rows, Layout layout) {
    float[][] points = new float[2][rows.length];
    for (int axis = 0; axis < 2; axis++) {
      for (int i = 0; i < rows.length; i++) {
        points[axis][i] = (float) inPixels(layout, axis, centres[axis][rows[i]]);
      }
    }
    return new Stroke(name, colour, points[0], points[1], false);
  }

  /** The inverse of {@link Scale#position}. */
  static double inPixels(Layout layout, int axis, double position) {
    double zero = layout.scale().position(axis, 0, layout.height());
    return (position - zero) / (layout.scale().position(axis, 1, layout.height()) - zero);
  }

  /** The convex hull of this stroke's points. */
  Stroke hull() {
    Integer[] order = new Integer[xs.length];
    Arrays.setAll(order, i -> i);
    Arrays.sort(
        order,
        (a, b) -> xs[a] == xs[b] ? Float.compare(ys[a], ys[b]) : Float.compare(xs[a], xs[b]));
    float[] x = new float[2 * order.length];
    float[] y = new float[x.length];
    int count = 0;
    for (int side = 0; side < 2; side++) {
      int fixed = count;
      for (int i = 0; i < order.length; i++) {
        int point = order[side == 0 ? i : order.length - 1 - i];
        while (count - fixed >= 2
            && (x[count - 1] - x[count - 2]) * (ys[point] - y[count - 2])
                <= (y[count - 1] - y[count - 2]) * (xs[point] - x[count - 2])) {
          count--;
        }
        x[count] = xs[point];
        y[count++] = ys[point];
      }
      count--;
    }
    return new Stroke(name, colour, Arrays.copyOf(x, count), Arrays.copyOf(y, count), true);
  }
}
