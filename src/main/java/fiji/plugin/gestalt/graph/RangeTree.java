package fiji.plugin.gestalt.graph;

import fiji.plugin.gestalt.blob.DisjointSets;
import fiji.plugin.gestalt.geometry.Ellipsoid;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The sets that nodes fall into as the range of comparison grows. The first sets are the nodes, and
 * each later one joins two earlier ones.
 */
final class RangeTree {
  private final int leaves;
  private final int dimensions;
  private final int[] larger;
  private final int[] smaller;
  private final int[] sizes;
  private final float[] ranges;
  private final float[] halfAxes;

  private final double box;

  /** Half the sides of the box around all nodes, longest first. Nothing is known beyond it. */
  private final double[] limits;

  /** The pairs must connect all nodes. */
  RangeTree(Nodes nodes, Pairs pairs, float[] lengths) {
    leaves = nodes.count();
    dimensions = nodes.dimensions();
    int sets = 2 * leaves - 1;
    larger = new int[sets];
    smaller = new int[sets];
    sizes = new int[sets];
    ranges = new float[sets];
    halfAxes = new float[sets * dimensions];
    limits =
        IntStream.range(0, dimensions)
            .mapToDouble(axis -> -nodes.span(axis) / 2)
            .sorted()
            .map(Math::abs)
            .toArray();
    box = Math.min(nodes.box(), nodes.field());
    Arrays.fill(sizes, 1);
    DisjointSets joined = new DisjointSets(leaves);
    NodeMoments moments = new NodeMoments(nodes);
    int[] setOfRoot = IntStream.range(0, leaves).toArray();
    int set = leaves;
    for (int pair : Pairs.sorted(pairs.count(), i -> lengths[i])) {
      int a = joined.root(pairs.from()[pair]);
      int b = joined.root(pairs.to()[pair]);
      if (a != b) {
        larger[set] = setOfRoot[sizes[setOfRoot[a]] >= sizes[setOfRoot[b]] ? a : b];
        smaller[set] = setOfRoot[a] + setOfRoot[b] - larger[set];
        sizes[set] = sizes[larger[set]] + sizes[smaller[set]];
        ranges[set] = lengths[pair];
        int root = joined.join(a, b);
        moments.add(root, a + b - root);
        double[] axes = moments.halfAxes(root);
        for (int axis = 0; axis < dimensions; axis++) {
          halfAxes[set * dimensions + axis] = (float) axes[axis];
        }
        setOfRoot[root] = set++;
      }
    }
  }

  int leaves() {
    return leaves;
  }

  int sets() {
    return sizes.length;
  }

  int larger(int set) {
    return larger[set];
  }

  int smaller(int set) {
    return smaller[set];
  }

  int size(int set) {
    return sizes[set];
  }

  /** The least range that connects a set. */
  double range(int set) {
    return ranges[set];
  }

  /** The area or volume of the box around all nodes, or of the field if that is less. */
  double box() {
    return box;
  }

  /** The area or volume within a range of a set. */
  double territory(int set, double range) {
    double territory = Ellipsoid.measure(dimensions, 1);
    for (int axis = 0; axis < dimensions; axis++) {
      double own = halfAxes[set * dimensions + axis];
      // A flat layer in a stack has an empty space above it that proves nothing.
      double limit = Math.max(own, limits[axis]) + ranges[set];
      territory *= axis == 0 ? own + range : Math.min(own + range, limit);
    }
    return territory;
  }
}
