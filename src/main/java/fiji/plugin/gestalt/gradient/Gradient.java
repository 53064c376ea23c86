package fiji.plugin.gestalt.gradient;

import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Noise;
import fiji.plugin.gestalt.image.Pixels;

/**
 * The miss between pixels a range apart, per unit of the grid. Its outputs are computed as they are
 * read, and have gaps where the source has.
 *
 * @param range the distance from a pixel to each of its partners, in pixels
 */
public record Gradient(Pixels source, int range) {
  /** White noise passes this many standard deviations of one derivative once in 3,000 pixels. */
  private static final double NOISE_MARGIN = 4;

  /** The derivative along an axis; y points down. */
  public Pixels along(int axis) {
    return output(
        (derivative, into) -> System.arraycopy(derivative[axis], 0, into, 0, into.length));
  }

  public Pixels magnitude() {
    return Pixels.of(
        source.grid(), source.mayHaveGaps(), () -> new Comparer(source, range)::magnitude);
  }

  /** The direction uphill within a plane: degrees from 0 to 360, anticlockwise on screen. */
  public Pixels angle() {
    return output(
        (derivative, into) -> {
          for (int x = 0; x < into.length; x++) {
            into[x] = degrees(derivative[0][x], derivative[1][x]);
          }
        });
  }

  /** In a stack, the tilt of the direction uphill towards higher slices: -90 to 90 degrees. */
  public Pixels elevation() {
    return output(
        (derivative, into) -> {
          for (int x = 0; x < into.length; x++) {
            double inPlane = Math.hypot(derivative[0][x], derivative[1][x]);
            into[x] = (float) Math.toDegrees(Math.atan2(derivative[2][x], inPlane));
          }
        });
  }

  /** The direction of a vector whose y points down, as {@link #angle()} reports it. */
  public static float degrees(double dx, double dy) {
    return (float) (Math.toDegrees(Math.atan2(0 - dy, dx + 0.0)) + 360) % 360;
  }

  /**
   * The filter that parts flat from edge: the average magnitude, or what noise reaches if that is
   * more. An average balances the two signs, as the feedback of CogAlg does.
   */
  public static double filter(double averageMagnitude, double noiseOfDerivative) {
    return Math.max(averageMagnitude, NOISE_MARGIN * noiseOfDerivative);
  }

  /** The filter for this image. */
  public double filter() {
    return filter(Field.copyOf(magnitude()).mean(), noise(Noise.of(Field.copyOf(source))));
  }

  /** The standard deviation that noise gives the noisiest derivative. */
  public double noise(Noise noise) {
    Grid grid = source.grid();
    // Weights of 1, 2, 1 leave 6/16 of the variance.
    return noiseOfPair(noise) * Math.pow(6 / 16.0, (grid.dimensions() - 1) / 2.0);
  }

  /** The same for one pair of partners, without the pairs beside it. */
  public double noiseOfPair(Noise noise) {
    Grid grid = source.grid();
    double shortest = Double.POSITIVE_INFINITY;
    for (int axis = 0; axis < 3; axis++) {
      if (reach(axis) > 0) {
        shortest = Math.min(shortest, reach(axis) * grid.spacing(axis));
      }
    }
    return noise.spread() / (Math.sqrt(2) * shortest);
  }

  /** The range in whole steps along an axis. */
  public int reach(int axis) {
    return Comparer.reach(source.grid(), axis, range);
  }

  /** Turns the derivatives of a row into one output. */
  private interface Output {
    void write(float[][] derivative, float[] into);
  }

  private Pixels output(Output output) {
    return Pixels.of(
        source.grid(),
        source.mayHaveGaps(),
        () -> {
          Comparer comparer = new Comparer(source, range);
          return (row, into) -> {
            comparer.compare(row);
            output.write(comparer.derivative, into);
          };
        });
  }
}
