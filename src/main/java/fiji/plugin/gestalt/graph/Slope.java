package fiji.plugin.gestalt.graph;

import java.util.Arrays;

/** The summed differences of some nodes from a first one, and the plane that they project. */
final class Slope {
  /** The least factor from end to end. Less would report uneven lighting. */
  static final double LEAST_RISE = Math.log(1.5);

  private final Nodes nodes;
  private final double[] values;
  private final int first;

  /** The sums of products of 1, the coordinates and the value. */
  private final double[][] sums;

  private final double[] coefficients;
  private double total;
  private double left;

  /** Takes the logarithms of a trait. */
  Slope(Nodes nodes, double[] values, int first) {
    this.nodes = nodes;
    this.values = values;
    this.first = first;
    sums = new double[nodes.dimensions() + 2][nodes.dimensions() + 2];
    coefficients = new double[nodes.dimensions() + 1];
  }

  void add(int node) {
    for (int a = 0; a < sums.length; a++) {
      for (int b = 0; b < sums.length; b++) {
        sums[a][b] += term(a, node) * term(b, node);
      }
    }
  }

  /** Brings the plane up to date, by least squares. */
  Slope fit() {
    double[][] rows = Arrays.stream(sums).map(double[]::clone).toArray(double[][]::new);
    int last = coefficients.length;
    boolean[] varies = new boolean[last];
    for (int pivot = 0; pivot < last; pivot++) {
      varies[pivot] = rows[pivot][pivot] > 1e-9 * sums[pivot][pivot];
      for (int row = 0; row <= last && varies[pivot]; row++) {
        double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
        for (int column = 0; column <= last; column++) {
          rows[row][column] -= factor * rows[pivot][column];
        }
      }
      total = pivot == 0 ? rows[last][last] : total;
    }
    left = Math.max(0, rows[last][last]);
    Arrays.setAll(coefficients, i -> varies[i] ? rows[i][last] / rows[i][i] : 0);
    return this;
  }

  /** A node's value less its projection. */
  double miss(int node) {
    double miss = term(coefficients.length, node);
    for (int i = 0; i < coefficients.length; i++) {
      miss -= coefficients[i] * term(i, node);
    }
    return miss;
  }

  /** The standard deviation of the misses. */
  double spread() {
    return Math.sqrt(left / Math.max(1, sums[0][0] - coefficients.length));
  }

  /** Against no slope. */
  double evidence() {
    return (sums[0][0] - coefficients.length) / 2 * Math.log(total / left);
  }

  /** Whether it rises enough to matter, and explains a share of the variance. */
  boolean rises(double explained) {
    // An even ramp spans the root of 12 standard deviations.
    return Math.sqrt(12 * (total - left) / sums[0][0]) >= LEAST_RISE
        && left <= (1 - explained) * total;
  }

  private double term(int term, int node) {
    if (term == 0) {
      return 1;
    }
    double[] column = term == coefficients.length ? values : nodes.centres()[term - 1];
    return column[node] - column[first];
  }
}
