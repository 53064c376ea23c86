package fiji.plugin.gestalt.pattern;

import fiji.plugin.gestalt.match.Match;
import fiji.plugin.gestalt.stats.Quantile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * CogAlg's patterns of a profile: runs of neighbouring pairs whose match, or whose difference, has
 * one sign. Brightness is no magnitude, so match is the filter less the size of the difference.
 */
public final class Runs {
  /** A run is compared again only from so many pairs on: a shorter one holds no pattern. */
  private static final int LEAST_LENGTH = 4;

  /** Each level doubles the range or takes one more derivative, which doubles the noise. */
  private static final int DEEPEST = 3;

  /** Runs are alike from this mean match by division on. Less joins unlike ones. */
  private static final double ALIKE = 0.7;

  /** The filter is at least so many median second differences: three deviations of noise. */
  private static final double NOISE = 2.5;

  /** What was compared. */
  public enum Kind {
    /** Neighbours, by match. */
    MATCH,
    /** Neighbours, by the sign of their difference. */
    DIFFERENCE,
    /** Within a matching run, values twice as far apart. */
    RANGE,
    /** Within a run of misses, the differences. */
    DERIVATIVE,
    /** Each run of matches or of misses with the next of its sign. */
    PATTERNS
  }

  /**
   * One pattern, with the sums over its comparisons.
   *
   * @param parent the number, from 1, of the run that it lies in; else 0
   * @param start the first value that it compares, from 0
   * @param length its pairs; for {@link Kind#PATTERNS}, those of its runs
   * @param mean of the values that it compares
   */
  public record Run(
      Kind kind,
      int parent,
      int sign,
      int start,
      int length,
      double mean,
      double difference,
      double match) {}

  private final double[] values;
  private final double filter;
  private final List<Run> runs = new ArrayList<>();

  /** Takes a filter, or 0 for the average difference or the noise, whichever is more. */
  public Runs(double[] values, double filter) {
    this.values = values;
    this.filter = filter > 0 ? filter : usualFilter(values);
    compare(Kind.MATCH, 0, values, 0, 1);
    List<Run> matches = List.copyOf(runs);
    compare(Kind.DIFFERENCE, 0, values, 0, 1);
    for (int run = 0; run < matches.size(); run++) {
      recurse(run, values, 0, 1, 1);
    }
    compareRuns(matches);
  }

  public double filter() {
    return filter;
  }

  /** Parents come before the runs in them. */
  public List<Run> all() {
    return Collections.unmodifiableList(runs);
  }

  public List<Run> of(Kind kind) {
    return runs.stream().filter(run -> run.kind == kind).toList();
  }

  private static double usualFilter(double[] values) {
    double[] first = differences(values, 1);
    double[] second = Arrays.stream(differences(first, 1)).map(Math::abs).toArray();
    double noise = second.length == 0 ? 0 : NOISE * Quantile.of(second, 0.5);
    double average = Arrays.stream(first).map(Math::abs).average().orElse(0);
    return Math.max(Double.MIN_NORMAL, Math.max(noise, average));
  }

  private static double[] differences(double[] inputs, int range) {
    double[] differences = new double[Math.max(0, inputs.length - range)];
    Arrays.setAll(differences, i -> inputs[i + range] - inputs[i]);
    return differences;
  }

  /** Adds the runs among some inputs, of which the first belongs to the value at an offset. */
  private void compare(Kind kind, int parent, double[] inputs, int offset, int range) {
    double[] misses = differences(inputs, range);
    IntUnaryOperator sign =
        pair ->
            kind == Kind.DIFFERENCE
                ? (int) Math.signum(misses[pair])
                : filter > Math.abs(misses[pair]) ? 1 : -1;
    for (int start = 0, end = 1; start < misses.length; end++) {
      if (end == misses.length || sign.applyAsInt(end) != sign.applyAsInt(start)) {
        runs.add(
            new Run(
                kind,
                parent,
                sign.applyAsInt(start),
                offset + start,
                end - start,
                Arrays.stream(inputs, start, end + range).average().orElseThrow(),
                Arrays.stream(misses, start, end).sum(),
                Arrays.stream(misses, start, end).map(miss -> filter - Math.abs(miss)).sum()));
        start = end;
      }
    }
  }

  /**
   * A run pays for a closer look if its summed match, or miss, exceeds the filter at each level.
   */
  private void recurse(int index, double[] inputs, int offset, int range, int depth) {
    Run run = runs.get(index);
    if (run.length < LEAST_LENGTH || Math.abs(run.match) <= filter * depth || depth > DEEPEST) {
      return;
    }
    int from = run.start - offset;
    double[] own = Arrays.copyOfRange(inputs, from, from + run.length + range);
    boolean matches = run.sign > 0;
    double[] next = matches ? own : differences(own, range);
    int nextRange = matches ? 2 * range : 1;
    int first = runs.size();
    compare(matches ? Kind.RANGE : Kind.DERIVATIVE, index + 1, next, run.start, nextRange);
    for (int sub = first, end = runs.size(); sub < end; sub++) {
      recurse(sub, next, run.start, nextRange, depth + 1);
    }
  }

  /** Signs take turns, so a run's like is the next but one, or with two levels the fourth. */
  private void compareRuns(List<Run> matches) {
    double range =
        Arrays.stream(values).max().orElse(0) - Arrays.stream(values).min().orElse(0) + filter;
    double[] alike = new double[Math.max(0, matches.size() - 2)];
    for (int i = 0; i < alike.length; i++) {
      alike[i] = match(matches.get(i), matches.get(i + 2), range) - ALIKE;
      if (i + 4 < matches.size()) {
        alike[i] = Math.max(alike[i], match(matches.get(i), matches.get(i + 4), range) - ALIKE);
      } else if (i >= 2) {
        alike[i] = Math.max(alike[i], match(matches.get(i - 2), matches.get(i + 2), range) - ALIKE);
      }
    }
    for (int start = 0, end = 1; start < alike.length; end++) {
      if (end == alike.length || alike[end] > 0 != alike[start] > 0) {
        int first = matches.get(start).start;
        Run last = matches.get(end + 1);
        int stop = last.start + last.length;
        runs.add(
            new Run(
                Kind.PATTERNS,
                0,
                alike[start] > 0 ? 1 : -1,
                first,
                stop - first,
                Arrays.stream(values, first, stop + 1).average().orElseThrow(),
                values[stop] - values[first],
                Arrays.stream(alike, start, end).sum()));
        start = end;
      }
    }
  }

  /** The product of the matches in length, in level and in the size of the change. */
  private double match(Run first, Run second, double range) {
    return Match.ofRatio(first.length, second.length)
        * (1 - Math.abs(first.mean - second.mean) / range)
        * Match.ofRatio(Math.abs(first.difference) + range, Math.abs(second.difference) + range);
  }
}
