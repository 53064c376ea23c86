package fiji.plugin.gestalt.crx;

import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.match.Match;
import fiji.plugin.gestalt.stats.Quantile;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Decides which first networks lead to the same second network: those that answer to the same
 * inputs more often than chance would have it.
 */
final class WiggleConnection {
  /** The networks that answer to an input. */
  static final int CHOICES = 15;

  /** A later choice counts half if its miss is this many deviations above the usual miss. */
  private static final double USUAL_RANGE = 2;

  /** How sharply that falls off. Softer lets doubtful inputs bridge different patterns. */
  private static final double STEEPNESS = 3;

  /** The power of the ratio of misses by which a later choice counts. More splits finer. */
  private static final int RIVALRY = 4;

  /** What an input counts for its own network. More keeps small patterns apart. */
  private static final double OWN_WEIGHT = 0.1;

  /**
   * Sets that share less than this of the smaller one's answers stay apart, whatever chance says.
   */
  private static final double LEAST_SHARED = 0.02;

  /** Sets that share more than this are one pattern, even if nothing else is there to compare. */
  private static final double SURELY_SHARED = 0.12;

  /** Misses are known no finer than this. */
  private static final double FINEST_MISS = 0.02;

  private static final int CORRECTIONS = 5;

  private final double[][] together;
  private final double[] answers;
  private final double total;

  /** For each first network, the one that stands for its set. */
  private final int[] sets;

  private WiggleConnection(double[][] together) {
    this.together = together;
    answers = Arrays.stream(together).mapToDouble(row -> Arrays.stream(row).sum()).toArray();
    total = Arrays.stream(answers).sum();
    sets = IntStream.range(0, together.length).toArray();
  }

  /** For each first network a number below their count, which those that merge have in common. */
  static int[] of(List<BestNetworks> settled, int networks) {
    WiggleConnection connection = new WiggleConnection(together(settled, networks));
    double[] ofSets = connection.join();
    for (int i = 0; i < CORRECTIONS; i++) {
      connection.correct(ofSets);
    }
    return connection.sets;
  }

  private static double[][] together(List<BestNetworks> settled, int networks) {
    double[][] together = new double[networks][networks];
    double[] misses = settled.stream().mapToDouble(BestNetworks::leastMiss).sorted().toArray();
    for (BestNetworks choices : settled) {
      int first = choices.networks()[0];
      double usual = Quantile.ofSorted(misses, 0.5);
      double deviation =
          Math.max(FINEST_MISS, (misses[3 * misses.length / 4] - misses[misses.length / 4]) / 1.35);
      together[first][first] += OWN_WEIGHT;
      for (int rank = 1; rank < choices.networks().length; rank++) {
        double miss = choices.misses()[rank];
        double rival = Match.ofRatio(choices.leastMiss() + FINEST_MISS, miss + FINEST_MISS);
        double doubt = Math.exp(STEEPNESS * ((miss - usual) / deviation - USUAL_RANGE));
        double weight = Math.pow(rival, RIVALRY) / (1 + doubt);
        together[first][choices.networks()[rank]] += weight;
        together[choices.networks()[rank]][first] += weight;
      }
    }
    return together;
  }

  /** Joins the pair that is farthest above chance, again and again. Returns each set's answers. */
  private double[] join() {
    double[][] shared = Arrays.stream(together).map(double[]::clone).toArray(double[][]::new);
    double[] ofSets = answers.clone();
    for (int pair = bestPair(shared, ofSets); pair >= 0; pair = bestPair(shared, ofSets)) {
      Workers.checkCancelled();
      int kept = pair / sets.length;
      int gone = pair % sets.length;
      ofSets[kept] += ofSets[gone];
      for (int other = 0; other < sets.length; other++) {
        shared[kept][other] += shared[gone][other];
        shared[other][kept] = shared[kept][other];
        sets[other] = sets[other] == gone ? kept : sets[other];
      }
    }
    return ofSets;
  }

  private int bestPair(double[][] shared, double[] ofSets) {
    int best = -1;
    double most = 0;
    for (int a = 0; a < sets.length; a++) {
      for (int b = 0; sets[a] == a && b < a; b++) {
        double share = shared[a][b] / Math.min(ofSets[a], ofSets[b]);
        double overChance = shared[a][b] * total / ofSets[a] / ofSets[b];
        boolean joins = share > (overChance > 1 ? LEAST_SHARED : SURELY_SHARED);
        if (sets[b] == b && joins && overChance > most) {
          most = overChance;
          best = a * sets.length + b;
        }
      }
    }
    return best;
  }

  /**
   * Moves each network to the set that it is farthest above chance with, now that all are known.
   */
  private void correct(double[] ofSets) {
    for (int network = 0; network < sets.length; network++) {
      double[] shared = new double[sets.length];
      for (int other = 0; other < sets.length; other++) {
        shared[sets[other]] += other == network ? 0 : together[network][other];
      }
      int best = sets[network];
      if (shared[best] > 0) {
        ofSets[best] -= answers[network];
        double byChance = answers[network] / total;
        for (int set = 0; set < sets.length; set++) {
          double excess = shared[set] - byChance * ofSets[set];
          best = shared[set] > 0 && excess > shared[best] - byChance * ofSets[best] ? set : best;
        }
        ofSets[best] += answers[network];
        sets[network] = best;
      }
    }
  }
}
