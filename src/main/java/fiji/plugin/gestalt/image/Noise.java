package fiji.plugin.gestalt.image;

import fiji.plugin.gestalt.stats.Quantile;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The noise floor and the useful range of an image. Every filter is stated against these, which is
 * why gain, offset and bit depth do not matter.
 *
 * @param spread the standard deviation of white noise that is as strong as the image's noise
 * @param step the smallest step between grey values, which bounds the spikes of sparse photons
 * @param low the darkest value sampled
 * @param high the brightest value sampled
 */
public record Noise(double spread, double step, float low, float high) {
  /** Patches sampled: enough for the spread to be within about 2%. */
  private static final int SAMPLES = 12_000;

  /** A residual beyond this many standard deviations is structure. */
  private static final double CLIP = 3;

  /** Blurred or compressed noise is stronger at a longer range, but fine texture must not count. */
  private static final double MOST_CORRELATION = 3;

  /** With fewer lone spikes than this share of the pixels, an image is drawn and not recorded. */
  private static final double LEAST_SPIKE_SHARE = 0.001;

  /** In a drawn image, differences under this share of the range count as noise. */
  private static final double DRAWN_STEP = 0.005;

  /** Samples a field that may have gaps. */
  public static Noise of(Field field) {
    Extent all =
        Workers.mapRows(field.grid(), (from, to) -> Extent.ofRows(field, from, to)).stream()
            .reduce(Extent::and)
            .orElseThrow();
    float low = all.low;
    float high = all.high;
    int present = all.present;
    if (!(high > low)) {
      return new Noise(0, 0, present == 0 ? 0 : low, present == 0 ? 0 : low);
    }
    Sampler sampler = new Sampler(field, Math.max(1, present / SAMPLES));
    double step = sampler.step(DRAWN_STEP * (high - low));
    double near = clippedSpread(sampler.residuals(1), step);
    double far = Math.min(clippedSpread(sampler.residuals(2), step), MOST_CORRELATION * near);
    // Rounding to the step is noise too, as is the rounding of a float.
    double floor = Math.max(step / Math.sqrt(12), Math.ulp(Math.max(high, -low)));
    return new Noise(Math.max(Math.max(near, far), floor), step, low, high);
  }

  /** True for an image of one value, or of gaps alone. */
  public boolean constant() {
    return high == low;
  }

  /**
   * The height that smoothed noise exceeds as rarely as a Gaussian exceeds {@code deviations}.
   *
   * @param gain the factor by which the smoothing scales the spread of white noise
   */
  public double ceiling(double deviations, double gain) {
    // The second term is the heavier tail of counted photons.
    return deviations * gain * (spread + deviations * gain * step / 3);
  }

  /** The root mean square of the sizes that are not outliers, starting from their median. */
  private static double clippedSpread(float[] sizes, double step) {
    if (sizes.length == 0) {
      return 0;
    }
    double spread = Quantile.of(sizes, sizes.length, 0.5) / 0.6745;
    for (int round = 0; round < 3; round++) {
      double squares = 0;
      int count = 0;
      for (float size : sizes) {
        if (size <= CLIP * spread + step) {
          squares += (double) size * size;
          count++;
        }
      }
      spread = Math.sqrt(squares / count);
    }
    return spread;
  }

  /** The least and greatest of the values that are not gaps, and their number. */
  private record Extent(float low, float high, int present) {
    /** Whole rows are folded, which is quick, unless a gap spoils that. */
    static Extent ofRows(Field field, int fromRow, int toRow) {
      int width = field.grid().width();
      Pixels.RowReader reader = field.reader();
      float[] row = new float[width];
      reader.read(fromRow, row);
      float[] lows = row.clone();
      float[] highs = row.clone();
      for (int y = fromRow + 1; y < toRow; y++) {
        reader.read(y, row);
        RowJoin.LEAST.apply(lows, row);
        RowJoin.MOST.apply(highs, row);
      }
      Extent least = of(lows, 0, width);
      return least.present == width
          ? new Extent(least.low, of(highs, 0, width).high, width * (toRow - fromRow))
          : of(field.values(), fromRow * width, toRow * width);
    }

    private static Extent of(float[] values, int from, int to) {
      float low = Float.POSITIVE_INFINITY;
      float high = Float.NEGATIVE_INFINITY;
      int gaps = 0;
      for (int i = from; i < to; i++) {
        float value = values[i];
        if (!(value >= low && value <= high)) {
          low = value < low ? value : low;
          high = value > high ? value : high;
          gaps += Float.isNaN(value) ? 1 : 0;
        }
      }
      return new Extent(low, high, to - from - gaps);
    }

    Extent and(Extent other) {
      return new Extent(
          Math.min(low, other.low), Math.max(high, other.high), present + other.present);
    }
  }

  /** Visits a lattice of pixels that is the same for an image and for its transpose. */
  private static final class Sampler {
    private final float[] values;
    private final int width;
    private final int[] positions;

    /** The way to the second axis of a patch; an image one pixel thin is read as one line. */
    private final int down;

    Sampler(Field field, int pixelsPerSample) {
      Grid grid = field.grid();
      values = field.values();
      width = grid.width();
      boolean thin = Math.min(width, grid.height()) < 4;
      down = thin ? 4 : width;
      // An odd stride keeps out of step with the blocks of a JPEG.
      int stride = (int) Math.sqrt(pixelsPerSample) | 1;
      IntStream.Builder found = IntStream.builder();
      for (int i = 0; thin && i + 15 < values.length; i += stride * stride) {
        found.add(i);
      }
      for (int row = 0; !thin && row < grid.rows(); row++) {
        int y = row % grid.height();
        for (int x = 0; y % stride == 0 && y + 3 < grid.height() && x + 3 < width; x += stride) {
          found.add(row * width + x);
        }
      }
      positions = found.build().toArray();
    }

    /** The checkerboard residual of four blocks, which no ramp and no upright edge excites. */
    float[] residuals(int block) {
      float[] sizes = new float[positions.length];
      int count = 0;
      for (int at : positions) {
        float residual = 0;
        for (int i = 0; i < block * block; i++) {
          int corner = at + i % block + i / block * down;
          int below = corner + block * down;
          residual +=
              (values[corner] - values[corner + block]) - (values[below] - values[below + block]);
        }
        if (!Float.isNaN(residual)) {
          sizes[count++] = Math.abs(residual) / (2 * block);
        }
      }
      return Arrays.copyOf(sizes, count);
    }

    /** The smallest lone spike, or {@code drawnStep} where there are next to none. */
    double step(double drawnStep) {
      double smallest = Double.POSITIVE_INFINITY;
      int spikes = 0;
      int seen = 0;
      for (int corner : positions) {
        int at = corner + 1 + down;
        float across = Math.max(values[at - 1], values[at + 1]);
        float spike = values[at] - Math.max(across, Math.max(values[at - down], values[at + down]));
        seen += Float.isNaN(spike) ? 0 : 1;

        if (spike > 0) {
          spikes++;
          smallest = Math.min(smallest, spike);
        }
      }
      return spikes > LEAST_SPIKE_SHARE * seen + 2 ? smallest : drawnStep;
    }
  }
}
