package fiji.plugin.gestalt.curve.network;

import fiji.plugin.gestalt.curve.Feature;
import fiji.plugin.gestalt.curve.positon.BilinearSampler;
import fiji.plugin.gestalt.curve.positon.EventSpace;
import fiji.plugin.gestalt.geometry.Polyline;
import fiji.plugin.gestalt.stats.Quantile;
import java.util.Arrays;

/**
 * The mean of the slices across a curve, taken from the unsmoothed image.
 *
 * @param width in pixels: of a ridge at half its height, and of a step its height over its slope
 * @param contrast the height of a ridge over its two sides, or that of a step; 0 if it is none
 */
record Profile(float width, float contrast) {
  /** Samples to each side. At two for each pixel of the octave they reach past its widest ridge. */
  private static final int HALF = 16;

  /** A curve with fewer samples across its width is sampled again, twice as finely. */
  private static final int LEAST_SAMPLES = 5;

  /** More slices than this would add time, and little precision. */
  private static final int MOST_SLICES = 20;

  /** The samples from the middle to where a single slice is read beside a ridge. */
  private static final int SIDE = 6;

  /** The share of the slices that must show the curve. More drops lines with long gaps. */
  private static final double LEAST_COVER = 0.4;

  /** And their least number, which two or three spots in a row do not reach. */
  private static final int LEAST_SLICES = 5;

  /** The ground is this quantile of a side, which leaves out the curve and a neighbour or two. */
  private static final double GROUND = 0.7;

  /** The squared width, in pixels, that sampling and interpolation add to a thin line. */
  private static final float SAMPLING = 0.55f;

  static Profile of(Strand strand, EventSpace space, Feature feature) {
    float step = strand.pixel() / 2f;
    Profile profile = of(strand, space, feature, step);
    boolean coarse =
        feature != Feature.EDGES && strand.level() > 0 && profile.width < LEAST_SAMPLES * step;
    return coarse ? of(strand, space, feature, step / 2) : profile;
  }

  private static Profile of(Strand strand, EventSpace space, Feature feature, float step) {
    // A wide curve is read from an octave whose smoothing is still small beside it.
    BilinearSampler source =
        strand.level() < 3 ? space.sharp() : space.octave(strand.level() - 3).sampler();
    Polyline line = strand.line();
    int count = Math.min(MOST_SLICES, line.size());
    float[] mean = new float[2 * HALF + 1];
    int side = feature == Feature.EDGES ? SIDE / 2 : SIDE;
    float[] heights = new float[count];
    float[] slice = new float[mean.length];
    for (int i = 0; i < count; i++) {
      source.across(line.tangent((int) ((i + 0.5) * line.size() / count), 2), step, slice);
      for (int j = 0; j < mean.length; j++) {
        mean[j] += slice[j] * (-feature.sign() / count);
      }
      float right = slice[HALF - side];
      float left = slice[HALF + side];
      heights[i] =
          feature == Feature.EDGES
              ? left - right
              : feature.sign() * (left + right - 2 * slice[HALF]);
    }
    Profile sampled = feature == Feature.EDGES ? step(mean) : ridge(mean);
    float width = sampled.width * step;
    return new Profile(
        (float) Math.sqrt(Math.max(width * width - SAMPLING, 1)),
        isSpread(heights) ? sampled.contrast : 0);
  }

  /** False if a few slices hold all the contrast, as on a path from hot pixel to hot pixel. */
  private static boolean isSpread(float[] heights) {
    float mean = 0;
    for (float height : heights) {
      mean += height / heights.length;
    }
    int showing = 0;
    for (float height : heights) {
      showing += height > mean / 2 ? 1 : 0;
    }
    return showing >= Math.max(LEAST_SLICES, LEAST_COVER * heights.length);
  }

  /** Of a profile that peaks in the middle. */
  private static Profile ridge(float[] mean) {
    float peak = Math.max(mean[HALF], (mean[HALF - 1] + mean[HALF + 1]) / 2);
    float width = 0;
    float contrast = 0;
    for (int side = -1; side <= 1; side += 2) {
      float ground = quantile(mean, side, 1 - GROUND);
      float half = (peak + ground) / 2;
      int inner = HALF;
      while (Math.abs(inner + side - HALF) < HALF && mean[inner + side] > half) {
        inner += side;
      }
      float drop = mean[inner] - mean[inner + side];
      width +=
          Math.abs(inner - HALF)
              + (drop > 0 ? Math.max(0, Math.min(1, (mean[inner] - half) / drop)) : 0);
      contrast += (peak - ground) / 2;
    }
    return new Profile(width, contrast);
  }

  /** Of a profile that falls through the middle. */
  private static Profile step(float[] mean) {
    float contrast = quantile(mean, -1, GROUND) - quantile(mean, 1, 1 - GROUND);
    float slope = (mean[HALF - 1] - mean[HALF + 1]) / 2;
    // Where a ramp ends, as at the border, the slope falls to one side only.
    float beyond =
        Math.max(mean[0] - mean[HALF / 2], mean[HALF + HALF / 2] - mean[2 * HALF]) * 2 / HALF;
    boolean isStep = slope > 2 * beyond && slope * 2 * HALF > contrast;
    return isStep ? new Profile(contrast / slope, contrast) : new Profile(2 * HALF, 0);
  }

  private static float quantile(float[] mean, int side, double share) {
    int from = side < 0 ? 0 : HALF + 1;
    return Quantile.of(Arrays.copyOfRange(mean, from, from + HALF), HALF, share);
  }
}
