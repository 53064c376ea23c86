package fiji.plugin.gestalt.pattern;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Whether classes keep together or take turns, against the same classes shuffled. */
public final class Mixing {
  /** The curve follows so many of each object's nearest. */
  private static final int RANKS = 6;

  /** With more classes, each has no finding of its own. */
  private static final int MOST_SINGLED_OUT = 12;

  private final int[] classes;
  private final List<String> names;
  private final int[] counts;
  private final int[][] nearest;

  /**
   * Takes objects of at least two classes.
   *
   * @param places a column for each axis
   * @param classes each object's number in the names, from 0
   */
  public Mixing(double[][] places, int[] classes, List<String> names) {
    Signal.requireEnough(classes.length, "image", "objects with a class");
    this.classes = classes;
    this.names = names;
    counts = new int[names.size()];
    Arrays.stream(classes).forEach(own -> counts[own]++);
    nearest = Sites.nearest(places, classes.length, RANKS);
  }

  public Report test(Chance chance) {
    return chance.test(
        detect(classes),
        random ->
            detect(
                Arrays.stream(Chance.order(classes.length, random)).map(i -> classes[i]).toArray()),
        "Neighbour, by nearness",
        "Share of the same class",
        IntStream.rangeClosed(1, RANKS).asDoubleStream().toArray());
  }

  private Detections detect(int[] seen) {
    double[] byRank = new double[RANKS];
    double[] alike = new double[counts.length];
    for (int object = 0; object < seen.length; object++) {
      for (int rank = 0; rank < RANKS; rank++) {
        int same = seen[nearest[object][rank]] == seen[object] ? 1 : 0;
        byRank[rank] += same;
        alike[seen[object]] += rank < Sites.NEAREST ? same : 0;
      }
    }
    Arrays.setAll(byRank, rank -> byRank[rank] / seen.length);
    double usual = 0;
    for (int count : counts) {
      usual += count * (count - 1.0) / seen.length / (seen.length - 1);
    }
    double share = Arrays.stream(alike).sum() / Sites.NEAREST / seen.length;
    List<Finding> findings = new ArrayList<>();
    findings.add(Finding.of(PatternType.CLUSTERED, (share - usual) / (1 - usual)));
    findings.add(Finding.of(PatternType.ALTERNATING, (usual - share) / usual));
    for (int own = 0; own < counts.length && counts.length <= MOST_SINGLED_OUT; own++) {
      double ownUsual = (counts[own] - 1.0) / (seen.length - 1);
      double ownShare = alike[own] / Sites.NEAREST / counts[own];
      findings.add(
          Finding.of(PatternType.CLUSTERED, (ownShare - ownUsual) / (1 - ownUsual))
              .withDetail(names.get(own)));
    }
    return new Detections(findings, byRank);
  }
}
