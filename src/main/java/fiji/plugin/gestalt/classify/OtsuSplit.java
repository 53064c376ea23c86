package fiji.plugin.gestalt.classify;

import java.util.Arrays;

/**
 * Otsu's threshold (1979): the cut of some values into a low and a high heap that leaves the least
 * variance within them.
 *
 * @param level halfway between the means of the heaps
 * @param separation the share of the variance that lies between the heaps; 0 if all are equal
 */
public record OtsuSplit(double level, double separation) {
  /** The separation of normally distributed values. */
  public static final double OF_A_BELL = 2 / Math.PI;

  public static OtsuSplit of(double[] values) {
    double[] sorted = values.clone();
    Arrays.sort(sorted);
    double mean = Arrays.stream(sorted).average().orElse(0);
    double total = Arrays.stream(sorted).map(value -> (value - mean) * (value - mean)).sum();
    OtsuSplit best = new OtsuSplit(mean, 0);
    double sum = 0;
    for (int below = 1; below < sorted.length; below++) {
      sum += sorted[below - 1] - mean;
      double above = sorted.length - below;
      double between = sum * sum * sorted.length / (below * above);
      if (sorted[below] > sorted[below - 1] && between > best.separation * total) {
        best = new OtsuSplit(mean + (sum / below - sum / above) / 2, between / total);
      }
    }
    return best;
  }
}
