package fiji.plugin.gestalt.graph;

import fiji.plugin.gestalt.stats.Samples;

/**
 * How far apart the nodes of each pair are, in place and in likeness. A trait counts as far as
 * neighbours match in it better than nodes picked by chance do, so one that varies freely within
 * groups does not tear them up.
 */
final class Lengths {
  /** The steps that a usual miss adds. More parts touching groups, and sheds more odd members. */
  private static final double STEPS_PER_MISS = 0.9;

  /** Misses below this are what pixels do to a measurement. */
  private static final double LEAST_MISS = 0.04;

  /** The standard errors by which neighbours must match better than chance. */
  private static final double DOUBT = 2;

  private final Nodes nodes;
  private final Pairs pairs;
  private final Power power;
  private final double radius;
  private final double[] weights;

  Lengths(Nodes nodes, Pairs pairs, Power power) {
    this.nodes = nodes;
    this.pairs = pairs;
    this.power = power;
    radius = Samples.median(nodes.count(), node -> nodes.radii()[node]);
    weights = nodes.traits().stream().mapToDouble(this::weight).toArray();
  }

  /** The distance that two nodes of the usual size would have with the same gap between them. */
  double inPlace(int pair) {
    int a = pairs.from()[pair];
    int b = pairs.to()[pair];
    return Math.max(
        radius, nodes.distance(a, b) - nodes.radii()[a] - nodes.radii()[b] + 2 * radius);
  }

  /** That distance, stretched by the misses. */
  double of(int pair) {
    double squares = 1;
    for (int trait = 0; trait < weights.length; trait++) {
      if (weights[trait] > 0) {
        double steps =
            weights[trait] * miss(nodes.traits().get(trait), pairs.from()[pair], pairs.to()[pair]);
        squares += steps * steps;
      }
    }
    return inPlace(pair) * Math.sqrt(squares);
  }

  private double weight(Trait trait) {
    // Means of logarithms, since the median of a few distinct values jumps.
    double near =
        Math.max(
            LEAST_MISS,
            Samples.mean(
                pairs.count(), i -> Math.log1p(miss(trait, pairs.from()[i], pairs.to()[i]))));
    double far =
        Samples.meanByChance(nodes.count(), (a, b) -> Math.log1p(miss(trait, a, b)))
            * (1 - DOUBT / Math.sqrt(nodes.count()));
    return far > near ? STEPS_PER_MISS * (1 / near - 1 / far) : 0;
  }

  private double miss(Trait trait, int a, int b) {
    return 1 / power.match(trait.values()[a], trait.values()[b]) - 1;
  }
}
