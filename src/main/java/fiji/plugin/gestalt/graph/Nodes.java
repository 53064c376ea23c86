package fiji.plugin.gestalt.graph;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The elements of one level, as columns, in calibrated units.
 *
 * @param centres a column for each of the two or three axes
 * @param radii of the disc or ball that each node would fill
 * @param field the area or volume in which a node could have lain
 */
public record Nodes(double[][] centres, double[] radii, List<Trait> traits, double field) {
  public int count() {
    return radii.length;
  }

  public int dimensions() {
    return centres.length;
  }

  public double[] centre(int node) {
    double[] centre = new double[centres.length];
    Arrays.setAll(centre, axis -> centres[axis][node]);
    return centre;
  }

  public double distance(int a, int b) {
    double squares = 0;
    for (double[] axis : centres) {
      squares += (axis[a] - axis[b]) * (axis[a] - axis[b]);
    }
    return Math.sqrt(squares);
  }

  /** The width of the box that holds all nodes. */
  public double span(int axis) {
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    for (int node = 0; node < count(); node++) {
      low = Math.min(low, centres[axis][node] - radii[node]);
      high = Math.max(high, centres[axis][node] + radii[node]);
    }
    return Math.max(0, high - low);
  }

  double box() {
    return IntStream.range(0, dimensions()).mapToDouble(this::span).reduce(1, (a, b) -> a * b);
  }

  /** Some of the nodes, in the same field. */
  Nodes only(int[] chosen) {
    return new Nodes(
        Arrays.stream(centres).map(axis -> pick(axis, chosen)).toArray(double[][]::new),
        pick(radii, chosen),
        traits.stream()
            .map(trait -> new Trait(trait.name(), pick(trait.values(), chosen)))
            .toList(),
        field);
  }

  static double[] pick(double[] values, int[] chosen) {
    return Arrays.stream(chosen).mapToDouble(node -> values[node]).toArray();
  }
}
