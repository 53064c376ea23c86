package fiji.plugin.gestalt.pattern;

import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Pixels;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Values in a row, each with its place in the image.
 *
 * @param positions rising distances or times
 * @param xs with {@code ys}, in pixels; NaN where a value has no place
 * @param ids of the objects or frames that the values come from; empty for pixels
 */
record Series(double[] positions, double[] values, double[] xs, double[] ys, int[] ids) {
  /** The pixels of a plane along a line. */
  static Series along(Transect route, Pixels plane) {
    Grid grid = plane.grid();
    float[] pixels = Field.copyOf(plane).values();
    List<Transect.Step> steps = route.steps(grid);
    return new Series(
            steps.stream().mapToDouble(Transect.Step::distance).toArray(),
            steps.stream()
                .mapToDouble(
                    step ->
                        route
                            .across(step, grid)
                            .mapToDouble(pixel -> pixels[pixel])
                            .filter(Double::isFinite)
                            .average()
                            .orElse(Double.NaN))
                .toArray(),
            steps.stream().mapToDouble(step -> Math.floor(step.x()) + 0.5).toArray(),
            steps.stream().mapToDouble(step -> Math.floor(step.y()) + 0.5).toArray(),
            new int[0])
        .withoutGaps();
  }

  int count() {
    return values.length;
  }

  Series withoutGaps() {
    int[] kept = IntStream.range(0, count()).filter(i -> Double.isFinite(values[i])).toArray();
    return new Series(
        pick(positions, kept),
        pick(values, kept),
        pick(xs, kept),
        pick(ys, kept),
        ids.length == 0 ? ids : Arrays.stream(kept).map(i -> ids[i]).toArray());
  }

  static double[] pick(double[] column, int[] rows) {
    return Arrays.stream(rows).mapToDouble(row -> column[row]).toArray();
  }
}
