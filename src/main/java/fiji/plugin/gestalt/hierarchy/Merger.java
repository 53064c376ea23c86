package fiji.plugin.gestalt.hierarchy;

import fiji.plugin.gestalt.blob.DisjointSets;
import fiji.plugin.gestalt.blob.Links;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.stats.Quantile;
import fiji.plugin.gestalt.stats.SortKeys;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Grows a tree in rounds. Each round sets a filter, merges the links under it from the best up, and
 * compares the new nodes again. Unlike one queue of all links this takes linear time even where one
 * node touches all others, and it reads memory in order.
 */
public final class Merger {
  /** The share of the links that a round takes: less is closer to best-first, more is faster. */
  private static final double ROUND_SHARE = 0.15;

  /** The filter rises at least this much in a round, which bounds the number of rounds. */
  private static final double LEAST_RISE = 1.03;

  /** Link values sampled to set a round's filter. */
  private static final int SAMPLES = 512;

  /**
   * The logarithm of the ratio of one rung to the last: less is closer to best-first, and slower.
   */
  private static final double RUNG = 0.25;

  private static final int LOWEST_RUNG = -32;

  private final Labels leafLabels;
  private final Comparison comparison;
  private final DisjointSets sets;
  private final int[] parent;
  private final float[] value;
  private int nodes;

  /** The tree node that each set of leaves now stands for. */
  private final int[] nodeOf;

  /** The last round in which each set took part in a merge. */
  private final int[] mergedIn;

  private int round;

  private int live;
  private final int[] first;
  private final int[] second;
  private final float[] length;
  private final float[] sum;
  private final float[] pass;
  private final float[] miss;
  private final Links changed;
  private final MergeFactors mergeFactors;

  /** Starts a tree. Label 0 joins nothing. The links are used up. */
  public Merger(Labels leafLabels, Links links, Comparison comparison) {
    this.leafLabels = leafLabels;
    int leaves = leafLabels.count();
    this.comparison = comparison;
    sets = new DisjointSets(leaves + 1);
    parent = new int[2 * leaves + 1];
    value = new float[parent.length];
    nodes = leaves;
    nodeOf = IntStream.rangeClosed(0, leaves).toArray();
    mergedIn = new int[leaves + 1];
    first = new int[links.count()];
    second = new int[links.count()];
    length = new float[links.count()];
    sum = new float[links.count()];
    pass = new float[links.count()];
    miss = new float[links.count()];
    changed = links;
    mergeFactors = new MergeFactors(leaves);
    compareChanged();
  }

  /** A factor for the link between two nodes. */
  @FunctionalInterface
  public interface LinkWeight {
    float of(int a, int b);
  }

  /** Merges until the links that are left, all but a few, lie above a value. */
  public void mergeUpTo(float limit) {
    for (float filter = 0; live > 0 && filter < limit; ) {
      filter = Math.min(limit, Math.max(sampledFilter(), (float) (filter * LEAST_RISE)));
      mergeRound(filter);
    }
  }

  /**
   * Merges until nothing links, through filters that are the same for every image. So an area's
   * tree does not depend on areas that it does not touch, and a tile gives what the whole would.
   */
  public Tree finishByRungs() {
    for (int rung = LOWEST_RUNG; live > 0; rung++) {
      float least = Float.MAX_VALUE;
      for (int link = 0; link < live; link++) {
        least = miss[link] < least ? miss[link] : least;
      }
      rung = (int) Math.max(rung, Math.ceil(Math.log(least) / RUNG));
      mergeRound((float) Math.exp(rung * RUNG));
    }
    return finish();
  }

  /** Scales the sum along each border that is left. */
  public void reweigh(LinkWeight weight) {
    for (int link = 0; link < live; link++) {
      sum[link] *= weight.of(first[link], second[link]);
    }
    compareFrom(0);
  }

  /** Merges until nothing links. */
  public Tree finish() {
    mergeUpTo(Float.POSITIVE_INFINITY);
    return new Tree(leafLabels, Arrays.copyOf(parent, nodes + 1), Arrays.copyOf(value, nodes + 1));
  }

  /** The reasons for the merges so far. */
  public MergeFactors mergeFactors() {
    return mergeFactors;
  }

  private void compareChanged() {
    int from = live;
    for (int link = 0; link < changed.count(); link++) {
      if (changed.first(link) != 0) {
        first[live] = changed.first(link);
        second[live] = changed.second(link);
        length[live] = changed.length(link);
        sum[live] = changed.sum(link);
        pass[live++] = changed.pass(link);
      }
    }
    changed.clear();
    compareFrom(from);
  }

  private void compareFrom(int from) {
    Workers.checkCancelled();
    Workers.forBands(
        live - from,
        4096,
        (start, end) -> {
          for (int link = from + start; link < from + end; link++) {
            miss[link] = compare(first[link], second[link], link);
          }
        });
  }

  private float compare(int a, int b, int link) {
    float result =
        (float)
            Math.exp(
                comparison.miss(a, b, length[link], sum[link], pass[link], FactorRecorder.SILENT));
    if (!(result >= 0)) {
      throw new IllegalStateException("A link has the value " + result);
    }
    return Math.min(result, Float.MAX_VALUE / 2);
  }

  private float sampledFilter() {
    float[] sample = new float[Math.min(live, SAMPLES)];
    for (int i = 0; i < sample.length; i++) {
      sample[i] = miss[(int) ((long) i * live / sample.length)];
    }
    // The last merges decide the largest regions, and there best-first costs little.
    return Quantile.of(sample, sample.length, live > SAMPLES ? ROUND_SHARE : 0);
  }

  private void mergeRound(float filter) {
    round++;
    mergeUnder(filter);
    setAsideChanged();
    compareChanged();
  }

  private void mergeUnder(float filter) {
    for (long entry : sortedUpTo(filter)) {
      int link = (int) entry;
      int a = sets.root(first[link]);
      int b = sets.root(second[link]);
      if (a == b) {
        continue;
      }
      float now = mergedIn[a] == round || mergedIn[b] == round ? compare(a, b, link) : miss[link];
      if (now <= filter) {
        comparison.miss(a, b, length[link], sum[link], pass[link], mergeFactors.next());
        int kept = sets.join(a, b);
        comparison.merge(kept, a + b - kept, length[link]);
        nodes++;
        int higher = value[nodeOf[a]] > value[nodeOf[b]] ? nodeOf[a] : nodeOf[b];
        value[nodes] = Math.max(now, value[higher]);
        if (now < value[higher]) {
          mergeFactors.repeat(higher);
        }
        parent[nodeOf[a]] = nodes;
        parent[nodeOf[b]] = nodes;
        nodeOf[kept] = nodes;
        mergedIn[a] = round;
        mergedIn[b] = round;
      }
    }
  }

  private long[] sortedUpTo(float filter) {
    int count = 0;
    for (int link = 0; link < live; link++) {
      count += miss[link] <= filter ? 1 : 0;
    }
    long[] entries = new long[count];
    for (int link = 0, i = 0; i < count; link++) {
      entries[i] = SortKeys.of(miss[link], link);
      i += miss[link] <= filter ? 1 : 0;
    }
    Arrays.sort(entries);
    return entries;
  }

  /** Moves the links of merged nodes to {@code changed}, where those of one pair add up. */
  private void setAsideChanged() {
    int kept = 0;
    for (int link = 0; link < live; link++) {
      if (mergedIn[first[link]] != round && mergedIn[second[link]] != round) {
        first[kept] = first[link];
        second[kept] = second[link];
        length[kept] = length[link];
        sum[kept] = sum[link];
        pass[kept] = pass[link];
        miss[kept++] = miss[link];
      } else {
        int a = sets.root(first[link]);
        int b = sets.root(second[link]);
        if (a != b) {
          changed.add(a, b, length[link], sum[link], pass[link]);
        }
      }
    }
    live = kept;
  }
}
