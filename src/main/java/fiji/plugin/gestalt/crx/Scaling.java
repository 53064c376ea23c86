package fiji.plugin.gestalt.crx;

import fiji.plugin.gestalt.image.Digitized;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Neighbourhood;
import fiji.plugin.gestalt.image.Resampling;
import fiji.plugin.gestalt.image.RowJoin;
import fiji.plugin.gestalt.segment.Background;
import fiji.plugin.gestalt.stats.Quantile;
import java.util.function.IntFunction;

/** Turns frames into the values that chained neurons take, free of gain, offset and bleaching. */
final class Scaling {
  /** Smoothing, in pixels. More is safer from noise and widens thin lines. */
  private static final double SMOOTHING = 0.8;

  /** How far the peak is looked for, in pixels. More loses dim things beside bright ones. */
  private static final double PEAK_RANGE = 4;

  /**
   * The share of the peak at which a neuron is active: under a half, as it must be so nearly
   * always.
   */
  private static final float OUTLINE = 0.45f;

  /** Where nothing nearby is lower than this share of the peak, all is inside one structure. */
  private static final float INSIDE = 0.15f;

  /** Deviations of the noise. It can be lenient, since the networks pass no chance activity. */
  private static final double NOISE_MARGIN = 3;

  /** Heights under this share of the frame's highest are left over from uneven light. */
  private static final float FAINTEST = 0.04f;

  /** The range of the background as a share of the frame's side, and its least, in pixels. */
  private static final double BACKGROUND_SHARE = 0.1;

  private static final double LEAST_BACKGROUND_RANGE = 27;

  /** The share of a frame that counts as blank when frames are compared as wholes. */
  private static final double BLANK_SHARE = 0.4;

  private Scaling() {}

  /** Whether the things in some frames are darker than their surround. */
  public static boolean isDark(IntFunction<Digitized> frames, int count) {
    double skew = 0;
    Field sum = null;
    for (int i = 0; i < count; i++) {
      Field frame = frames.apply(i).field();
      skew += skew(frame) / count;
      sum = sum == null ? frame : Field.copyOf(sum.with(frame, RowJoin.PLUS));
    }
    return sum != null && skew + skew(sum) < 0;
  }

  /** Above 0 where a pixel stands out from the background and reaches half the peak nearby. */
  public static Field activity(Digitized frame) {
    Grid grid = frame.grid();
    Grid planes = grid.withPixelDepth(Float.MAX_VALUE);
    Grid half = Resampling.coarser(planes, 2);
    Field height = Field.copyOf(Neighbourhood.gaussian(frame.field().on(planes), SMOOTHING));
    Field broad = Resampling.shrink(height, half);
    Field background =
        Background.of(
            Resampling.shrink(broad, Resampling.coarser(half, 4)), backgroundRange(grid), true);
    broad.set(broad.with(Resampling.extend(background, half), RowJoin.MINUS));
    float[] peaks = Field.copyOf(Neighbourhood.most(broad, PEAK_RANGE)).values();
    float[] troughs = Field.copyOf(Neighbourhood.least(broad, PEAK_RANGE)).values();
    float[] sample = new Field(half, peaks).sample();
    float floor =
        (float)
            Math.max(
                frame.noise().ceiling(NOISE_MARGIN, Neighbourhood.noiseGain(planes, SMOOTHING)),
                FAINTEST * Quantile.of(sample, sample.length, 0.99));
    for (int i = 0; i < peaks.length; i++) {
      peaks[i] = Math.max(floor, (troughs[i] > INSIDE * peaks[i] ? INSIDE : OUTLINE) * peaks[i]);
    }
    Field outline = new Field(half, peaks);
    height.set(
        height
            .with(Resampling.extend(background, planes), RowJoin.MINUS)
            .with(Resampling.enlarge(outline, planes), RowJoin.MINUS));
    return Field.copyOf(frame.present().masking(height.on(grid)).map(Scaling::toSigns));
  }

  /** The frame on a planar lattice, from its blank part at 0 to its highest at 1. */
  public static float[] values(Digitized frame, Grid lattice) {
    Grid projection =
        new Grid(
            lattice.width(),
            lattice.height(),
            1,
            lattice.pixelWidth(),
            lattice.pixelHeight(),
            frame.grid().depth() * frame.grid().pixelDepth());
    float[] values = Resampling.shrink(frame.field(), projection).values();
    float[] shares =
        Resampling.shrink(frame.present().on(frame.grid()).toPixels(), projection).values();
    float[] present = new float[values.length];
    int count = 0;
    for (int i = 0; i < values.length; i++) {
      present[count] = values[i];
      count += shares[i] > 0 ? 1 : 0;
    }
    float low = count == 0 ? 0 : Quantile.of(present, count, BLANK_SHARE);
    float high = count == 0 ? 0 : Quantile.of(present, count, 1);
    if (count > 0 && high == low) {
      // Most of the frame is saturated.
      low = Quantile.of(present, count, 0);
    }
    for (int i = 0; i < values.length; i++) {
      values[i] = high > low && shares[i] > 0 ? (values[i] - low) / (high - low) : 0;
    }
    return values;
  }

  private static void toSigns(float[] row) {
    for (int x = 0; x < row.length; x++) {
      row[x] = row[x] > 0 ? 1 : -1;
    }
  }

  private static double backgroundRange(Grid grid) {
    return Math.max(
        LEAST_BACKGROUND_RANGE, BACKGROUND_SHARE * Math.min(grid.width(), grid.height()));
  }

  /** The third moment of a frame about its surround, in deviations. */
  private static double skew(Field frame) {
    Grid grid = frame.grid();
    Field surround = Resampling.shrink(frame, Resampling.coarser(grid, 2 * backgroundRange(grid)));
    Field rest = Field.copyOf(frame.with(Resampling.extend(surround, grid), RowJoin.MINUS));
    double mean = rest.mean();
    double squares = 0;
    double cubes = 0;
    for (float value : rest.values()) {
      double deviation = value - mean;
      squares += deviation * deviation;
      cubes += deviation * deviation * deviation;
    }
    return squares > 0 ? cubes / squares / Math.sqrt(squares / grid.size()) : 0;
  }
}
