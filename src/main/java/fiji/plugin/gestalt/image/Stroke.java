package fiji.plugin.gestalt.image;

import fiji.plugin.gestalt.Internal;
import fiji.plugin.gestalt.geometry.ConvexHull;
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
  public interface Source extends IntFunction<Stream<Stroke>> {
    /** In an image's own coordinates, from strokes that count pixels from its corner. */
    @Internal
    static Source placed(Layout layout, Source local) {
      return frame -> local.apply(frame).map(stroke -> stroke.from(layout.corner()));
    }
  }

  /** Through some rows of calibrated X and Y columns. */
  @Internal
  public static Stroke through(
      String name, int colour, double[][] centres, int[] rows, Layout layout) {
    float[][] points = new float[2][rows.length];
    for (int axis = 0; axis < 2; axis++) {
      for (int i = 0; i < rows.length; i++) {
        points[axis][i] = (float) layout.inPixels(axis, centres[axis][rows[i]]);
      }
    }
    return new Stroke(name, colour, points[0], points[1], false);
  }

  /** Along the borders of pixels. */
  @Internal
  public static Stroke around(String name, int colour, int[] xs, int[] ys) {
    return new Stroke(name, colour, floats(xs), floats(ys), true);
  }

  /** The convex hull of this stroke's points. */
  @Internal
  public Stroke hull() {
    ConvexHull hull = ConvexHull.of(xs, ys);
    return new Stroke(name, colour, hull.xs(), hull.ys(), true);
  }

  private Stroke from(Corner corner) {
    return new Stroke(name, colour, moved(xs, corner.x()), moved(ys, corner.y()), closed);
  }

  private static float[] moved(float[] values, long by) {
    float[] moved = values.clone();
    for (int i = 0; i < moved.length; i++) {
      moved[i] += (float) by;
    }
    return moved;
  }

  private static float[] floats(int[] whole) {
    float[] values = new float[whole.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = whole[i];
    }
    return values;
  }
}
