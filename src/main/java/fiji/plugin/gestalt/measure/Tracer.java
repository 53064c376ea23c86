package fiji.plugin.gestalt.measure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Traces outlines from runs, without a pixel image. Each run has a left side, walked down, and a
 * right side, walked up. On the line between two rows, the ends of these sides pair off in order of
 * x. Pixels that touch at a corner are one piece, as in ImageJ.
 */
public final class Tracer {
  private final Shapes shapes;
  private final int base;

  /** The side that follows each side. Side 2i is the left of run i and 2i + 1 its right. */
  private final int[] next;

  private Tracer(Shapes shapes, int from, int to) {
    this.shapes = shapes;
    base = from;
    next = new int[2 * (to - from)];
  }

  /** The outlines of a shape in each plane that it reaches, by the plane's z. */
  public static Map<Integer, List<Outline>> outlines(Shapes shapes, int shape) {
    Map<Integer, List<Outline>> planes = new TreeMap<>();
    int height = shapes.grid().height();
    int last = shapes.first()[shape + 1];
    for (int from = shapes.first()[shape]; from < last; ) {
      int z = shapes.rows()[from] / height;
      int to = from;
      while (to < last && shapes.rows()[to] < (z + 1) * height) {
        to++;
      }
      planes.put(z, new Tracer(shapes, from, to).trace(z * height));
      from = to;
    }
    return planes;
  }

  private List<Outline> trace(int topRow) {
    int above = 0;
    int side = 0;
    while (side < next.length) {
      int end = side;
      while (end < next.length && row(end) == row(side)) {
        end += 2;
      }
      if (side > 0 && row(above) + 1 < row(side)) {
        pair(above, side, side, side);
        above = side;
      }
      pair(above, side, side, end);
      above = side;
      side = end;
    }
    pair(above, side, side, side);

    List<Outline> outlines = new ArrayList<>();
    int[] xs = new int[2 * next.length];
    int[] ys = new int[xs.length];
    for (int start = 0; start < next.length; start++) {
      if (next[start] >= 0) {
        // A hole is first met at a right side, and its top edge leads on to the next side.
        boolean hole = start % 2 == 1;
        outlines.add(follow(hole ? start + 1 : start, hole, topRow, xs, ys));
      }
    }
    return outlines;
  }

  /** Joins the sides of an upper and a lower row along the line between them. */
  private void pair(int upperFrom, int upperTo, int lowerFrom, int lowerTo) {
    int upper = upperFrom;
    int lower = lowerFrom;
    int waiting = -1;
    while (upper < upperTo || lower < lowerTo) {
      // At one x a left side goes first, which makes a corner contact an overlap.
      boolean isUpper = lower == lowerTo || (upper < upperTo && order(upper) <= order(lower));
      int side = isUpper ? upper++ : lower++;
      if (waiting < 0) {
        waiting = side;
      } else {
        boolean arrives = isUpper == (side % 2 == 0);
        next[arrives ? side : waiting] = arrives ? waiting : side;
        waiting = -1;
      }
    }
  }

  private Outline follow(int start, boolean hole, int topRow, int[] xs, int[] ys) {
    // The last step is written first, so that an outer outline begins at its top right corner.
    int count = 2;
    for (int side = start; ; ) {
      int following = next[side];
      next[side] = -1;
      int y = row(side) - topRow + (side % 2 == 0 ? 1 : 0);
      if (x(following) != x(side)) {
        int at = following == start ? 0 : count;
        xs[at] = x(side);
        xs[at + 1] = x(following);
        ys[at] = y;
        ys[at + 1] = y;
        count += at == 0 ? 0 : 2;
      }
      if (following == start) {
        return new Outline(Arrays.copyOf(xs, count), Arrays.copyOf(ys, count), hole);
      }
      side = following;
    }
  }

  private long order(int side) {
    return 2L * x(side) + side % 2;
  }

  private int x(int side) {
    return (side % 2 == 0 ? shapes.starts() : shapes.ends())[base + side / 2];
  }

  private int row(int side) {
    return shapes.rows()[base + side / 2];
  }
}
