package fiji.plugin.gestalt.gradient;

import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.image.RowCache;
import java.util.Arrays;

/**
 * Compares the pixels on either side of each pixel in a row, at a given range. Along the other axes
 * three such pairs are averaged with weights 1, 2, 1, so range 1 is the Sobel operator. A missing
 * pixel is projected from the two that are there, which keeps a ramp exact at borders and gaps.
 *
 * <p>For one thread.
 */
final class Comparer {
  private final Grid grid;
  private final boolean mayHaveGaps;
  private final int[] reach = new int[3];
  private final RowCache[] planes = new RowCache[3];

  /** The derivative along each axis, per unit of the grid. */
  final float[][] derivative;

  private final float[] before;
  private final float[] after;
  private final float[] projected;
  private final float[] sum;
  private final float[] zeros;
  private final float[][] sumsAlongY;
  private final float[][] missesAlongY;

  Comparer(Pixels source, int range) {
    grid = source.grid();
    mayHaveGaps = source.mayHaveGaps();
    for (int axis = 0; axis < 3; axis++) {
      reach[axis] = reach(grid, axis, range);
    }
    for (int i = 0; i < (reach[2] > 0 ? 3 : 1); i++) {
      planes[i] = new RowCache(source, 2 * reach[1] + 1);
    }
    int width = grid.width();
    derivative = new float[grid.dimensions()][width];
    before = new float[width];
    after = new float[width];
    projected = new float[width];
    sum = new float[width];
    zeros = new float[width];
    sumsAlongY = new float[reach[2] > 0 ? 3 : 1][width];
    missesAlongY = new float[sumsAlongY.length][width];
  }

  /** The range in steps along an axis: never so long that a pixel has no partner at all. */
  static int reach(Grid grid, int axis, int range) {
    return Math.min(Math.max(1, grid.steps(axis, range * grid.pixel())), grid.extent(axis) / 2);
  }

  /** Fills {@link #derivative} for a row. */
  void compare(int row) {
    gather(row);
    shift(missesAlongY[0]);
    weigh(before, missesAlongY[0], after, scale(1), derivative[1]);
    shift(sumsAlongY[0]);
    subtract(after, before, scale(0), derivative[0]);
    if (mayHaveGaps) {
      repairGaps(row);
    }
  }

  /** The length of the derivatives in a row. */
  void magnitude(int row, float[] into) {
    gather(row);
    // The JIT vectorises only short loop bodies, so this is two loops and not one.
    shift(missesAlongY[0]);
    squareOfWeighed(before, missesAlongY[0], after, scale(1), into);
    if (derivative.length > 2) {
      addSquares(derivative[2], into);
    }
    shift(sumsAlongY[0]);
    rootWithMiss(before, after, scale(0), into);
    if (mayHaveGaps && metGap(row, into)) {
      compare(row);
      Arrays.fill(into, 0);
      for (float[] along : derivative) {
        addSquares(along, into);
      }
      rootWithMiss(zeros, zeros, 0, into);
    }
  }

  private static void squareOfWeighed(
      float[] low, float[] centre, float[] high, float scale, float[] into) {
    for (int x = 0; x < into.length; x++) {
      float weighed = (low[x] + high[x] + 2 * centre[x]) * scale;
      into[x] = weighed * weighed;
    }
  }

  private static void addSquares(float[] values, float[] into) {
    for (int x = 0; x < into.length; x++) {
      into[x] += values[x] * values[x];
    }
  }

  private static void rootWithMiss(float[] low, float[] high, float scale, float[] into) {
    for (int x = 0; x < into.length; x++) {
      float miss = (high[x] - low[x]) * scale;
      into[x] = (float) Math.sqrt(into[x] + miss * miss);
    }
  }

  /** Compares along y and z. */
  private void gather(int row) {
    int y = row % grid.height();
    compareAlongY(0, row, y);
    if (reach[2] > 0) {
      compareAlongZ(row, y, row / grid.height());
    }
  }

  private void compareAlongY(int plane, int row, int y) {
    RowCache rows = planes[plane];
    float[] centre = rows.get(row);
    float[] up = y >= reach[1] ? rows.get(row - reach[1]) : projected;
    float[] down = y + reach[1] < grid.height() ? rows.get(row + reach[1]) : projected;
    if (y < reach[1]) {
      project(centre, down, up, 0, up.length);
    } else if (y + reach[1] >= grid.height()) {
      project(centre, up, down, 0, up.length);
    }
    float[] sums = sumsAlongY[plane];
    float[] misses = missesAlongY[plane];
    for (int x = 0; x < sums.length; x++) {
      float low = up[x];
      float high = down[x];
      sums[x] = low + high + 2 * centre[x];
      misses[x] = high - low;
    }
  }

  private static void subtract(float[] high, float[] low, float scale, float[] into) {
    for (int x = 0; x < into.length; x++) {
      into[x] = (high[x] - low[x]) * scale;
    }
  }

  /** Whether any result is NaN: 0 times it is then not 0, which needs no branch for each pixel. */
  private boolean metGap(int row, float[] result) {
    float[] centre = planes[0].get(row);
    float[] zeroOrNaN = before;
    for (int x = 0; x < zeroOrNaN.length; x++) {
      zeroOrNaN[x] = Math.abs(0 * (result[x] + centre[x]));
    }
    return !Arrays.equals(zeroOrNaN, zeros);
  }

  private void compareAlongZ(int row, int y, int z) {
    int rows = reach[2] * grid.height();
    boolean hasFront = z >= reach[2];
    boolean hasBack = z + reach[2] < grid.depth();
    if (hasFront) {
      compareAlongY(1, row - rows, y);
    }
    if (hasBack) {
      compareAlongY(2, row + rows, y);
    }
    if (!hasFront || !hasBack) {
      int missing = hasFront ? 2 : 1;
      project(sumsAlongY[0], sumsAlongY[3 - missing], sumsAlongY[missing], 0, sum.length);
      project(missesAlongY[0], missesAlongY[3 - missing], missesAlongY[missing], 0, sum.length);
    }
    subtract(sumsAlongY[2], sumsAlongY[1], 1, sum);
    shift(sum);
    weigh(before, sum, after, scale(2), derivative[2]);
    weigh(sumsAlongY[1], sumsAlongY[0], sumsAlongY[2], 1, sumsAlongY[0]);
    weigh(missesAlongY[1], missesAlongY[0], missesAlongY[2], 1, missesAlongY[0]);
  }

  /** Fills {@code before} and {@code after} with each pixel's two partners along x. */
  private void shift(float[] centre) {
    int width = centre.length;
    System.arraycopy(centre, 0, before, reach[0], width - reach[0]);
    System.arraycopy(centre, reach[0], after, 0, width - reach[0]);
    project(centre, after, before, 0, reach[0]);
    project(centre, before, after, width - reach[0], width);
  }

  private float scale(int axis) {
    int weights = reach[2] > 0 ? 16 : 4;
    return reach[axis] == 0 ? 0 : (float) (1 / (2 * reach[axis] * grid.spacing(axis) * weights));
  }

  /** Next to a gap, only the pixels in line with the centre are compared. */
  private void repairGaps(int row) {
    int y = row % grid.height();
    int z = row / grid.height();
    float[] centre = planes[0].get(row);
    for (int x = 0; x < centre.length; x++) {
      if (Float.isNaN(derivative[0][x] + derivative[1][x] + centre[x])) {
        for (int axis = 0; axis < derivative.length; axis++) {
          int position = axis == 0 ? x : axis == 1 ? y : z;
          float low = partner(row, x, axis, position, -1);
          float high = partner(row, x, axis, position, 1);
          float distance = (float) (Math.max(1, reach[axis]) * grid.spacing(axis));
          derivative[axis][x] = slope(low, centre[x], high) / distance;
        }
      }
    }
  }

  private float partner(int row, int x, int axis, int position, int side) {
    int steps = side * reach[axis];
    if (position + steps < 0 || position + steps >= grid.extent(axis)) {
      return Float.NaN;
    }
    return switch (axis) {
      case 0 -> planes[0].get(row)[x + steps];
      case 1 -> planes[0].get(row + steps)[x];
      default -> planes[side < 0 ? 1 : 2].get(row + steps * grid.height())[x];
    };
  }

  private static float slope(float low, float centre, float high) {
    if (Float.isNaN(centre)) {
      return Float.NaN;
    } else if (Float.isNaN(low)) {
      return Float.isNaN(high) ? 0 : high - centre;
    }
    return Float.isNaN(high) ? centre - low : (high - low) / 2;
  }

  private static void project(float[] centre, float[] opposite, float[] into, int from, int to) {
    for (int x = from; x < to; x++) {
      into[x] = 2 * centre[x] - opposite[x];
    }
  }

  private static void weigh(float[] low, float[] centre, float[] high, float scale, float[] into) {
    for (int x = 0; x < into.length; x++) {
      into[x] = (low[x] + high[x] + 2 * centre[x]) * scale;
    }
  }
}
