package fiji.plugin.gestalt.graph;

import fiji.plugin.gestalt.blob.Ellipsoid;

/** The position sums of sets of nodes. Each node starts as a set of its own. */
final class Moments {
  private static final int EACH = 10;
  private static final int SECOND = 4;

  private final int dimensions;
  private final double[] sums;

  Moments(Nodes nodes) {
    dimensions = nodes.dimensions();
    sums = new double[nodes.count() * EACH];
    for (int node = 0; node < nodes.count(); node++) {
      double own = nodes.radii()[node] * nodes.radii()[node] / (dimensions + 2);
      sums[node * EACH] = 1;
      for (int a = 0; a < dimensions; a++) {
        // Counting from the first node keeps a far origin from eating the digits.
        double along = nodes.centres()[a][node] - nodes.centres()[a][0];
        sums[node * EACH + 1 + a] = along;
        for (int b = a; b < dimensions; b++) {
          sums[node * EACH + SECOND + entry(a, b)] =
              along * (nodes.centres()[b][node] - nodes.centres()[b][0]) + (a == b ? own : 0);
        }
      }
    }
  }

  void add(int set, int other) {
    for (int i = 0; i < EACH; i++) {
      sums[set * EACH + i] += sums[other * EACH + i];
    }
  }

  /** The half axes, longest first, of the evenly filled ellipsoid that has a set's moments. */
  double[] halfAxes(int set) {
    int at = set * EACH;
    double[] covariance = new double[6];
    for (int a = 0; a < dimensions; a++) {
      for (int b = a; b < dimensions; b++) {
        double product = sums[at + 1 + a] * sums[at + 1 + b] / sums[at];
        covariance[entry(a, b)] = (sums[at + SECOND + entry(a, b)] - product) / sums[at];
      }
    }
    // Ellipsoid gives the proportions, and the summed variance the scale.
    double[] axes = new Ellipsoid(dimensions, 1, covariance).axes();
    double squares = 0;
    for (double axis : axes) {
      squares += axis * axis;
    }
    double variance = covariance[0] + covariance[3] + covariance[5];
    for (int i = 0; i < axes.length; i++) {
      axes[i] *= Math.sqrt((dimensions + 2) * variance / squares);
    }
    return axes;
  }

  private static int entry(int a, int b) {
    return a == 0 ? b : a + b + 1;
  }
}
