package fiji.plugin.gestalt.curve;

import fiji.plugin.gestalt.geometry.Polyline;
import fiji.plugin.gestalt.ops.CurvesResult;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;

/**
 * One drawn curve with its true measures.
 *
 * @param distance how far a point lies from its centre line
 * @param width NaN for an edge
 */
record Target(
    Sketch sketch, Feature feature, DoubleBinaryOperator distance, double length, double width) {
  static final double CONTRAST = 50;
  private static final int SIDE = 192;

  /**
   * The errors of the longest curve that was found.
   *
   * @param position the root mean square distance of its points from the truth, in pixels
   * @param length with {@code width}, as shares of the truth
   */
  record Errors(int curves, String shape, double position, double length, double width) {
    /** One curve of a shape, within a quarter of a pixel, 2% in length and 15% in width. */
    boolean isAccurate(String drawn) {
      return curves == 1 && shape.equals(drawn) && position < 0.25 && length < 0.02 && width < 0.15;
    }
  }

  /** A line of 100 to 150 pixels, off the pixel grid; bright or dark by chance. */
  static Target line(double degrees, double width, Random random) {
    double length = 100 + 50 * random.nextDouble();
    double dx = Math.cos(Math.toRadians(degrees));
    double dy = -Math.sin(Math.toRadians(degrees));
    double x0 = SIDE / 2.0 + 8 * random.nextDouble() - dx * length / 2;
    double y0 = SIDE / 2.0 + 8 * random.nextDouble() - dy * length / 2;
    Feature feature = random.nextBoolean() ? Feature.BRIGHT : Feature.DARK;
    Sketch sketch =
        Sketch.blank(SIDE)
            .line(x0, y0, x0 + dx * length, y0 + dy * length, width, -feature.sign() * CONTRAST);
    return new Target(sketch, feature, (x, y) -> (y - y0) * dx - (x - x0) * dy, length, width);
  }

  /** A ring of radius 25 to 75, or for a width of NaN the edge of such a disc. */
  static Target circle(double width, Random random) {
    double radius = 25 + 50 * random.nextDouble();
    double x0 = SIDE / 2.0 + 8 * random.nextDouble();
    double y0 = SIDE / 2.0 + 8 * random.nextDouble();
    Feature ridge = random.nextBoolean() ? Feature.BRIGHT : Feature.DARK;
    double contrast = -ridge.sign() * CONTRAST;
    boolean isEdge = Double.isNaN(width);
    return new Target(
        isEdge
            ? Sketch.blank(SIDE).disc(x0, y0, radius, contrast)
            : Sketch.blank(SIDE).ring(x0, y0, radius, width, contrast),
        isEdge ? Feature.EDGES : ridge,
        (x, y) -> Sketch.distance(x - x0, y - y0) - radius,
        2 * Math.PI * radius,
        width);
  }

  Errors errors(double noise, long seed) {
    CurvesResult found = sketch.noisy(noise, seed).trace(feature);
    List<Curve> curves = found.planes().get(0).curves();
    if (curves.isEmpty()) {
      return new Errors(0, "", Double.NaN, 1, 1);
    }
    double[] lengths = found.curves().numbers("Length");
    int longest = 0;
    for (int i = 1; i < lengths.length; i++) {
      longest = lengths[i] > lengths[longest] ? i : longest;
    }
    Polyline line = curves.get(longest).line();
    double squares = 0;
    for (int i = 0; i < line.size(); i++) {
      squares += Math.pow(distance.applyAsDouble(line.x(i), line.y(i)), 2);
    }
    return new Errors(
        curves.size(),
        found.curves().texts("Shape").get(longest),
        Math.sqrt(squares / line.size()),
        Math.abs(lengths[longest] / length - 1),
        Double.isNaN(width) ? 0 : Math.abs(found.curves().numbers("Width")[longest] / width - 1));
  }
}
