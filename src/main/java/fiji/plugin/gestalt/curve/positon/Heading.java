package fiji.plugin.gestalt.curve.positon;

import java.util.stream.IntStream;

/**
 * The 28 directions of a line positon and their opposites. Each is a repeating unit of whole
 * pixels. Headings number them from 0 to 55, once round the compass.
 */
final class Heading {
  static final int DIRECTIONS = 28;
  static final int COUNT = 2 * DIRECTIONS;

  /** The longest side of a unit. */
  static final int LONGEST = 7;

  private static final int[] X = IntStream.range(0, COUNT).map(Heading::unitX).toArray();
  private static final int[] Y = IntStream.range(0, COUNT).map(h -> X[(h + 14) % COUNT]).toArray();
  private static final double[] ANGLES =
      IntStream.range(0, COUNT).mapToDouble(h -> Math.atan2(Y[h], X[h])).toArray();

  private Heading() {}

  /** The heading of the source's direction d: 1 to 28, or negative for the opposite. */
  public static int of(int direction) {
    return direction > 0 ? direction - 1 : opposite(-direction - 1);
  }

  static int opposite(int heading) {
    return (heading + DIRECTIONS) % COUNT;
  }

  public static int x(int heading) {
    return X[heading];
  }

  public static int y(int heading) {
    return Y[heading];
  }

  public static double angle(int heading) {
    return ANGLES[heading];
  }

  static double length(int heading) {
    return Math.sqrt(X[heading] * X[heading] + Y[heading] * Y[heading]);
  }

  /** The angle between two headings, from 0 to pi. */
  static double turn(int from, int to) {
    return apart(ANGLES[from], ANGLES[to]);
  }

  static int nearest(double angle) {
    int best = 0;
    for (int heading = 1; heading < COUNT; heading++) {
      best = apart(angle, ANGLES[heading]) < apart(angle, ANGLES[best]) ? heading : best;
    }
    return best;
  }

  private static double apart(double first, double second) {
    double difference = first - second;
    return Math.abs(difference - 2 * Math.PI * Math.rint(difference / (2 * Math.PI)));
  }

  private static int unitX(int heading) {
    int direction = heading % DIRECTIONS + 1;
    int fromUpright = DIRECTIONS / 2 - direction;
    int x =
        direction == DIRECTIONS
            ? -1
            : Integer.signum(fromUpright) * Math.max(1, Math.abs(fromUpright) - LONGEST + 1);
    return heading < DIRECTIONS ? x : -x;
  }
}
