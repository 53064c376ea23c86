package fiji.plugin.gestalt.pattern;

import fiji.plugin.gestalt.image.InputException;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Things in a row as text.
 *
 * @param firsts with {@code lasts}, the values that each letter stands for, from 0
 * @param legend what each letter means
 */
public record Letters(String text, int[] firsts, int[] lasts, String legend) {
  /** The letter of an object without a class or a value. */
  public static final char NONE = 'z';

  public static final int MOST = NONE - 'a';

  /** Rounds in which levels move to the means of their values; they settle within a few. */
  private static final int ROUNDS = 20;

  /**
   * Up to so many values that stay on their neighbour's level are noise. More hides short steps.
   */
  private static final int FLICKER = 2;

  /** The classes in alphabetical order are a, b, c and so on; -1 is none. */
  public static Letters ofClasses(int[] classes, List<String> names) {
    if (names.size() > MOST) {
      throw new InputException(
          "There are letters for " + MOST + " classes, not " + names.size() + ".");
    }
    int[] each = IntStream.range(0, classes.length).toArray();
    return of(classes, each, each, names);
  }

  /** Values fall into so many levels, of which a is the lowest. */
  public static Letters ofValues(double[] values, int levels) {
    int[] each = IntStream.range(0, values.length).toArray();
    return levelled(values, each, each, levels);
  }

  /**
   * A letter for the level of each matching run, and of each turn within a run of misses.
   * Neighbours whose levels match are one letter, since only noise parted them.
   */
  public static Letters ofRuns(double[] values, Runs runs, int levels) {
    IntStream.Builder firsts = IntStream.builder();
    IntStream.Builder lasts = IntStream.builder();
    for (Runs.Run run : runs.of(Runs.Kind.MATCH)) {
      int end = run.start() + run.length();
      if (run.sign() > 0) {
        firsts.add(run.start());
        lasts.add(end);
      }
      for (int i = run.start(); i <= end && run.sign() < 0; i++) {
        boolean atEnd = i == 0 || i == values.length - 1;
        boolean within = i > run.start() && i < end;
        if (atEnd || (within && values[i] > values[i - 1] != values[i + 1] > values[i])) {
          firsts.add(i);
          lasts.add(i);
        }
      }
    }
    int[] from = firsts.build().toArray();
    int[] to = lasts.build().toArray();
    return joined(values, from, to, runs.filter(), levels);
  }

  private static Letters joined(double[] values, int[] from, int[] to, double filter, int levels) {
    double[] means = new double[from.length];
    Arrays.setAll(means, i -> Arrays.stream(values, from[i], to[i] + 1).average().orElseThrow());
    String apart = levelled(means, from, to, levels).text();
    int count = 0;
    for (int i = 0; i < from.length; i++) {
      double mean = means[i];
      boolean flicker =
          count > 0
              && apart.charAt(i) == apart.charAt(i - 1)
              && Math.min(to[i] - from[i], to[count - 1] - from[count - 1]) < FLICKER;
      if (flicker || (count > 0 && Math.abs(mean - means[count - 1]) < filter)) {
        double share = (to[i] - from[i] + 1.0) / (to[i] - from[count - 1] + 1);
        means[count - 1] += share * (mean - means[count - 1]);
      } else {
        from[count] = from[i];
        means[count++] = mean;
      }
      to[count - 1] = to[i];
    }
    return levelled(
        Arrays.copyOf(means, count), Arrays.copyOf(from, count), Arrays.copyOf(to, count), levels);
  }

  private static Letters levelled(double[] values, int[] firsts, int[] lasts, int levels) {
    DoubleSummaryStatistics range =
        Arrays.stream(values).filter(Double::isFinite).summaryStatistics();
    double[] centres = new double[levels];
    Arrays.setAll(
        centres, i -> range.getMin() + (range.getMax() - range.getMin()) * i / (levels - 1));
    int[] level = new int[values.length];
    for (int round = 0; round < ROUNDS; round++) {
      double[] sums = new double[levels];
      int[] counts = new int[levels];
      for (int i = 0; i < values.length; i++) {
        level[i] = Double.isFinite(values[i]) ? nearest(centres, values[i]) : -1;
        if (level[i] >= 0) {
          sums[level[i]] += values[i];
          counts[level[i]]++;
        }
      }
      Arrays.setAll(centres, i -> counts[i] == 0 ? centres[i] : sums[i] / counts[i]);
    }
    return of(
        level,
        firsts,
        lasts,
        Arrays.stream(centres)
            .mapToObj(own -> String.format(Locale.ROOT, "about %.4g", own))
            .toList());
  }

  private static int nearest(double[] centres, double value) {
    int best = 0;
    for (int i = 1; i < centres.length; i++) {
      best = Math.abs(centres[i] - value) < Math.abs(centres[best] - value) ? i : best;
    }
    return best;
  }

  private static Letters of(int[] numbers, int[] firsts, int[] lasts, List<String> meanings) {
    StringBuilder text = new StringBuilder();
    Arrays.stream(numbers).forEach(own -> text.append(own < 0 ? NONE : (char) ('a' + own)));
    return new Letters(
        text.toString(),
        firsts,
        lasts,
        IntStream.range(0, meanings.size())
            .mapToObj(i -> (char) ('a' + i) + " = " + meanings.get(i))
            .collect(Collectors.joining(", ")));
  }
}
