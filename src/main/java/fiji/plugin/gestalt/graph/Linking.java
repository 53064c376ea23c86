package fiji.plugin.gestalt.graph;

import fiji.plugin.gestalt.geometry.Ellipsoid;
import fiji.plugin.gestalt.stats.Samples;
import fiji.plugin.gestalt.stats.SortKeys;
import java.util.Arrays;
import java.util.BitSet;
import java.util.PriorityQueue;

/**
 * The graphs among the nodes of one level.
 *
 * @param pairs all pairs that were compared
 * @param links those of the pairs that hold a graph together
 */
record Linking(Groups graphs, Pairs pairs, BitSet links) {
  /**
   * The share of a core's range over which its own stragglers thin out. More takes in the fringe of
   * a loose colony, and with it more passers-by.
   */
  private static final double FRINGE = 0.3;

  /** The evidence asked of a core beyond chance. More finds fewer and surer graphs. */
  private static final double MARGIN = 0.7;

  /** The same above the first level, where three nodes in a group are all the evidence there is. */
  private static final double HIGHER_MARGIN = -0.2;

  /** With one or more, growth would run on from loner to loner through the field. */
  private static final double MOST_LONERS_IN_REACH = 0.7;

  /** Finds the cores, and lets each grow while a node in range is likelier its own than a loner. */
  static Linking of(Nodes nodes, Power power) {
    Pairs pairs = Pairs.near(nodes);
    if (nodes.count() < 2) {
      return new Linking(Groups.none(nodes.count()), pairs, new BitSet());
    }
    Lengths measure = new Lengths(nodes, pairs, power);
    float[] lengths = new float[pairs.count()];
    for (int pair = 0; pair < lengths.length; pair++) {
      lengths[pair] = (float) measure.of(pair);
    }
    RangeTree tree = new RangeTree(nodes, pairs, lengths);
    int[] cores =
        new Cores(tree, nodes.field()).select(power == Power.DIVISION ? MARGIN : HIGHER_MARGIN);
    int[] graphs = members(tree, cores);
    BitSet links = new BitSet();
    for (int pair = 0; pair < lengths.length; pair++) {
      int graph = graphs[pairs.from()[pair]];
      if (graph > 0 && graph == graphs[pairs.to()[pair]]) {
        links.set(pair, lengths[pair] <= tree.range(cores[graph - 1]));
      }
    }
    Fringes fringes = new Fringes(pairs, pairs.byNode(nodes.count()), graphs, links);
    // The first round takes the stragglers out of the count of loners for the second.
    for (int round = 0; round < 2 && cores.length > 0; round++) {
      double loners = (1.0 + Arrays.stream(graphs).filter(g -> g == 0).count()) / nodes.field();
      double farthest = Ellipsoid.radius(nodes.dimensions(), MOST_LONERS_IN_REACH / loners);
      fringes.grow(
          (graph, pair) -> {
            int core = cores[graph - 1];
            double range = tree.range(core);
            double rim = tree.territory(core, range * (1 + FRINGE)) - tree.territory(core, range);
            double passersBy = loners * rim;
            // Where a loner is rarely so near, even an unlike node is a member.
            double length = passersBy < FRINGE ? measure.inPlace(pair) : lengths[pair];
            double reach = range * (1 + FRINGE * Math.max(0, -Math.log(passersBy)));
            return length / Math.min(reach, farthest);
          });
    }
    return new Linking(Groups.byKey(graphs.length, node -> graphs[node]), pairs, links);
  }

  /** The links within the graphs. */
  Pairs kept() {
    return pairs.only(
        pair -> links.get(pair) && graphs.of(pairs.from()[pair]) == graphs.of(pairs.to()[pair]));
  }

  private static int[] members(RangeTree tree, int[] cores) {
    int[] graphs = new int[tree.sets()];
    for (int i = 0; i < cores.length; i++) {
      graphs[cores[i]] = i + 1;
    }
    for (int set = tree.sets() - 1; set >= tree.leaves(); set--) {
      if (graphs[set] > 0) {
        graphs[tree.larger(set)] = graphs[set];
        graphs[tree.smaller(set)] = graphs[set];
      }
    }
    return Arrays.copyOf(graphs, tree.leaves());
  }

  /** Adds loose nodes to graphs, the nearest first. */
  private record Fringes(Pairs pairs, int[][] pairsOfNode, int[] graphs, BitSet links) {
    /** Takes the length of a pair as a share of what a graph can reach. */
    void grow(Samples.OfPair shareOfReach) {
      PriorityQueue<Long> queue = new PriorityQueue<>();
      for (int node = 0; node < graphs.length; node++) {
        if (graphs[node] > 0) {
          offer(node, shareOfReach, queue);
        }
      }
      while (!queue.isEmpty()) {
        int pair = queue.remove().intValue();
        int loose = graphs[pairs.from()[pair]] == 0 ? pairs.from()[pair] : pairs.to()[pair];
        if (graphs[loose] == 0) {
          graphs[loose] = graphs[pairs.other(pair, loose)];
          links.set(pair);
          offer(loose, shareOfReach, queue);
        }
      }
    }

    private void offer(int member, Samples.OfPair shareOfReach, PriorityQueue<Long> queue) {
      for (int pair : pairsOfNode[member]) {
        if (graphs[pairs.other(pair, member)] == 0) {
          double share = shareOfReach.value(graphs[member], pair);
          if (share <= 1) {
            queue.add(SortKeys.of(share, pair));
          }
        }
      }
    }
  }
}
