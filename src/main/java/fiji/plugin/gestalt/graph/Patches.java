package fiji.plugin.gestalt.graph;

import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.stats.Samples;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Sloping areas among other objects. A patch starts where a node's differences to its neighbours
 * fit one slope, and takes in each neighbour that matches the slope's projection.
 */
final class Patches {
  /** A seed's misses stay below this share of those of chance. More tries more seeds. */
  private static final double SEED_MISS = 0.4;

  /** The standard deviations by which a member may miss the projection. */
  private static final double LEEWAY = 3;

  /** What measuring adds to a miss, in logarithms. */
  private static final double NOISE = 0.02;

  /** The share of the variance that a patch must explain, though it chooses its own members. */
  private static final double LEAST_EXPLAINED = 0.85;

  /** A smaller patch is hardly more than its seed. */
  private static final int LEAST_NODES = 20;

  /** The members beside a node that joins. Fewer let a patch creep through a crowd. */
  private static final int LEAST_SUPPORT = 3;

  private final Nodes nodes;
  private final double[] values;
  private final Linking linking;
  private final int[][] pairsOfNode;

  /** The seed, from 1, whose growth reached each node. Nodes are tried once. */
  private final int[] seeds;

  private Patches(Nodes nodes, double[] values, Linking linking, int[][] pairsOfNode) {
    this.nodes = nodes;
    this.values = values;
    this.linking = linking;
    this.pairsOfNode = pairsOfNode;
    seeds = new int[nodes.count()];
  }

  /** The patch of each node in the logarithms of a trait. None crosses the border of a graph. */
  static Groups of(Nodes nodes, double[] values, Linking linking, int[][] pairsOfNode) {
    Patches patches = new Patches(nodes, values, linking, pairsOfNode);
    double limit =
        SEED_MISS * Samples.meanByChance(values.length, (a, b) -> Math.abs(values[a] - values[b]));
    double[] misses = new double[nodes.count()];
    Workers.forBands(
        misses.length,
        4096,
        (from, to) ->
            IntStream.range(from, to)
                .forEach(node -> misses[node] = patches.seedMiss(node, limit)));
    BitSet kept = new BitSet();
    for (int node : Pairs.sorted(misses.length, i -> misses[i])) {
      if (misses[node] < limit && patches.seeds[node] == 0) {
        kept.set(node + 1, patches.grow(node));
      }
    }
    return Groups.byKey(
        misses.length, node -> kept.get(patches.seeds[node]) ? patches.seeds[node] : 0);
  }

  private double seedMiss(int node, double limit) {
    double differences = 0;
    for (int pair : pairsOfNode[node]) {
      differences += Math.abs(values[linking.pairs().other(pair, node)] - values[node]);
    }
    // Most nodes differ from their neighbours too much to be worth a fit.
    if (differences > 2 * limit * pairsOfNode[node].length) {
      return Double.POSITIVE_INFINITY;
    }
    int[] around = free(node);
    Slope slope = new Slope(nodes, values, node);
    slope.add(node);
    Arrays.stream(around).forEach(slope::add);
    return around.length < Pairs.NEAREST ? Double.POSITIVE_INFINITY : slope.fit().spread();
  }

  private boolean grow(int seed) {
    Slope slope = new Slope(nodes, values, seed);
    List<Integer> members = new ArrayList<>();
    for (int node : IntStream.concat(IntStream.of(seed), Arrays.stream(free(seed))).toArray()) {
      join(node, seed, slope, members);
    }
    for (int i = 0; i < members.size() && members.size() > Pairs.NEAREST; i++) {
      slope.fit();
      for (int node : free(members.get(i))) {
        long support =
            Arrays.stream(pairsOfNode[node])
                .filter(pair -> seeds[linking.pairs().other(pair, node)] == seed + 1)
                .count();
        if (support >= LEAST_SUPPORT
            && Math.abs(slope.miss(node)) < LEEWAY * slope.spread() + NOISE) {
          join(node, seed, slope, members);
        }
      }
    }
    return members.size() >= LEAST_NODES && slope.fit().rises(LEAST_EXPLAINED);
  }

  private void join(int node, int seed, Slope slope, List<Integer> members) {
    seeds[node] = seed + 1;
    slope.add(node);
    members.add(node);
  }

  /** The neighbours in the same graph that no patch has reached. */
  private int[] free(int node) {
    return Arrays.stream(pairsOfNode[node])
        .map(pair -> linking.pairs().other(pair, node))
        .filter(
            other -> seeds[other] == 0 && linking.graphs().of(other) == linking.graphs().of(node))
        .toArray();
  }
}
