package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Neighbourhood;
import fiji.plugin.gestalt.image.Workers;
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

  /**
   * The greatest dip along any direction inside a mask, and 0 outside. It is below 0 on a summit.
   */
  static Field of(Field height, Labels mask, double radius) {
    Grid grid = height.grid();
    double sigma = Math.max(LEAST_SMOOTHING, SMOOTHING * radius);
    float[] smooth =
        Field.copyOf(
                new Attention(grid, mask, 2 * RANGE * sigma + 1)
                    .only(window -> Neighbourhood.gaussian(height, sigma, window)))
            .values();
    List<Direction> directions = directions(grid, RANGE * sigma);
    Field seams = new Field(grid);
    Workers.forRows(
        grid,
        (from, to) ->
            mask.forEachRun(
                from,
                to,
                (row, start, end, label) -> {
                  int first = row * grid.width();
                  Arrays.fill(seams.values(), first + start, first + end, -Float.MAX_VALUE);
                  for (Direction direction : directions) {
                    direction.raise(seams, smooth, row, start, end);
                  }
                }));
    return seams;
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
    void raise(Field seams, float[] smooth, int row, int start, int end) {
      Grid grid = seams.grid();
      float[] values = seams.values();
      int here = row * grid.width();
      int ahead = moved(grid, row, 1) * grid.width();
      int behind = moved(grid, row, -1) * grid.width();
      for (int x = start; x < end; x++) {
        float sides =
            smooth[ahead + Math.min(grid.width() - 1, x + dx)]
                + smooth[behind + Math.max(0, x - dx)];
        values[here + x] = Math.max(values[here + x], weight * (sides / 2 - smooth[here + x]));
      }
    }

    private int moved(Grid grid, int row, int sign) {
      int y = Math.max(0, Math.min(grid.height() - 1, row % grid.height() + sign * dy));
      int z = Math.max(0, Math.min(grid.depth() - 1, row / grid.height() + sign * dz));
      return z * grid.height() + y;
    }
  }
}
