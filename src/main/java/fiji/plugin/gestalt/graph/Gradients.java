package fiji.plugin.gestalt.graph;

import fiji.plugin.gestalt.blob.DisjointSets;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Graphs of matching differences: chains and patches along which a trait rises step by step, and
 * graphs whose differences add up to one slope.
 *
 * @param groups the gradient of each node
 * @param linking the graphs, to which chains of loners have been added
 */
record Gradients(Groups groups, Linking linking) {
  /** Fewer nodes line up by chance. */
  private static final int LEAST_NODES = 6;

  /** The share of a trait's variance that the slope must explain. */
  private static final double LEAST_EXPLAINED = 0.6;

  /** The evidence asked of a slope beyond what chance gives once among all graphs. */
  private static final double MARGIN = 7;

  /** How many times a graph's misses must exceed those of its chains to set the rest aside. */
  private static final double BYSTANDERS = 3;

  static Gradients of(Nodes nodes, Linking found) {
    Pairs pairs = found.pairs();
    int[][] pairsOfNode = pairs.byNode(nodes.count());
    Chains chains = new Chains(nodes, pairs, pairsOfNode);
    int[][] members = found.graphs().members();
    boolean[] sloped = new boolean[members.length];
    BitSet steps = new BitSet();
    for (Trait trait : nodes.traits()) {
      double[] values = trait.logarithms();
      Groups patches = Patches.of(nodes, values, found, pairsOfNode);
      BitSet own = chains.steps(values);
      for (int pair = 0; pair < pairs.count() && patches.count() > 0; pair++) {
        int a = patches.of(pairs.from()[pair]);
        int b = patches.of(pairs.to()[pair]);
        own.set(pair, a == b && (a > 0 || own.get(pair)));
      }
      own = longRuns(values, pairs, own);
      steps.or(own);
      Groups onRuns = connected(nodes.count(), pairs, own);
      for (int graph = 0; graph < members.length; graph++) {
        sloped[graph] |=
            hasSlope(nodes, values, members[graph], onRuns, MARGIN + Math.log(members.length));
      }
    }
    // Chains across a slope of the whole field are no groups.
    boolean isWholeField = sloped[0];
    Groups runs = connected(nodes.count(), pairs, steps);
    Groups before = found.graphs();
    Groups gradients =
        Groups.byKey(
            nodes.count(),
            node -> sloped[before.of(node)] ? runs.count() + 1 + before.of(node) : runs.of(node));
    return new Gradients(gradients, isWholeField ? found : withChains(found, runs, steps));
  }

  /** A chain with loners on it is a graph, together with the graphs that it passes through. */
  private static Linking withChains(Linking found, Groups runs, BitSet steps) {
    Groups before = found.graphs();
    DisjointSets joined = new DisjointSets(before.count() + runs.count() + 1);
    int[][] members = runs.members();
    for (int run = 1; run < members.length; run++) {
      for (int node : members[run]) {
        if (before.of(node) > 0) {
          joined.join(before.count() + run, before.of(node));
        }
      }
    }
    Groups graphs =
        Groups.byKey(
            before.ofItem().length,
            node ->
                joined.root(runs.of(node) > 0 ? before.count() + runs.of(node) : before.of(node)));
    BitSet links = (BitSet) found.links().clone();
    links.or(steps);
    return new Linking(graphs, found.pairs(), links);
  }

  private static BitSet longRuns(double[] values, Pairs pairs, BitSet steps) {
    Groups runs = connected(values.length, pairs, steps);
    int[][] members = runs.members();
    boolean[] kept = new boolean[members.length];
    for (int run = 1; run < members.length; run++) {
      var range = Arrays.stream(Nodes.pick(values, members[run])).summaryStatistics();
      kept[run] =
          members[run].length >= LEAST_NODES && range.getMax() - range.getMin() >= Slope.LEAST_RISE;
    }
    BitSet longOnes = new BitSet();
    steps.stream().filter(pair -> kept[runs.of(pairs.from()[pair])]).forEach(longOnes::set);
    return longOnes;
  }

  private static Groups connected(int nodes, Pairs pairs, BitSet steps) {
    DisjointSets sets = new DisjointSets(nodes);
    BitSet linked = new BitSet();
    steps.stream()
        .forEach(
            pair -> {
              sets.join(pairs.from()[pair], pairs.to()[pair]);
              linked.set(pairs.from()[pair]);
              linked.set(pairs.to()[pair]);
            });
    return Groups.byKey(nodes, node -> linked.get(node) ? sets.root(node) + 1 : 0);
  }

  private static boolean hasSlope(
      Nodes nodes, double[] values, int[] members, Groups runs, double filter) {
    if (members.length < LEAST_NODES) {
      return false;
    }
    Slope slope = new Slope(nodes, values, members[0]);
    Arrays.stream(members).forEach(slope::add);
    Slope ofRuns = new Slope(nodes, values, members[0]);
    int[] onRuns = Arrays.stream(members).filter(node -> runs.of(node) > 0).toArray();
    Arrays.stream(onRuns).forEach(ofRuns::add);
    // A chain that fits far better than its graph is the gradient, and the rest are bystanders.
    boolean isChain =
        2 * onRuns.length >= members.length
            && BYSTANDERS * ofRuns.fit().spread() < slope.fit().spread();
    return !isChain && slope.fit().rises(LEAST_EXPLAINED) && slope.evidence() > filter;
  }
}
