package fiji.plugin.gestalt.graph;

import fiji.plugin.gestalt.geometry.Ellipsoid;
import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.stats.Samples;
import java.util.BitSet;

/**
 * Links of links: runs of steps that each repeat the one before, in direction, length and the rise
 * of a trait. The filter is the best run that the same nodes give with their values shuffled.
 */
final class Chains {
  /** How far a step may end from where the last one points, as a share of its length. */
  private static final double WANDER = 0.2;

  /** How far a rise may differ from the last one, as a share of their mean. */
  private static final double UNEVEN = 0.5;

  /** What measuring adds to that, in logarithms. */
  private static final double NOISE = 0.02;

  /** The evidence asked beyond the best run by chance. */
  private static final double MARGIN = 3;

  /** A step with less than this share of the best evidence at its ends is a side branch. */
  private static final double LEAST_SHARE = 0.8;

  private final Nodes nodes;
  private final Pairs pairs;
  private final int[][] pairsOfNode;

  /** The area or volume per node around each node. */
  private final double[] room;

  Chains(Nodes nodes, Pairs pairs, int[][] pairsOfNode) {
    this.nodes = nodes;
    this.pairs = pairs;
    this.pairsOfNode = pairsOfNode;
    room = new double[nodes.count()];
    for (int node = 0; node < room.length; node++) {
      for (int pair : pairsOfNode[node]) {
        room[node] += nodes.distance(node, pairs.other(pair, node)) / pairsOfNode[node].length;
      }
      // The mean distance in a disc is two thirds of its radius.
      room[node] = Ellipsoid.measure(nodes.dimensions(), 1.5 * room[node]) / Pairs.NEAREST;
    }
  }

  /** The pairs that are steps of a run in the logarithms of a trait. */
  BitSet steps(double[] values) {
    double spread =
        NOISE
            + 2 * Samples.medianByChance(values.length, (a, b) -> Math.abs(values[a] - values[b]));
    float[][] runs = new float[3][];
    Workers.forBands(
        runs.length,
        1,
        (i, end) ->
            runs[i] = runs(i == 2 ? Samples.shuffled(values) : values, i == 1 ? -1 : 1, spread));
    double filter = Math.log(1.0 + pairs.count());
    float[] through = runs[0];
    float[] best = new float[nodes.count()];
    for (int pair = 0; pair < through.length; pair++) {
      filter = Math.max(filter, runs[2][pair]);
      through[pair] += runs[1][pair];
      best[pairs.from()[pair]] = Math.max(best[pairs.from()[pair]], through[pair]);
      best[pairs.to()[pair]] = Math.max(best[pairs.to()[pair]], through[pair]);
    }
    BitSet steps = new BitSet();
    for (int pair = 0; pair < through.length; pair++) {
      double rival = Math.max(best[pairs.from()[pair]], best[pairs.to()[pair]]);
      steps.set(pair, through[pair] > Math.max(filter + MARGIN, LEAST_SHARE * rival));
    }
    return steps;
  }

  /** For each pair, the evidence of the best run that ends with it, rising or falling. */
  private float[] runs(double[] values, int sign, double spread) {
    float[] evidence = new float[pairs.count()];
    for (int node : Pairs.sorted(values.length, i -> sign * values[i])) {
      for (int in : pairsOfNode[node]) {
        int before = pairs.other(in, node);
        double first = sign * (values[node] - values[before]);
        for (int i = 0; first > 0 && i < pairsOfNode[node].length; i++) {
          int out = pairsOfNode[node][i];
          int after = pairs.other(out, node);
          double second = sign * (values[after] - values[node]);
          double match = second > 0 ? match(before, node, after, first, second, spread) : 0;
          if (match > 0) {
            evidence[out] = Math.max(evidence[out], evidence[in] + (float) match);
          }
        }
      }
    }
    return evidence;
  }

  private double match(
      int before, int node, int after, double first, double second, double spread) {
    double turn = 0;
    double length = 0;
    for (double[] axis : nodes.centres()) {
      double in = axis[node] - axis[before];
      double out = axis[after] - axis[node];
      turn += (out - in) * (out - in);
      length += (in * in + out * out) / 2;
    }
    double variance = WANDER * WANDER * length;
    if (turn >= 9 * variance) {
      return 0;
    }
    double leeway = NOISE + UNEVEN * (first + second) / 2;
    double miss = (second - first) / leeway;
    double spot = Math.pow(2 * Math.PI * variance, nodes.dimensions() / 2.0);
    return Math.log(room[node] / spot * spread / leeway) - (turn / variance + miss * miss) / 2;
  }
}
