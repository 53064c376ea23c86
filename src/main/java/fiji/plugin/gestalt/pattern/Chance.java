package fiji.plugin.gestalt.pattern;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.stats.Quantile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Seeded random trials. With so many of them, the least P is 1 / (trials + 1). */
public record Chance(int trials, long seed) {
  /** The fewest that can give a P under 0.05. */
  private static final int FEWEST = 20;

  private static final int MOST = 9999;

  /** Sums that differ only in the order of their terms are a tie. */
  private static final double TIE = 1e-9;

  public Chance {
    InputException.requireRange("trials", trials, FEWEST, MOST);
  }

  /** Takes the labels and the x values of the curve, if the detectors give one. */
  Report test(
      Detections observed,
      Function<SplittableRandom, Detections> trial,
      String x,
      String y,
      double[] xs) {
    long[] seeds = new SplittableRandom(seed).longs(trials).toArray();
    Detections[] ofTrials = new Detections[trials];
    Workers.forBands(
        trials, 1, (i, next) -> ofTrials[i] = trial.apply(new SplittableRandom(seeds[i])));
    List<Report.Tested> tested = new ArrayList<>();
    for (Finding finding : observed.findings()) {
      int index = tested.size();
      double least = finding.evidence() - TIE;
      long asMuch =
          Arrays.stream(ofTrials)
              .filter(seen -> seen.findings().get(index).evidence() >= least)
              .count();
      tested.add(
          new Report.Tested(
              finding,
              (asMuch + 1.0) / (trials + 1),
              quantile(ofTrials, seen -> seen.findings().get(index).strength(), 0.95)));
    }
    double[] low = new double[observed.curve().length];
    double[] high = new double[low.length];
    Arrays.setAll(low, i -> quantile(ofTrials, seen -> seen.curve()[i], 0.025));
    Arrays.setAll(high, i -> quantile(ofTrials, seen -> seen.curve()[i], 0.975));
    return new Report(
        tested,
        low.length == 0
            ? Optional.empty()
            : Optional.of(new Report.Curve(x, y, xs, observed.curve(), low, high)));
  }

  /** The numbers below a count, in random order. */
  static int[] order(int count, SplittableRandom random) {
    int[] order = new int[count];
    for (int i = 0; i < count; i++) {
      int other = random.nextInt(i + 1);
      order[i] = order[other];
      order[other] = i;
    }
    return order;
  }

  private static double quantile(
      Detections[] ofTrials, ToDoubleFunction<Detections> value, double share) {
    return Quantile.of(Arrays.stream(ofTrials).mapToDouble(value).toArray(), share);
  }

  public Chance withTrials(int other) {
    return new Chance(other, seed);
  }

  public Chance withSeed(long other) {
    return new Chance(trials, other);
  }
}
