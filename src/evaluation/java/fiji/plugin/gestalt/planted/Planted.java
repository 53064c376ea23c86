package fiji.plugin.gestalt.planted;

import fiji.plugin.gestalt.pattern.PatternType;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** One input for each type of pattern, with normal noise on a level of 100. */
public final class Planted {
  public static final int LENGTH = 256;
  public static final int SIDE = 48;
  public static final int FIELD = 400;
  public static final int OBJECTS = 300;

  /** The noise, and how far most patterns reach to either side of the level. */
  private static final double NOISE = 5;

  private static final double REACH = 20;

  private Planted() {}

  /** Empty for a type that has no detector on profiles. */
  public static double[] profile(PatternType type, Random random) {
    int place = random.nextInt(50, 90);
    double[] shape =
        switch (type) {
          case CLUSTERED ->
              line(i -> i % 80 > 60 - place / 10 && i % 80 < 76 && i % 4 == 0 ? 3 : 0);
          case REGULAR -> line(i -> (i + place) % 24 < 2 ? 3 : 0);
          case PROPORTION -> blocks(random);
          default -> shared(type, 1, LENGTH, random);
        };
    return noisy(shape, random);
  }

  /** Empty for a type that has no detector on regions. */
  public static double[] region(PatternType type, Random random) {
    return noisy(shared(type, SIDE, SIDE, random), random);
  }

  /** Places in a square field, with a twentieth of them at random; empty for other types. */
  public static double[][] arrangement(PatternType type, Random random) {
    double[][] centres = {
      random.doubles(12, 0.1, 0.9).toArray(), random.doubles(12, 0.1, 0.9).toArray()
    };
    double[][] places = new double[2][OBJECTS];
    for (int i = 0; i < OBJECTS; ) {
      double x = random.nextDouble();
      double y = random.nextDouble();
      double[] place =
          switch (type) {
            case CLUSTERED -> near(centres[0][i % 12], centres[1][i % 12], 0.015, random);
            case SPACING -> near((i % 17 + 0.5) / 17, (i / 17 + 0.5) / 18, 0.007, random);
            case REGULAR ->
                near(
                    (i % 30 + centres[0][i / 30]) / 30,
                    (i / 30 + centres[1][i / 30] / 2) / 10,
                    0.001,
                    random);
            case SYMMETRIC ->
                i % 2 == 0
                    ? new double[] {x, y}
                    : near(1 - places[0][i - 1] / FIELD, places[1][i - 1] / FIELD, 0.002, random);
            default -> new double[] {x, y};
          };
      double density = density(type, x, y);
      if (Double.isNaN(density)) {
        return new double[0][];
      }
      boolean stray = i % 20 == 19;
      if (stray || random.nextDouble() < density) {
        places[0][i] = FIELD * Math.max(0, Math.min(0.999, stray ? x : place[0]));
        places[1][i++] = FIELD * Math.max(0, Math.min(0.999, stray ? y : place[1]));
      }
    }
    return places;
  }

  private static double density(PatternType type, double x, double y) {
    return switch (type) {
      case CLUSTERED, SPACING, REGULAR, SYMMETRIC -> 1;
      case DENSE -> Math.hypot(x - 0.35, y - 0.6) < 0.2 ? 1 : 0.2;
      case SPARSE -> Math.hypot(x - 0.4, y - 0.6) < 0.3 ? 0 : 1;
      case INCREASING -> x * x;
      case DECREASING -> (1 - x) * (1 - x);
      case EDGE -> y < 0.3 ? 1 : 0.1;
      default -> Double.NaN;
    };
  }

  private static double[] near(double x, double y, double spread, Random random) {
    return new double[] {x + spread * random.nextGaussian(), y + spread * random.nextGaussian()};
  }

  /** In units of the reach. Uniform, contrast and smooth are defined by their size beside noise. */
  private static double[] shared(PatternType type, int height, int width, Random random) {
    double place = random.nextDouble(0.25, 0.38);
    double period = random.nextDouble(7, 11);
    double[] white =
        DoubleStream.generate(random::nextGaussian).limit(width * height + 1L).toArray();
    int spike = random.nextInt(width * height);
    double[] shape = new double[width * height];
    for (int i = 0; i < shape.length; i++) {
      int column = i % width;
      int row = i / width;
      double x = (column + 0.5) / width;
      double off = Math.hypot(x - place, Math.min(1, height - 1) * ((row + 0.5) / height - 0.35));
      double wave = Math.sin(2 * Math.PI * column / period + 50 * place);
      shape[i] =
          switch (type) {
            case ALTERNATING -> wave;
            case INCREASING -> 3 * x - 1.5;
            case DECREASING -> 3 * Math.exp(-4 * x) - 1;
            case EDGE -> sign(x >= place);
            case ON_CENTRE, OFF_CENTRE -> disc(off) * sign(type == PatternType.ON_CENTRE);
            case UNIFORM -> 0;
            case CONTRAST -> 4.5 * sign(white[column / 8 + row / 8 * 6] > 0);
            case SMOOTH -> 3 * Math.sin(11 * x + 50 * place + 5.0 * row / height);
            case ROUGH ->
                Math.abs(white[i]) * sign((column + row + (int) (white[i / 16] * 2)) % 2 == 0);
            case COMPOUND -> wave + 2.4 * x;
            case UNUSUAL -> 2 + 2 * sign(i == spike);
            case SYMMETRIC -> white[row / 3 * width + Math.min(column, width - 1 - column) / 3];
            default -> Double.NaN;
          };
    }
    return type == PatternType.FRACTAL ? fractal(height, width, random) : shape;
  }

  private static int sign(boolean high) {
    return high ? 1 : -1;
  }

  private static int disc(double offCentre) {
    return offCentre > 0.15 ? 0 : 2;
  }

  /** Sine waves of random phase, with as much power in each octave. */
  private static double[] fractal(int height, int width, Random random) {
    double[] shape = new double[width * height];
    for (int wave = 0; wave < 400; wave++) {
      double frequency =
          2 * Math.PI * Math.pow(width * (height == 1 ? 0.5 : 0.7), random.nextDouble()) / width;
      double angle = height == 1 ? 0 : random.nextDouble(Math.PI);
      double phase = random.nextDouble(2 * Math.PI);
      for (int i = 0; i < shape.length; i++) {
        int row = i / width;
        shape[i] +=
            0.07
                * Math.sin(
                    frequency * (i % width * Math.cos(angle) + row * Math.sin(angle)) + phase);
      }
    }
    return shape;
  }

  /** Each high stretch is followed by a low one of twice its length. */
  private static double[] blocks(Random random) {
    double[] shape = new double[LENGTH];
    for (int at = 4; at < LENGTH; ) {
      int length = random.nextInt(4, 16);
      Arrays.fill(shape, at, Math.min(LENGTH, at + length), 2);
      at += 3 * length;
    }
    return shape;
  }

  private static double[] line(IntToDoubleFunction value) {
    return IntStream.range(0, LENGTH).mapToDouble(value).toArray();
  }

  private static double[] noisy(double[] shape, Random random) {
    return Arrays.stream(shape)
        .filter(Double::isFinite)
        .map(value -> 100 + REACH * value + NOISE * random.nextGaussian())
        .toArray();
  }
}
