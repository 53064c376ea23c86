package fiji.plugin.gestalt.curve;

import fiji.plugin.gestalt.geometry.Conic;
import fiji.plugin.gestalt.geometry.Polyline;
import fiji.plugin.gestalt.geometry.Ray;
import fiji.plugin.gestalt.geometry.Scatter;
import java.util.Arrays;

/**
 * The level above curves: the geometry of one, in the units of the pixel size.
 *
 * @param x with {@code y}, the centre of the line in pixels
 * @param orientation the mean direction in degrees, from 0 up to 180, anticlockwise on the screen
 * @param curvature the turn per length in radians, to either side
 * @param segments the number of straight stretches between corners and ends
 * @param major with {@code minor}, the full axes of a circle, arc or ellipse; else NaN
 */
record Figure(
    Shape shape,
    double x,
    double y,
    double length,
    double width,
    double orientation,
    double curvature,
    int corners,
    int segments,
    double major,
    double minor) {

  /** The points from end to end of a chord that gives a direction. Fewer feel the noise more. */
  private static final int CHORD = 3;

  /** A corner turns by this much at least, in radians. */
  private static final double LEAST_CORNER = Math.toRadians(35);

  /** It also turns this many times as much as the curve beside it, unlike a tight circle. */
  private static final double CORNER_RATIO = 3.5;

  /** A fit may miss by this share of a pixel of the curve's octave, in the root mean square. */
  private static final double PIXEL_TOLERANCE = 0.3;

  /** It may miss by this share of the length besides, since large things are never exact. */
  private static final double LENGTH_TOLERANCE = 0.002;

  /** But it misses by no more than this share of its half width, or a slit would be an ellipse. */
  private static final double MOST_MISS = 0.06;

  /** A closed curve is a circle if its axes are this nearly equal. */
  private static final double ROUND = 0.95;

  public static Figure of(Curve curve, double pixelWidth, double pixelHeight) {
    double unit = Math.sqrt(pixelWidth) * Math.sqrt(pixelHeight);
    float stretch = (float) (pixelWidth / unit);
    Polyline exact = curve.line().scaled(stretch, 1 / stretch);
    double length = exact.length();
    Polyline line = exact.resampled(Curve.SPACING * curve.scale());
    boolean closed = curve.closed();
    int[] corners = corners(line, closed);
    double blur = PIXEL_TOLERANCE * curve.scale();
    int segments = segments(line, corners, closed, blur);
    Conic fit = closed ? Conic.ellipse(line) : Conic.circle(line);
    boolean fits = fit.miss() < Math.min(blur + LENGTH_TOLERANCE * length, MOST_MISS * fit.minor());
    Shape shape =
        closed ? closed(fit, fits, corners.length, segments) : open(fits, corners.length, segments);
    boolean isRound = shape == Shape.ARC || shape == Shape.CIRCLE || shape == Shape.ELLIPSE;
    Scatter centre = Scatter.of(line, closed ? 1 : 0, line.size() - 1);
    return new Figure(
        shape,
        centre.x() / stretch,
        centre.y() * stretch,
        length * unit,
        // A band keeps its area when the pixels are stretched.
        curve.width() * curve.line().length() / length * unit,
        orientation(line),
        curvature(line) / unit,
        isRound ? 0 : corners.length,
        isRound ? 0 : segments,
        isRound ? 2 * fit.major() * unit : Double.NaN,
        isRound ? 2 * fit.minor() * unit : Double.NaN);
  }

  private static Shape closed(Conic fit, boolean fits, int corners, int segments) {
    if (corners >= 3 && segments == corners) {
      return Shape.POLYGON;
    }
    return !fits ? Shape.OUTLINE : fit.minor() > ROUND * fit.major() ? Shape.CIRCLE : Shape.ELLIPSE;
  }

  private static Shape open(boolean fits, int corners, int segments) {
    if (corners > 0) {
      return Shape.BENT;
    }
    return segments == 1 ? Shape.STRAIGHT : fits ? Shape.ARC : Shape.CURVED;
  }

  /** The points at which the turn peaks, in rising order. */
  private static int[] corners(Polyline line, boolean closed) {
    int count = line.size() - (closed ? 1 : 0);
    Ray[] chords = new Ray[count];
    for (int i = 0; i < count; i++) {
      int to = closed ? (i + CHORD) % count : Math.min(count - 1, i + CHORD);
      chords[i] = Ray.of(0, 0, line.x(to) - line.x(i), line.y(to) - line.y(i));
    }
    // The points next to a corner are rounded off, so its chords keep clear of them.
    int reach = CHORD + 1;
    float[] cosines = new float[count];
    Arrays.fill(cosines, 1);
    for (int i = closed ? 0 : reach; i < (closed ? count : count - reach); i++) {
      cosines[i] = chords[Math.floorMod(i - reach, count)].cosine(chords[(i + 1) % count]);
    }
    int[] corners = new int[count];
    int found = 0;
    double flattest = Math.cos(LEAST_CORNER);
    for (int i = 0; i < count; i++) {
      if (cosines[i] < flattest && isLeast(cosines, i)) {
        double beside =
            turn(chords, i - reach - 2, i - reach, closed) + turn(chords, i + 1, i + 3, closed);
        // The chords beside are 2 points apart, and those of the corner 5.
        corners[found] = i;
        found += Math.acos(Math.max(-1, cosines[i])) > CORNER_RATIO * beside ? 1 : 0;
      }
    }
    return Arrays.copyOf(corners, found);
  }

  private static boolean isLeast(float[] values, int at) {
    for (int i = 1; i <= CHORD + 1; i++) {
      if (values[Math.floorMod(at - i, values.length)] <= values[at]
          || values[(at + i) % values.length] < values[at]) {
        return false;
      }
    }
    return true;
  }

  private static double turn(Ray[] chords, int from, int to, boolean closed) {
    if (!closed && (from < 0 || to + CHORD >= chords.length)) {
      return 0;
    }
    float cosine =
        chords[Math.floorMod(from, chords.length)].cosine(chords[Math.floorMod(to, chords.length)]);
    return Math.acos(Math.max(-1, Math.min(1, cosine)));
  }

  private static int segments(Polyline line, int[] corners, boolean closed, double blur) {
    int straight = 0;
    for (int i = closed ? 1 : 0; i <= corners.length; i++) {
      int from = i == 0 ? 0 : corners[i - 1] + 1;
      int to =
          i < corners.length ? corners[i] - 1 : line.size() - 1 + (closed ? corners[0] - 1 : 0);
      Scatter scatter = Scatter.of(line, from, to);
      double length = Math.sqrt(12 * scatter.most());
      straight += Math.sqrt(scatter.least()) < blur + LENGTH_TOLERANCE * length ? 1 : 0;
    }
    return straight;
  }

  /** Directions are doubled for their mean, so that opposite ones agree. */
  private static double orientation(Polyline line) {
    double cosines = 0;
    double sines = 0;
    for (int i = 1; i < line.size(); i++) {
      double dx = line.x(i) - line.x(i - 1);
      double up = line.y(i - 1) - line.y(i);
      cosines += dx * dx - up * up;
      sines += 2 * dx * up;
    }
    return (Math.toDegrees(Math.atan2(sines, cosines)) / 2 + 180) % 180;
  }

  private static double curvature(Polyline line) {
    int span = Math.min(2 * CHORD, (line.size() - 1) / 2);
    double sum = 0;
    int count = 0;
    for (int i = span; i + span < line.size(); i += CHORD) {
      // That of the circle through three points: twice the sine of an angle over the far side.
      Ray first = line.tangent(i, span);
      double sides = line.distance(i - span, i) * line.distance(i, i + span);
      sum += sides > 0 ? 2 * Math.abs(first.across(line.x(i - span), line.y(i - span))) / sides : 0;
      count++;
    }
    return sum / count;
  }
}
