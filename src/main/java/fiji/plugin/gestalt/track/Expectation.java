package fiji.plugin.gestalt.track;

import fiji.plugin.gestalt.stats.Samples;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The filters of one parameter, fed back from the tracks of the pass before.
 *
 * @param carry the share of the last difference that the next one repeats
 * @param miss the standard deviation of an object from its projection
 * @param step the same from its last value, for a track that has no difference yet
 * @param chance the same from another object
 */
record Expectation(double carry, double miss, double step, double chance) {
  /** The step that is allowed for at first, and always as an exception, in diameters. */
  static final double WIDE_STEP = 0.6;

  /** The least miss of a position, in diameters. Less would trust an outline too far. */
  private static final double LEAST_STEP = 0.1;

  /** The least miss of a trait, in logarithms: what pixels do to a measurement. */
  private static final double LEAST_MISS = 0.015;

  /** What a trait may change by where too few objects tell otherwise. */
  private static final double FIRST_MISS = 0.1;

  /** The first guess counts as so many links. */
  private static final int GUESS_WEIGHT = 4;

  /** From the median of absolute values to the standard deviation. */
  private static final double PER_MEDIAN = 1.483;

  /** Before any link, motion is projected by half its difference and traits stay. */
  static Expectation first(Sightings seen, int parameter) {
    if (parameter < seen.dimensions()) {
      // Small things that are far apart may well move more than their size.
      double spacing = Math.pow(seen.room(), 1.0 / seen.dimensions());
      double step =
          Math.max(WIDE_STEP * seen.diameter(), Math.min(spacing / 8, 2 * seen.diameter()));
      return new Expectation(0.5, step, step, Double.NaN);
    }
    double chance =
        PER_MEDIAN
            * Samples.medianByChance(
                seen.count(),
                (a, b) -> Math.abs(seen.parameter(parameter, a) - seen.parameter(parameter, b)));
    double miss = Math.max(FIRST_MISS, chance / 4);
    return new Expectation(0, miss, miss, Math.max(chance, 2 * FIRST_MISS));
  }

  static Expectation fedBack(Lineage tracks, int parameter) {
    Sightings seen = tracks.sightings();
    Expectation first = first(seen, parameter);
    int[] linked =
        IntStream.range(0, seen.count())
            .filter(
                s -> tracks.previous(s) >= 0 && tracks.framesBetween(tracks.previous(s), s) == 1)
            .toArray();
    double[] now =
        Arrays.stream(linked).mapToDouble(s -> tracks.difference(parameter, s)).toArray();
    int[] carried =
        IntStream.range(0, linked.length)
            .filter(i -> tracks.previous(tracks.previous(linked[i])) >= 0)
            .toArray();
    double least = parameter < seen.dimensions() ? LEAST_STEP * seen.diameter() : LEAST_MISS;
    double step = Math.max(least, spread(now.length, i -> now[i], first.step));
    double squares = GUESS_WEIGHT * step * step;
    double products = squares * first.carry;
    double[] before = new double[now.length];
    for (int i : carried) {
      before[i] = tracks.difference(parameter, tracks.previous(linked[i]));
      if (Math.max(Math.abs(before[i]), Math.abs(now[i])) < 4 * step) {
        squares += before[i] * before[i];
        products += before[i] * now[i];
      }
    }
    double carry = Math.max(-0.5, Math.min(1, products / squares));
    double miss = spread(carried.length, i -> now[carried[i]] - carry * before[carried[i]], step);
    return new Expectation(carry, Math.max(least, miss), step, Math.max(first.chance, step));
  }

  private static double spread(int count, IntToDoubleFunction value, double guess) {
    double found =
        count == 0 ? 0 : PER_MEDIAN * Samples.median(count, i -> Math.abs(value.applyAsDouble(i)));
    return (count * found + GUESS_WEIGHT * guess) / (count + GUESS_WEIGHT);
  }

  /** The differences that add up over so many frames, as a multiple of the last one. */
  double carried(int frames) {
    double sum = 0;
    for (int frame = 0; frame < frames; frame++) {
      sum = carry * (1 + sum);
    }
    return sum;
  }

  /**
   * How much a miss grows over so many frames: by the root for a random walk, more with inertia.
   */
  double growth(int frames) {
    return frames == 1 ? 1 : Math.pow(frames, (1 + carry) / 2);
  }
}
