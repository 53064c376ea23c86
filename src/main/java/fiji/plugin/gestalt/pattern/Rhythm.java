package fiji.plugin.gestalt.pattern;

import fiji.plugin.gestalt.classify.OtsuSplit;
import java.util.Arrays;
import java.util.List;

/** The detectors of how the high and low stretches of a profile follow each other. */
final class Rhythm {
  /** The proportions that count as simple. With larger numbers, any ratio is near one. */
  private static final int[][] SIMPLE = {{1, 1}, {3, 2}, {2, 1}, {3, 1}, {4, 1}};

  /** A ratio whose logarithm misses a simple one by this much is not it at all. */
  private static final double OFF_RATIO = 0.4;

  private final double step;
  private final double level;

  /** Whether the marks, which are the rarer of the two levels, are the high one. */
  private final boolean high;

  /** From 0, for values in one bell, to 1, for values on two levels. */
  private final double clarity;

  /** Takes values with a mean of 0. */
  Rhythm(Sites sites, double[] values) {
    step = sites.box().step(0);
    OtsuSplit split = OtsuSplit.of(values);
    level = split.level();
    high = 2 * Arrays.stream(values).filter(value -> value > level).count() <= values.length;
    clarity = Math.max(0, (split.separation() - OtsuSplit.OF_A_BELL) / (1 - OtsuSplit.OF_A_BELL));
  }

  List<Finding> find(double[] values) {
    int[] turns = new int[values.length];
    int count = 0;
    for (int i = 1; i < values.length; i++) {
      turns[count] = i;
      count += (values[i] > level) == (values[i - 1] > level) ? 0 : 1;
    }
    // A stretch that an end cuts off has no known length.
    int first = (values[0] > level) == high ? 1 : 0;
    double[] marks = new double[Math.max(0, (count - first - 1) / 2)];
    double[] gaps = new double[marks.length];
    Arrays.setAll(marks, i -> turns[first + 2 * i + 1] - turns[first + 2 * i]);
    Arrays.setAll(gaps, i -> turns[first + 2 * i + 2] - turns[first + 2 * i + 1]);
    double gap = mean(gaps);
    double[] misses = marks.length < 2 ? new double[] {Double.NaN} : Fit.centred(gaps);
    double variation = Math.sqrt(Lattice.dot(misses, misses) / misses.length) / gap;
    // Few marks, or lengths of few samples, show little.
    double trust = clarity * marks.length / (marks.length + 1);
    double period = (gap + mean(marks)) * step;
    return List.of(
        Finding.of(PatternType.REGULAR, trust * (1 - variation - 0.5 / gap))
            .withEvidence(marks.length < 2 ? -values.length : -variation)
            .withPeriod(period),
        Finding.of(PatternType.CLUSTERED, trust * (1 - 1 / (variation * variation)))
            .withEvidence(variation),
        proportion(marks, gaps, trust));
  }

  /** Whether each mark and the gap after it keep one simple ratio, whatever their lengths. */
  private Finding proportion(double[] marks, double[] gaps, double trust) {
    double[] logs = new double[marks.length];
    Arrays.setAll(logs, i -> Math.log(gaps[i] / marks[i]));
    Finding best = Finding.of(PatternType.PROPORTION, 0);
    for (int[] ratio : SIMPLE) {
      double simple = Math.log((double) ratio[0] / ratio[1]);
      double match = 0;
      for (int i = 0; i < logs.length; i++) {
        double fit = Math.max(0, 1 - Math.abs(logs[i] - simple) / OFF_RATIO);
        match += fit * (1 - 0.5 / marks[i]) / logs.length;
      }
      if (match > best.evidence()) {
        best =
            Finding.of(PatternType.PROPORTION, trust * match)
                .withEvidence(match)
                .withDetail("high to low " + ratio[high ? 1 : 0] + ":" + ratio[high ? 0 : 1]);
      }
    }
    return best;
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).average().orElse(Double.NaN);
  }
}
