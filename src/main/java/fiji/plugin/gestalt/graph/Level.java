package fiji.plugin.gestalt.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Nodes, and the graphs that their links form.
 *
 * @param power how the nodes were compared
 */
record Level(Nodes nodes, Power power, Pairs links, Groups graphs) {
  /** The trait that graphs have beyond those of objects. */
  public static final String MEMBERS = "Members";

  /** The mean over the traits of a link's match; 1 if there is no trait. */
  public double match(int link) {
    double miss = 0;
    for (Trait trait : nodes.traits()) {
      miss += 1 - power.match(trait.values()[links.from()[link]], trait.values()[links.to()[link]]);
    }
    return 1 - miss / Math.max(1, nodes.traits().size());
  }

  /**
   * The graphs as the nodes of the next level, with the geometric means of their members' traits.
   */
  Nodes summed() {
    int[][] members = Arrays.copyOfRange(graphs.members(), 1, graphs.count() + 1);
    List<Trait> traits = new ArrayList<>();
    for (Trait trait : nodes.traits()) {
      if (!trait.name().equals(MEMBERS)) {
        double[] means = means(trait.logarithms(), members);
        traits.add(new Trait(trait.name(), Arrays.stream(means).map(Math::exp).toArray()));
      }
    }
    traits.add(new Trait(MEMBERS, Arrays.stream(members).mapToDouble(own -> own.length).toArray()));
    NodeMoments moments = new NodeMoments(nodes);
    double[] radii = new double[members.length];
    for (int graph = 0; graph < members.length; graph++) {
      int first = members[graph][0];
      Arrays.stream(members[graph]).skip(1).forEach(node -> moments.add(first, node));
      double product = Arrays.stream(moments.halfAxes(first)).reduce(1, (a, b) -> a * b);
      radii[graph] = Math.pow(product, 1.0 / nodes.dimensions());
    }
    double[][] centres =
        Arrays.stream(nodes.centres()).map(axis -> means(axis, members)).toArray(double[][]::new);
    return new Nodes(centres, radii, traits, nodes.field());
  }

  private static double[] means(double[] values, int[][] members) {
    return Arrays.stream(members)
        .mapToDouble(own -> Arrays.stream(Nodes.pick(values, own)).average().orElseThrow())
        .toArray();
  }
}
