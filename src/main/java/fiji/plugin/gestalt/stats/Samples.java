package fiji.plugin.gestalt.stats;

import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Averages that are good enough for a filter, in bounded time. */
public final class Samples {
  /** More would sharpen an average by less than a percent. */
  private static final int MOST = 20_000;

  private static final int PAIRS_PER_ITEM = 8;
  private static final long SEED = 1;

  private Samples() {}

  /** A value of two items. */
  @FunctionalInterface
  public interface OfPair {
    double value(int first, int second);
  }

  /** The median over evenly spaced items; NaN if there are none. */
  public static double median(int items, IntToDoubleFunction valueOfItem) {
    return median(spaced(items, valueOfItem));
  }

  public static double mean(int items, IntToDoubleFunction valueOfItem) {
    return mean(spaced(items, valueOfItem));
  }

  /** The median over pairs drawn by chance; 0 if there is no pair. */
  public static double medianByChance(int items, OfPair pair) {
    return median(byChance(items, pair));
  }

  public static double meanByChance(int items, OfPair pair) {
    return mean(byChance(items, pair));
  }

  private static double median(float[] values) {
    return values.length == 0 ? Double.NaN : Quantile.of(values, values.length, 0.5);
  }

  private static double mean(float[] values) {
    return IntStream.range(0, values.length).mapToDouble(i -> values[i]).sum() / values.length;
  }

  private static float[] spaced(int items, IntToDoubleFunction valueOfItem) {
    float[] values = new float[Math.min(items, MOST)];
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) valueOfItem.applyAsDouble((int) ((long) i * items / values.length));
    }
    return values;
  }

  private static float[] byChance(int items, OfPair pair) {
    if (items < 2) {
      return new float[1];
    }
    SplittableRandom random = new SplittableRandom(SEED);
    return spaced(
        (int) Math.min(MOST, (long) PAIRS_PER_ITEM * items),
        draw -> {
          int first = random.nextInt(items);
          return pair.value(first, (first + 1 + random.nextInt(items - 1)) % items);
        });
  }

  /** The same values in an order of chance. */
  public static double[] shuffled(double[] values) {
    SplittableRandom random = new SplittableRandom(SEED);
    double[] shuffled = new double[values.length];
    for (int i = 0; i < values.length; i++) {
      int other = random.nextInt(i + 1);
      shuffled[i] = shuffled[other];
      shuffled[other] = values[i];
    }
    return shuffled;
  }
}
