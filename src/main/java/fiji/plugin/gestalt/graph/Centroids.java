package fiji.plugin.gestalt.graph;

import java.util.Arrays;

/**
 * Two centroids, and the objects on the line through them.
 *
 * @param places where each object lies, from 0 at one centroid to 1 at the other
 * @param difference between them, in the logarithm of the trait in which they differ most
 * @param separation between them, in standard deviations of their objects along the line
 */
record Centroids(double[] places, double difference, double separation) {
  static final Centroids NONE = new Centroids(new double[0], 0, 0);

  /** Keeps a trait that barely varies from outweighing the rest; in squared logarithms. */
  private static final double LEAST_VARIANCE = 1e-3;

  /** Sums the objects that are nearer to each centroid into new ones, from logarithms of traits. */
  Centroids summedAgain(double[][] traits) {
    int upper = (int) Arrays.stream(places).filter(place -> place > 0.5).count();
    if (upper == 0 || upper == places.length) {
      return NONE;
    }
    double[] next = new double[places.length];
    double length = 0;
    double widest = 0;
    for (double[] trait : traits) {
      double[] means = new double[2];
      for (int i = 0; i < trait.length; i++) {
        means[side(i)] += trait[i] / (side(i) == 1 ? upper : trait.length - upper);
      }
      double variance = LEAST_VARIANCE;
      for (int i = 0; i < trait.length; i++) {
        variance += (trait[i] - means[side(i)]) * (trait[i] - means[side(i)]) / trait.length;
      }
      double apart = means[1] - means[0];
      for (int i = 0; i < trait.length; i++) {
        next[i] += (trait[i] - means[0]) * apart / variance;
      }
      length += apart * apart / variance;
      widest = Math.max(widest, Math.abs(apart));
    }
    double squares = 0;
    for (int i = 0; i < next.length; i++) {
      next[i] /= length;
      squares += (next[i] - side(i)) * (next[i] - side(i));
    }
    return new Centroids(next, widest, Math.sqrt(next.length / squares));
  }

  private int side(int object) {
    return places[object] > 0.5 ? 1 : 0;
  }
}
