package fiji.plugin.gestalt.batch;

import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.stats.Quantile;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The objects of one image in brief, so that the report need not read their tables.
 *
 * @param measure what their size is, with its unit
 * @param sizes how many fall in each bin of {@link #bin}
 * @param medians of size and brightness, by a name that the report can show
 */
record ObjectSummary(String measure, Map<Integer, Integer> sizes, Map<String, Double> medians) {
  static final ObjectSummary NONE = new ObjectSummary("", Map.of(), Map.of());
  static final String SIZE = "median size";

  private static final int BINS_PER_DOUBLING = 4;

  /** The first of these columns that a table has is the size. */
  private static final List<String> MEASURES = List.of("Volume", "Area", "Length");

  private static final List<String> POWERS = List.of("³", "²", "");

  ObjectSummary {
    Stream.of(measure, sizes, medians).forEach(Objects::requireNonNull);
  }

  static ObjectSummary of(Outputs outputs) {
    Table table = outputs.tables().values().stream().findFirst().orElse(new Table(0));
    String column = MEASURES.stream().filter(table.columns()::containsKey).findFirst().orElse("");
    if (column.isEmpty() || table.rows() == 0) {
      return NONE;
    }
    Map<Integer, Integer> sizes = new TreeMap<>();
    Arrays.stream(table.numbers(column))
        .filter(size -> size > 0 && Double.isFinite(size))
        .forEach(size -> sizes.merge(bin(size), 1, Integer::sum));
    Map<String, Double> medians = new TreeMap<>();
    medians.put(SIZE, Quantile.median(table.numbers(column)));
    Stream.of("Mean", "Mean_C" + outputs.facts().get("Ch"))
        .filter(table.columns()::containsKey)
        .forEach(mean -> medians.put("median brightness", Quantile.median(table.numbers(mean))));
    medians.values().removeIf(value -> !Double.isFinite(value));
    String unit = table.columns().containsKey("Unit") ? table.texts("Unit").get(0) : "pixel";
    return new ObjectSummary(
        column + " in " + unit + POWERS.get(MEASURES.indexOf(column)), sizes, medians);
  }

  /** Bins are equally wide on a logarithmic scale, and so the same for all images. */
  static int bin(double size) {
    return (int) Math.floor(BINS_PER_DOUBLING * Math.log(size) / Math.log(2) + 1e-9);
  }

  static double lowerEdge(int bin) {
    return Math.pow(2, (double) bin / BINS_PER_DOUBLING);
  }
}
