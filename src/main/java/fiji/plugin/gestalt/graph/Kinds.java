package fiji.plugin.gestalt.graph;

import fiji.plugin.gestalt.image.Workers;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Centroid clusters, which ignore place. A low and a high exemplar of each trait seed two
 * centroids. A kind is parted where few objects lie between the two, until none parts.
 */
final class Kinds {
  /** The share of a kind that lies beyond each exemplar. */
  private static final double BEYOND_EXEMPLAR = 0.1;

  private static final int ROUNDS = 6;

  /** Kinds differ by at least this factor in some trait. Less would part by pixel counts. */
  private static final double LEAST_RATIO = 1.25;

  /** The share of the lower peak that the first valley may reach. */
  private static final double MOST_FILLED = 0.5;

  /** The same for later valleys. More finds more kinds within kinds. */
  private static final double MOST_FILLED_LATER = 0.2;

  /** The share of the first parting's separation that a later one must reach. */
  private static final double LEAST_SEPARATION = 0.9;

  /** Centroids that are so many standard deviations apart are two kinds beside any others. */
  private static final double CLEAR_SEPARATION = 8;

  private Kinds() {}

  /** The kind of each of so many objects. Kind 1 is the commonest. */
  public static Groups of(int objects, List<Trait> traits) {
    double[][] logarithms = traits.stream().map(Trait::logarithms).toArray(double[][]::new);
    int[] keys = new int[objects];
    Deque<int[]> open = new ArrayDeque<>();
    if (objects > 0) {
      open.add(IntStream.range(0, objects).toArray());
    }
    int count = 0;
    Filters filters = new Filters(MOST_FILLED, Math.log(LEAST_RATIO), 0);
    while (!open.isEmpty()) {
      Workers.checkCancelled();
      int[] kind = open.remove();
      Parting best =
          best(
              Arrays.stream(logarithms).map(all -> Nodes.pick(all, kind)).toArray(double[][]::new),
              filters);
      if (best.valley.depth() > 0) {
        filters = kind.length == objects ? best.fedBack() : filters;
        for (boolean side : new boolean[] {false, true}) {
          open.add(
              IntStream.range(0, kind.length)
                  .filter(i -> (best.line.places()[i] > best.valley.cut()) == side)
                  .map(i -> kind[i])
                  .toArray());
        }
      } else {
        count++;
        for (int object : kind) {
          keys[object] = count;
        }
      }
    }
    int[] sizes = new Groups(keys, count).sizes();
    int[] bySize = Pairs.sorted(count, kind -> -sizes[kind + 1]);
    int[] ranks = Pairs.sorted(count, rank -> bySize[rank]);
    return new Groups(Arrays.stream(keys).map(key -> ranks[key - 1] + 1).toArray(), count);
  }

  private record Filters(double filled, double difference, double separation) {}

  private record Parting(Centroids line, Valley valley) {
    /** Of partings that are all sure enough, the cleanest and widest comes first. */
    double value() {
      return valley.depth() * line.separation() * line.difference();
    }

    /** The first parting sets the standard, so that slight ones do not fray its kinds. */
    Filters fedBack() {
      return new Filters(
          MOST_FILLED_LATER,
          Math.max(Math.log(LEAST_RATIO), line.difference() / 3),
          Math.min(CLEAR_SEPARATION, LEAST_SEPARATION * line.separation()));
    }
  }

  private static Parting best(double[][] traits, Filters filters) {
    Parting best = new Parting(Centroids.NONE, Valley.NONE);
    for (double[] trait : traits) {
      double[] sorted = trait.clone();
      Arrays.sort(sorted);
      int beyond = (int) (BEYOND_EXEMPLAR * sorted.length);
      double low = sorted[beyond];
      double high = sorted[sorted.length - 1 - beyond];
      Centroids line =
          new Centroids(
              Arrays.stream(trait).map(value -> (value - low) / (high - low)).toArray(), 0, 0);
      // First by the one trait, which others could only blur, and then by all.
      for (double[][] used : List.of(new double[][] {trait}, traits)) {
        for (int round = 0; round < ROUNDS; round++) {
          line = line.summedAgain(used);
        }
        if (line.difference() >= filters.difference && line.separation() >= filters.separation) {
          Parting own = new Parting(line, Valley.of(line, filters.filled));
          best = own.value() > best.value() ? own : best;
        }
      }
    }
    return best;
  }
}
