package fiji.plugin.gestalt.stats;

import java.util.Arrays;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/** Order statistics. All but {@link #median} give one of the values, by the nearest rank. */
public final class Quantile {
  private Quantile() {}

  /**
   * The value at a share of the first {@code count} values, by Hoare's quickselect, which reorders
   * them. None may be NaN.
   */
  public static float of(float[] values, int count, double share) {
    int rank = Math.min(count - 1, (int) (share * count));
    int low = 0;
    int high = count;
    while (true) {
      float pivot = pivot(values, low, high, rank);
      int less = moveAhead(values, low, high, pivot);
      if (rank < less) {
        high = less;
      } else if (less > low) {
        low = less;
      } else {
        low = moveAhead(values, less, high, Math.nextUp(pivot));
        if (rank < low || low == less) {
          return pivot;
        }
      }
    }
  }

  /** The value at a share of some values, of which there is at least one and none is NaN. */
  public static double of(double[] values, double share) {
    return ofSorted(Arrays.stream(values).sorted().toArray(), share);
  }

  /** The same for values in rising order. */
  public static double ofSorted(double[] sorted, double share) {
    return sorted[Math.min(sorted.length - 1, (int) (share * sorted.length))];
  }

  /** The lower of the middle two of an even number. */
  public static double lowerMedian(double[] values) {
    return of(values, 0.5 - 0.25 / values.length);
  }

  /**
   * Of the finite values, and midway between the middle two of an even number; NaN if there are
   * none.
   */
  public static double median(double[] values) {
    return new Median().evaluate(Arrays.stream(values).filter(Double::isFinite).toArray());
  }

  /** One of three values: the least for a low rank, and else the middle one. */
  private static float pivot(float[] values, int low, int high, int rank) {
    float a = values[low + (high - low) / 4];
    float b = values[(low + high) >>> 1];
    float c = values[high - 1 - (high - low) / 4];
    float lesser = Math.min(a, b);
    return 5L * (rank - low) < high - low
        ? Math.min(lesser, c)
        : Math.max(lesser, Math.min(Math.max(a, b), c));
  }

  /** Moves the values under a bound to the front, without a branch, and returns where they end. */
  private static int moveAhead(float[] values, int from, int to, float bound) {
    int end = from;
    for (int i = from; i < to; i++) {
      float value = values[i];
      values[i] = values[end];
      values[end] = value;
      // The sign bit: 1 if the value is under the bound.
      end += Float.floatToRawIntBits(value - bound + 0f) >>> 31;
    }
    return end;
  }

  /** The value below which a share of the total weight lies; NaN if nothing has weight. */
  public static double weighted(double[] values, double[] weights, double share) {
    long[] order = new long[values.length];
    int count = 0;
    double total = 0;
    for (int i = 0; i < values.length; i++) {
      if (weights[i] > 0) {
        order[count++] = SortKeys.of(values[i], i);
        total += weights[i];
      }
    }
    Arrays.sort(order, 0, count);
    double below = 0;
    for (int i = 0; i < count; i++) {
      below += weights[SortKeys.index(order[i])];
      if (below >= share * total || i == count - 1) {
        return values[SortKeys.index(order[i])];
      }
    }
    return Double.NaN;
  }
}
