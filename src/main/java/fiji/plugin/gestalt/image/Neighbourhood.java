package fiji.plugin.gestalt.image;

import java.util.function.IntFunction;

/**
 * Separable filters over a range given in the grid's units. Beyond the border the image is
 * mirrored. The input must have no gaps.
 */
public final class Neighbourhood {
  /** A Gaussian is cut off at this many standard deviations. */
  private static final double GAUSSIAN_REACH = 2.5;

  private Neighbourhood() {}

  /** Folds the two rows that lie {@code distance} before and after the centre into the total. */
  private interface Fold {
    int radius();

    void start(float[] total, float[] centre);

    void add(float[] total, float[] before, float[] after, int distance);
  }

  private record Weighted(float[] weights) implements Fold {
    @Override
    public int radius() {
      return weights.length - 1;
    }

    @Override
    public void start(float[] total, float[] centre) {
      float weight = weights[0];
      for (int x = 0; x < total.length; x++) {
        total[x] = weight * centre[x];
      }
    }

    @Override
    public void add(float[] total, float[] before, float[] after, int distance) {
      float weight = weights[distance];
      for (int x = 0; x < total.length; x++) {
        total[x] += weight * (before[x] + after[x]);
      }
    }
  }

  private record Extreme(int radius, RowJoin join) implements Fold {
    @Override
    public void start(float[] total, float[] centre) {
      System.arraycopy(centre, 0, total, 0, total.length);
    }

    @Override
    public void add(float[] total, float[] before, float[] after, int distance) {
      join.apply(total, before);
      join.apply(total, after);
    }
  }

  public static Pixels gaussian(Pixels source, double sigma) {
    return apply(source, axis -> new Weighted(weights(source.grid(), axis, sigma)));
  }

  /** The same within a window, for which little outside it is read. */
  public static Pixels gaussian(Field source, double sigma, Window window) {
    int reach =
        Math.max(
            source.grid().steps(0, GAUSSIAN_REACH * sigma),
            source.grid().steps(1, GAUSSIAN_REACH * sigma));
    Window wider = window.grown(reach, Window.of(source.grid()));
    return gaussian(source.cropped(wider), sigma).cropped(window.within(wider));
  }

  /** The factor by which {@link #gaussian} scales the spread of white noise. */
  public static double noiseGain(Grid grid, double sigma) {
    double variance = 1;
    for (int axis = 0; axis < 3; axis++) {
      float[] weights = weights(grid, axis, sigma);
      double squares = weights[0] * weights[0];
      for (int i = 1; i < weights.length; i++) {
        squares += 2 * weights[i] * weights[i];
      }
      variance *= squares;
    }
    return Math.sqrt(variance);
  }

  /** The least value in a box that reaches {@code range} to each side. */
  public static Pixels least(Pixels source, double range) {
    return apply(source, axis -> new Extreme(source.grid().steps(axis, range), RowJoin.LEAST));
  }

  /** The greatest value in a box that reaches {@code range} to each side. */
  public static Pixels most(Pixels source, double range) {
    return apply(source, axis -> new Extreme(source.grid().steps(axis, range), RowJoin.MOST));
  }

  private static float[] weights(Grid grid, int axis, double sigma) {
    float[] weights = new float[grid.steps(axis, GAUSSIAN_REACH * sigma) + 1];
    weights[0] = 1;
    float total = 1;
    for (int i = 1; i < weights.length; i++) {
      double distance = i * grid.spacing(axis) / sigma;
      weights[i] = (float) Math.exp(-distance * distance / 2);
      total += 2 * weights[i];
    }
    for (int i = 0; i < weights.length; i++) {
      weights[i] /= total;
    }
    return weights;
  }

  private static Pixels apply(Pixels source, IntFunction<Fold> folds) {
    Fold alongZ = folds.apply(2);
    // A window along z would compute each row of a lazy source many times.
    Pixels planes =
        alongZ.radius() == 0
            ? source
            : alongZ(source instanceof Field field ? field : Field.copyOf(source), alongZ);
    return alongX(alongY(planes, folds.apply(1)), folds.apply(0));
  }

  private static Pixels alongX(Pixels source, Fold fold) {
    int width = source.grid().width();
    int radius = fold.radius();
    return Pixels.of(
        source.grid(),
        false,
        () -> {
          Pixels.RowReader reader = source.reader();
          float[] padded = new float[width + 2 * radius];
          float[] before = new float[width];
          float[] after = new float[width];
          return (row, into) -> {
            reader.read(row, before);
            System.arraycopy(before, 0, padded, radius, width);
            for (int i = 0; i < radius; i++) {
              padded[radius - 1 - i] = before[i];
              padded[radius + width + i] = before[width - 1 - i];
            }
            fold.start(into, before);
            for (int distance = 1; distance <= radius; distance++) {
              System.arraycopy(padded, radius - distance, before, 0, width);
              System.arraycopy(padded, radius + distance, after, 0, width);
              fold.add(into, before, after, distance);
            }
          };
        });
  }

  private static Pixels alongY(Pixels source, Fold fold) {
    int height = source.grid().height();
    return Pixels.of(
        source.grid(),
        false,
        () -> {
          RowCache rows = new RowCache(source, 2 * fold.radius() + 1);
          return (row, into) -> {
            int y = row % height;
            fold.start(into, rows.get(row));
            for (int distance = 1; distance <= fold.radius(); distance++) {
              float[] before = rows.get(row - y + mirror(y - distance, height));
              float[] after = rows.get(row - y + mirror(y + distance, height));
              fold.add(into, before, after, distance);
            }
          };
        });
  }

  private static Pixels alongZ(Field source, Fold fold) {
    Grid grid = source.grid();
    return Pixels.of(
        grid,
        false,
        () -> {
          Pixels.RowReader reader = source.reader();
          float[] before = new float[grid.width()];
          float[] after = new float[grid.width()];
          return (row, into) -> {
            int y = row % grid.height();
            int z = row / grid.height();
            reader.read(row, before);
            fold.start(into, before);
            for (int distance = 1; distance <= fold.radius(); distance++) {
              reader.read(y + grid.height() * mirror(z - distance, grid.depth()), before);
              reader.read(y + grid.height() * mirror(z + distance, grid.depth()), after);
              fold.add(into, before, after, distance);
            }
          };
        });
  }

  private static int mirror(int position, int extent) {
    return position < 0 ? -1 - position : position >= extent ? 2 * extent - 1 - position : position;
  }
}
