package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Neighbourhood;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.image.RowCache;
import fiji.plugin.gestalt.image.Window;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Where an image is darker than it is to both sides, as between objects that touch. */
final class Seams {
  /** Smoothing, in radii: more ignores texture but loses thin seams. */
  private static final double SMOOTHING = 0.12;

  private static final double LEAST_SMOOTHING = 1;

  /** How far to each side the image is read, in smoothings. */
  private static final double RANGE = 1.2;

  private Seams() {}

  /** The greatest dip along any direction, near a mask. It is below 0 on a summit. */
  static Field of(Field height, Labels mask, double radius) {
    Grid grid = height.grid();
    double sigma = Math.max(LEAST_SMOOTHING, SMOOTHING * radius);
    List<Direction> directions = directions(grid, RANGE * sigma);
    int reach =
        directions.stream().mapToInt(way -> Math.max(way.dx, Math.abs(way.dy))).max().orElseThrow();
    return Field.copyOf(
        new Attention(grid, mask, 0)
            .only(
                window -> {
                  Window wider = window.grown(reach, Window.of(grid));
                  Pixels smooth = Neighbourhood.gaussian(height, sigma, wider);
                  return dips(grid.depth() > 1 ? Field.copyOf(smooth) : smooth, directions, reach)
                      .cropped(window.within(wider));
                }));
  }

  private static Pixels dips(Pixels smooth, List<Direction> directions, int reach) {
    Grid grid = smooth.grid();
    return Pixels.of(
        grid,
        false,
        () -> {
          RowCache rows = new RowCache(smooth, 2 * reach + 1);
          RowCache otherSlices = new RowCache(smooth, 1);
          float[] ahead = new float[grid.width()];
          float[] behind = new float[grid.width()];
          return (row, into) -> {
            Arrays.fill(into, -Float.MAX_VALUE);
            for (Direction way : directions) {
              RowCache source = way.dz == 0 ? rows : otherSlices;
              shift(source.get(way.moved(grid, row, 1)), way.dx, ahead);
              shift(source.get(way.moved(grid, row, -1)), -way.dx, behind);
              way.raise(into, ahead, rows.get(row), behind);
            }
          };
        });
  }

  /** Each value from some way to the right, or from the end of the row. */
  private static void shift(float[] row, int steps, float[] into) {
    int size = Math.min(row.length, Math.abs(steps));
    System.arraycopy(row, steps > 0 ? size : 0, into, steps > 0 ? 0 : size, row.length - size);
    for (int i = 0; i < size; i++) {
      into[steps > 0 ? row.length - 1 - i : i] = row[steps > 0 ? row.length - 1 : 0];
    }
  }

  /** Along each axis, and the diagonals of a plane. */
  private static List<Direction> directions(Grid grid, double range) {
    List<Direction> directions = new ArrayList<>();
    int[][] ways = {{1, 0, 0}, {0, 1, 0}, {1, 1, 0}, {1, -1, 0}, {0, 0, 1}};
    for (int[] way : Arrays.copyOf(ways, 2 + grid.dimensions())) {
      double along = range / Math.hypot(way[0], way[1] + way[2]);
      int[] steps = new int[3];
      double squared = 0;
      for (int axis = 0; axis < 3; axis++) {
        steps[axis] = way[axis] * Math.max(1, grid.steps(axis, along));
        squared += Math.pow(steps[axis] * grid.spacing(axis), 2);
      }
      directions.add(
          new Direction(steps[0], steps[1], steps[2], (float) (range * range / squared)));
    }
    return directions;
  }

  /** Steps in pixels, and the weight that makes up for their rounding. */
  private record Direction(int dx, int dy, int dz, float weight) {
    void raise(float[] dips, float[] ahead, float[] here, float[] behind) {
      for (int x = 0; x < dips.length; x++) {
        dips[x] = Math.max(dips[x], weight * ((ahead[x] + behind[x]) * 0.5f - here[x]));
      }
    }

    private int moved(Grid grid, int row, int sign) {
      int y = Math.max(0, Math.min(grid.height() - 1, row % grid.height() + sign * dy));
      int z = Math.max(0, Math.min(grid.depth() - 1, row / grid.height() + sign * dz));
      return z * grid.height() + y;
    }
  }
}
