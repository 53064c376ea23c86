package fiji.plugin.gestalt.graph;

import fiji.plugin.gestalt.geometry.Ellipsoid;
import fiji.plugin.gestalt.geometry.Moments;

/** The position sums of sets of nodes. Each node starts as a set of its own. */
final class NodeMoments {

  private final int dimensions;
  private final Moments sums;

  NodeMoments(Nodes nodes) {
    dimensions = nodes.dimensions();
    sums = new Moments(nodes.count());
    double[] point = new double[dimensions];
    for (int node = 0; node < nodes.count(); node++) {
      for (int axis = 0; axis < dimensions; axis++) {
        point[axis] = nodes.centres()[axis][node] - nodes.centres()[axis][0];
        sums.addVariance(node, axis, nodes.radii()[node] * nodes.radii()[node] / (dimensions + 2));
      }
      sums.add(node, 1, point);
    }
  }

  void add(int set, int other) {
    sums.merge(set, other);
  }

  /** The half axes, longest first, of the evenly filled ellipsoid that has a set's moments. */
  double[] halfAxes(int set) {
    double[] covariance = sums.covariance(set);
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
}
