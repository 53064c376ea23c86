package fiji.plugin.gestalt.geometry;

/**
 * The sums of weighted points up to the second order, for some sets, in two or three dimensions.
 */
public final class Moments {
  private static final int EACH = 10;
  private static final int FIRST = 1;
  private static final int SECOND = 4;
  private final double[] sums;

  public Moments(int sets) {
    sums = new double[sets * EACH];
  }

  /** The covariance of two axes from their sums, the sum of their product, and the weight. */
  public static double covariance(double first, double second, double product, double weight) {
    return (product - first * second / weight) / weight;
  }

  /** Adds a point, which should be counted from a near origin, lest that eat the digits. */
  public void add(int set, double weight, double... point) {
    sums[set * EACH] += weight;
    for (int a = 0; a < point.length; a++) {
      sums[set * EACH + FIRST + a] += weight * point[a];
      for (int b = a; b < point.length; b++) {
        sums[set * EACH + SECOND + entry(a, b)] += weight * point[a] * point[b];
      }
    }
  }

  /** Adds the spread that a point of weight 1 has of its own along an axis. */
  public void addVariance(int set, int axis, double variance) {
    sums[set * EACH + SECOND + entry(axis, axis)] += variance;
  }

  public void merge(int set, int other) {
    for (int i = 0; i < EACH; i++) {
      sums[set * EACH + i] += sums[other * EACH + i];
    }
  }

  public double mean(int set, int axis) {
    return sums[set * EACH + FIRST + axis] / sums[set * EACH];
  }

  /** Of two axes, the lower first. */
  public double meanProduct(int set, int a, int b) {
    return sums[set * EACH + SECOND + entry(a, b)] / sums[set * EACH];
  }

  /** In the order that {@link Ellipsoid} takes. */
  public double[] covariance(int set) {
    int at = set * EACH;
    double[] covariance = new double[6];
    for (int a = 0; a < 3; a++) {
      for (int b = a; b < 3; b++) {
        covariance[entry(a, b)] =
            covariance(
                sums[at + FIRST + a],
                sums[at + FIRST + b],
                sums[at + SECOND + entry(a, b)],
                sums[at]);
      }
    }
    return covariance;
  }

  private static int entry(int a, int b) {
    return a == 0 ? b : a + b + 1;
  }
}
