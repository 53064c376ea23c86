package fiji.plugin.gestalt.pattern;

import fiji.plugin.gestalt.match.Match;
import fiji.plugin.gestalt.stats.Quantile;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** The detectors that compare values directly: uniform, contrast, smooth, rough and unusual. */
final class Levels {
  /** Sites in an area whose mean is compared. More average out noise, and miss small areas. */
  private static final int AREA = 4;

  private static final int MOST_AREAS = 256;

  /** This share of the values at either end counts only half against being uniform. */
  private static final double TAIL = 0.05;

  /** The most extreme value is set against the one that this share of the values lies beyond. */
  private static final double RARE = 0.01;

  private final Sites sites;
  private final Cells areas;

  /** What brings values with a mean of 0 back to magnitudes. */
  private final double offset;

  private final double tailMatch;

  Levels(Sites sites, double[] values) {
    this.sites = sites;
    areas = Cells.of(sites, Math.min(MOST_AREAS, values.length / AREA));
    double[] sorted = Arrays.stream(values).sorted().toArray();
    double zero = Math.min(0, sorted[0]);
    offset = Arrays.stream(values).average().orElseThrow() - zero;
    int tail = (int) (TAIL * sorted.length);
    int last = sorted.length - 1;
    tailMatch =
        (Match.ofRatio(sorted[tail] - zero, sorted[last - tail] - zero)
                + Match.ofRatio(sorted[0] - zero, sorted[last] - zero))
            / 2;
  }

  /** Takes values with a mean of 0. */
  List<Finding> find(double[] values, double squares) {
    DoubleSummaryStatistics means = Arrays.stream(areas.means(values)).summaryStatistics();
    double darkest = Math.max(0, means.getMin() + offset);
    double match = Match.ofRatio(darkest, means.getMax() + offset);
    double roughness = roughness(values, squares);
    return List.of(
        Finding.of(PatternType.UNIFORM, Math.min(match, tailMatch)).withEvidence(match),
        Finding.of(PatternType.CONTRAST, (1 - match) / (1 + match)),
        Finding.of(PatternType.SMOOTH, 1 - roughness),
        Finding.of(PatternType.ROUGH, roughness / 2));
  }

  /** 0 where neighbours are equal, 1 where they are unrelated, and 2 where they are opposite. */
  double roughness(double[] values, double squares) {
    int[] pairs = sites.pairs();
    double misses = 0;
    for (int i = 0; i < pairs.length; i += 2) {
      double miss = values[pairs[i]] - values[pairs[i + 1]];
      misses += miss * miss;
    }
    return squares == 0 ? 0 : misses / pairs.length / (squares / values.length);
  }

  /** 1 where differences between neighbours are normal, and less where a few edges make them up. */
  double evenness(double[] values) {
    int[] pairs = sites.pairs();
    double sizes = 0;
    double squares = 0;
    for (int i = 0; i < pairs.length; i += 2) {
      double miss = values[pairs[i]] - values[pairs[i + 1]];
      sizes += Math.abs(miss);
      squares += miss * miss;
    }
    return Math.min(1, Math.PI * sizes * sizes / squares / pairs.length);
  }

  /** How far the most extreme value stands out from the other extreme ones. */
  Finding unusual(double[] values) {
    float[] misses = new float[values.length];
    int farthest = 0;
    for (int site = 0; site < values.length; site++) {
      misses[site] = (float) Math.abs(values[site]);
      farthest = misses[site] > misses[farthest] ? site : farthest;
    }
    double rare = Quantile.of(misses, misses.length, 1 - RARE - 1.5 / misses.length);
    return Finding.of(PatternType.UNUSUAL, 1 - rare / (float) Math.abs(values[farthest]))
        .withDetail(values[farthest] < 0 ? "low" : "high")
        .at(Sites.place(sites.places(), farthest));
  }
}
