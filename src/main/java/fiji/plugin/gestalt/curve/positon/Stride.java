package fiji.plugin.gestalt.curve.positon;

import java.util.Arrays;
import java.util.stream.IntStream;

/** What a line positon of one heading tests at a time: whole units that make up a few pixels. */
final class Stride {
  /** Longer strides average more noise away, and follow bends worse. */
  private static final float LENGTH = 4.5f;

  /** How far from a ridge's centre its sides are read. With the smoothing, it sets the scale. */
  private static final float RIDGE_SIDE = 2.2f;

  /** The same for a step. */
  private static final double STEP_SIDE = 1.2;

  /** The turns of the fan in degrees. Finer ones add time only. The last is a corner. */
  private static final double[] TURNS = {18, 36, 54, 72, 90};

  private static final Stride[] ALL =
      IntStream.range(0, Heading.COUNT).mapToObj(Stride::new).toArray(Stride[]::new);

  /** A way in whole pixels. */
  record Offset(int x, int y) {
    int in(Octave octave) {
      return y * octave.stride() + x;
    }
  }

  private final int heading;
  private final int repeats;
  private final Offset[] pixels;
  private final Offset ridgeSide;
  private final Offset stepSide;
  private final int[] fan = new int[2 * TURNS.length];

  private Stride(int heading) {
    this.heading = heading;
    repeats = (int) Math.max(1, Math.round(LENGTH / Heading.length(heading)));
    pixels =
        new Offset[repeats * Math.max(Math.abs(Heading.x(heading)), Math.abs(Heading.y(heading)))];
    Arrays.setAll(pixels, i -> pixel((i + 1.0) / pixels.length));
    double angle = Heading.angle(heading);
    Arrays.setAll(
        fan, i -> Heading.nearest(angle + Math.toRadians(TURNS[i / 2]) * (i % 2 * 2 - 1)));
    ridgeSide = left(angle, RIDGE_SIDE);
    stepSide = left(angle, STEP_SIDE);
  }

  public static Stride of(int heading) {
    return ALL[heading];
  }

  int repeats() {
    return repeats;
  }

  /** The pixel that lies a share of the way to the end. */
  Offset pixel(double share) {
    return new Offset(
        (int) Math.rint(share * repeats * Heading.x(heading)),
        (int) Math.rint(share * repeats * Heading.y(heading)));
  }

  /** Those after the start, up to the end. */
  Offset[] pixels() {
    return pixels;
  }

  /** The way to the left side; the right one lies opposite. */
  Offset ridgeSide() {
    return ridgeSide;
  }

  Offset stepSide() {
    return stepSide;
  }

  /** The headings that a curve expects next, by growing turn, right and left in pairs. */
  public int[] fan() {
    return fan;
  }

  /** The pixel most nearly at a distance to the left. An error along the line matters little. */
  private static Offset left(double angle, double distance) {
    Offset best = new Offset(0, 0);
    double least = Double.POSITIVE_INFINITY;
    int reach = (int) Math.ceil(distance);
    for (int y = -reach; y <= reach; y++) {
      for (int x = -reach; x <= reach; x++) {
        double across = y * Math.cos(angle) - x * Math.sin(angle) - distance;
        double along = x * Math.cos(angle) + y * Math.sin(angle);
        double error = across * across + along * along / 5;
        if (error < least) {
          least = error;
          best = new Offset(x, y);
        }
      }
    }
    return best;
  }
}
