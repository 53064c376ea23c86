package fiji.plugin.gestalt.planted;

import fiji.plugin.gestalt.measure.Table;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The adjusted Rand index. Group 0 counts as a group like any other. */
public final class Rand {
  private Rand() {}

  /** A column that is not there has found nothing. */
  public static double index(int[] truth, Table objects, String column) {
    double[] found =
        objects.columns().containsKey(column) ? objects.numbers(column) : new double[truth.length];
    return index(truth, Arrays.stream(found).mapToInt(group -> (int) group).toArray());
  }

  public static double index(int[] truth, int[] found) {
    double inTruth = pairs(truth.length, i -> (long) truth[i]);
    double inFound = pairs(truth.length, i -> (long) found[i]);
    double inBoth = pairs(truth.length, i -> (long) truth[i] << 32 | found[i]);
    double byChance = inTruth * inFound / pairs(truth.length, i -> 0L);
    double most = (inTruth + inFound) / 2;
    return most == byChance ? 1 : (inBoth - byChance) / (most - byChance);
  }

  private static double pairs(int items, IntFunction<Long> group) {
    return IntStream.range(0, items)
        .mapToObj(group)
        .collect(Collectors.groupingBy(key -> key, Collectors.counting()))
        .values()
        .stream()
        .mapToDouble(count -> count * (count - 1) / 2.0)
        .sum();
  }
}
