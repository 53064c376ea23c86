package fiji.plugin.gestalt.geometry;

/**
 * The ellipse or ellipsoid that has a shape's second moments, in the grid's units.
 *
 * @param measure the shape's area or volume
 * @param covariance xx, xy, xz, yy, yz and zz
 */
public record Ellipsoid(int dimensions, double measure, double[] covariance) {
  /** About what being made of pixels adds to the misfit of a true ellipse. */
  private static final double PIXEL_MISFIT = 0.01;

  /** The radius of the disc or ball of a given area or volume. */
  public static double radius(int dimensions, double measure) {
    return dimensions == 2 ? Math.sqrt(measure / Math.PI) : Math.cbrt(measure * 0.75 / Math.PI);
  }

  /** The area or volume of the disc or ball of a given radius. */
  public static double measure(int dimensions, double radius) {
    return Math.PI * radius * radius * (dimensions == 2 ? 1 : radius * 4 / 3);
  }

  /** Near 0 for an ellipsoid alone. */
  public double misfit() {
    return misfit(dimensions, measure, determinant());
  }

  /** The share of its ellipsoid that a shape falls short by, from its covariance's determinant. */
  public static double misfit(int dimensions, double measure, double determinant) {
    double own = Math.sqrt(determinant) * Math.PI * (dimensions == 2 ? 4 : 4 * Math.sqrt(125) / 3);
    return Math.max(0, 1 - measure / own) + PIXEL_MISFIT;
  }

  /** The full axes, longest first, scaled so that the ellipsoid has the shape's measure. */
  public double[] axes() {
    double[] axes = variances();
    double geometricMean = Math.pow(determinant(), 0.5 / dimensions);
    for (int i = 0; i < axes.length; i++) {
      axes[i] = 2 * radius(dimensions, measure) * Math.sqrt(axes[i]) / geometricMean;
    }
    return axes;
  }

  /** The direction of the longest axis in a plane: degrees from 0 to 180, anticlockwise. */
  public double angle() {
    // Rounding must not turn a level shape from 0 to 180, or give a round one a direction.
    double rounding = 1e-9 * (covariance[0] + covariance[3]);
    double tilt = Math.abs(covariance[1]) < rounding ? 0 : -2 * covariance[1];
    double excess = covariance[0] - covariance[3];
    double angle = Math.toDegrees(Math.atan2(tilt, Math.abs(excess) < rounding ? 0 : excess)) / 2;
    return angle < 0 ? angle + 180 : angle;
  }

  public Ellipsoid stretchedAlongY(double factor) {
    double[] stretched = covariance.clone();
    stretched[1] *= factor;
    stretched[3] *= factor * factor;
    stretched[4] *= factor;
    return new Ellipsoid(dimensions, measure * factor, stretched);
  }

  private double determinant() {
    return determinantLess(0);
  }

  /** The determinant after a number is taken from the diagonal. */
  private double determinantLess(double shift) {
    double[] c = covariance;
    return dimensions == 2
        ? determinant(c[0] - shift, c[1], 0, c[3] - shift, 0, 1)
        : determinant(c[0] - shift, c[1], c[2], c[3] - shift, c[4], c[5] - shift);
  }

  public static double determinant(
      double xx, double xy, double xz, double yy, double yz, double zz) {
    return xx * (yy * zz - yz * yz) - xy * (xy * zz - yz * xz) + xz * (xy * yz - yy * xz);
  }

  /** The eigenvalues of the covariance in closed form, largest first. */
  private double[] variances() {
    double[] c = covariance;
    if (dimensions == 2) {
      double half = (c[0] - c[3]) / 2;
      double largest = (c[0] + c[3]) / 2 + Math.sqrt(half * half + c[1] * c[1]);
      return new double[] {largest, determinant() / largest};
    }
    double mean = (c[0] + c[3] + c[5]) / 3;
    double diagonal =
        Math.pow(c[0] - mean, 2) + Math.pow(c[3] - mean, 2) + Math.pow(c[5] - mean, 2);
    double spread = Math.sqrt((diagonal + 2 * (c[1] * c[1] + c[2] * c[2] + c[4] * c[4])) / 6);
    double cosine = spread == 0 ? 0 : determinantLess(mean) / (2 * Math.pow(spread, 3));
    double angle = Math.acos(Math.max(-1, Math.min(1, cosine))) / 3;
    double largest = mean + 2 * spread * Math.cos(angle);
    double smallest = mean + 2 * spread * Math.cos(angle + 2 * Math.PI / 3);
    return new double[] {largest, 3 * mean - largest - smallest, smallest};
  }
}
