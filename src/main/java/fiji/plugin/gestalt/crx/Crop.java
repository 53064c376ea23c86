package fiji.plugin.gestalt.crx;

import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.measure.Shapes;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * The pixels of an object around its centre, with lengths in pixels. A volume is seen from above.
 */
final class Crop {
  /** What the outline alone is worth beside the brightness inside it. */
  private static final float OUTLINE_VALUE = 0.25f;

  /** The finest angular detail that sets a pose: enough for a star of six. */
  private static final int HARMONICS = 6;

  private static final int ANGLES = 120;

  /** The most directions that are tried. Each costs a comparison with every network. */
  private static final int MOST_POSES = 4;

  private final float[] xs;
  private final float[] ys;
  private final float[] values;

  /** An object's shape alone. */
  public Crop(Shapes shapes, int shape) {
    Grid grid = shapes.grid().inPixels();
    int from = shapes.first()[shape];
    int to = shapes.first()[shape + 1];
    xs =
        new float
            [IntStream.range(from, to).map(run -> shapes.ends()[run] - shapes.starts()[run]).sum()];
    ys = new float[xs.length];
    values = new float[xs.length];
    int count = 0;
    for (int run = from; run < to; run++) {
      for (int x = shapes.starts()[run]; x < shapes.ends()[run]; x++) {
        xs[count] = (float) (x * grid.pixelWidth());
        ys[count++] = (float) (shapes.rows()[run] % grid.height() * grid.pixelHeight());
      }
    }
    centre(xs);
    centre(ys);
    Arrays.fill(values, 1);
  }

  /** With its contrast to a background, be it bright or dark. */
  public static Crop of(Shapes shapes, int shape, Field image, float background) {
    Crop crop = new Crop(shapes, shape);
    float[] values = crop.values;
    int count = 0;
    double sum = 0;
    for (int run = shapes.first()[shape]; run < shapes.first()[shape + 1]; run++) {
      for (int x = shapes.starts()[run]; x < shapes.ends()[run]; x++) {
        values[count] = image.values()[shapes.rows()[run] * image.grid().width() + x] - background;
        sum += values[count++];
      }
    }
    for (int i = 0; i < count; i++) {
      values[i] = OUTLINE_VALUE + (sum == 0 ? 0 : (float) Math.max(0, values[i] * count / sum));
    }
    return crop;
  }

  /** From the centre to just past the farthest pixel. */
  public double reach() {
    double most = 0;
    for (int i = 0; i < xs.length; i++) {
      most = Math.max(most, xs[i] * xs[i] + ys[i] * ys[i]);
    }
    return Math.sqrt(most) + 1;
  }

  /**
   * Turned so that each of the directions in which it reaches farthest lies along x.
   *
   * @param cell the pixels in a step of the lattice, at least 1
   */
  public Input toInput(NeuronLattice lattice, double cell, int layers) {
    double[] profile = profile();
    return new Input(
        IntStream.range(0, ANGLES)
            .filter(i -> isPeak(profile, i))
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -profile[i]))
            .limit(MOST_POSES)
            .map(
                i ->
                    LayerSignal.of(
                        lattice, turned(lattice, cell, 2 * Math.PI * i / ANGLES), layers))
            .toList());
  }

  private static boolean isPeak(double[] profile, int i) {
    return profile[i] >= profile[(i + 1) % ANGLES]
        && profile[i] >= profile[(i + ANGLES - 1) % ANGLES];
  }

  /** The moment of the object in each direction, as a smooth series. */
  private double[] profile() {
    double[] cosines = new double[HARMONICS + 1];
    double[] sines = new double[HARMONICS + 1];
    for (int i = 0; i < xs.length; i++) {
      double distance = Math.sqrt(xs[i] * xs[i] + ys[i] * ys[i]);
      double real = values[i] * distance;
      double imaginary = 0;
      for (int order = 1; distance > 0 && order <= HARMONICS; order++) {
        double turned = (real * xs[i] - imaginary * ys[i]) / distance;
        imaginary = (real * ys[i] + imaginary * xs[i]) / distance;
        real = turned;
        cosines[order] += real;
        sines[order] += imaginary;
      }
    }
    double[] profile = new double[ANGLES];
    for (int order = 1; order <= HARMONICS; order++) {
      double taper = 1 - order / (HARMONICS + 1.0);
      double step = 2 * Math.PI * order / ANGLES;
      double cosine = Math.cos(step);
      double sine = Math.sin(step);
      double real = taper * cosines[order];
      double imaginary = taper * sines[order];
      for (int i = 0; i < ANGLES; i++) {
        profile[i] += real;
        double turned = real * cosine + imaginary * sine;
        imaginary = imaginary * cosine - real * sine;
        real = turned;
      }
    }
    return profile;
  }

  /** Each pixel is shared among the four nearest neurons, and the highest of those gets 1. */
  private float[] turned(NeuronLattice lattice, double cell, double angle) {
    int side = lattice.width();
    float[] sums = new float[side * side];
    double cosine = Math.cos(angle) / cell;
    double sine = Math.sin(angle) / cell;
    float most = Float.MIN_NORMAL;
    for (int i = 0; i < xs.length; i++) {
      double x = xs[i] * cosine + ys[i] * sine + (side - 1) / 2.0;
      double y = ys[i] * cosine - xs[i] * sine + (side - 1) / 2.0;
      for (int corner = 0; corner < 4; corner++) {
        int column = (int) Math.floor(x) + corner % 2;
        int row = (int) Math.floor(y) + corner / 2;
        if (column >= 0 && column < side && row >= 0 && row < side) {
          sums[row * side + column] +=
              (float) (values[i] * (1 - Math.abs(x - column)) * (1 - Math.abs(y - row)));
          most = Math.max(most, sums[row * side + column]);
        }
      }
    }
    for (int i = 0; i < sums.length; i++) {
      sums[i] /= most;
    }
    return sums;
  }

  private static void centre(float[] places) {
    double mean = IntStream.range(0, places.length).mapToDouble(i -> places[i]).average().orElse(0);
    for (int i = 0; i < places.length; i++) {
      places[i] -= (float) mean;
    }
  }
}
