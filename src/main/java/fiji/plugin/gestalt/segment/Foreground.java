package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.blob.Components;
import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.image.Digitized;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Neighbourhood;
import fiji.plugin.gestalt.image.Noise;
import fiji.plugin.gestalt.image.Resampling;
import fiji.plugin.gestalt.image.RowJoin;

/**
 * The blobs of pixels that match the peak nearby better than they match the background.
 *
 * @param height the smoothed image above its background
 * @param peak the greatest height nearby, on a coarse grid
 * @param mask label 1 on the blobs, with their small holes closed
 */
record Foreground(Field height, Field peak, Labels mask) {
  /** Smoothing before the outline is drawn, in radii: more closes the seams between objects. */
  private static final double SMOOTHING = 0.042;

  /** The least smoothing, in pixels. */
  private static final double LEAST_SMOOTHING = 0.55;

  /** Noisy images are smoothed until objects stand this many deviations high. */
  private static final double WANTED_CLARITY = 18;

  /** Smoothing before the peak is taken, in radii: more ignores speckles but dims small objects. */
  private static final double PEAK_SMOOTHING = 0.45;

  /** How far the peak is looked for, in radii: more loses dim objects beside bright ones. */
  private static final double PEAK_RANGE = 0.55;

  /** The share of the peak at which the outline lies. */
  private static final double OUTLINE_HEIGHT = 0.33;

  /** The share of the pixel's own surround added to that, which opens the seams in a clump. */
  private static final double SURROUND_HEIGHT = 0.35;

  /** Half the side of the square, in radii, that fits into no clump and so sees the background. */
  private static final double BACKGROUND_RANGE = 3.1;

  /**
   * The least range of the background, in pixels, so that large objects can outgrow a bad guess.
   */
  private static final double LEAST_BACKGROUND_RANGE = 27;

  /** A peak must stand this many deviations of its noise above the background. */
  private static final double NOISE_MARGIN = 10;

  /** No outline lies lower than this many deviations of the noise that smoothing leaves. */
  private static final double OUTLINE_MARGIN = 2.6;

  /** Holes up to this share of a typical object are its texture, such as nucleoli. */
  private static final double LARGEST_HOLE = 0.26;

  /** Cells of the coarse grid in a radius. */
  private static final double CELLS_PER_RADIUS = 3;

  static Foreground of(Digitized image, Expectation expected, boolean darkThings) {
    Grid grid = image.grid();
    double radius = expected.radius();
    double sigma = smoothing(image, expected);
    Field height = Field.copyOf(Neighbourhood.gaussian(image.field(), sigma));

    // The peak is smoothed within planes only, since an object may be a single slice thick.
    Grid planes = grid.withPixelDepth(Float.MAX_VALUE);
    Grid coarsePlanes = Resampling.coarser(planes, radius / CELLS_PER_RADIUS);
    Grid coarse = coarsePlanes.withPixelDepth(grid.pixelDepth());
    double peakSigma = PEAK_SMOOTHING * radius;
    Field broad =
        Field.copyOf(
            Neighbourhood.gaussian(Resampling.shrink(height.on(planes), coarsePlanes), peakSigma)
                .on(coarse));
    Field background =
        Background.of(
            broad, Math.max(LEAST_BACKGROUND_RANGE, BACKGROUND_RANGE * radius), darkThings);
    height.set(height.with(Resampling.extend(background, grid), RowJoin.MINUS));
    broad.set(broad.with(Resampling.extend(background, coarse), RowJoin.MINUS));
    Field peak = Field.copyOf(Neighbourhood.most(broad, PEAK_RANGE * radius));

    Noise noise = image.noise();
    double peakGain = Neighbourhood.noiseGain(planes, Math.hypot(sigma, peakSigma));
    float leastPeak = (float) noise.ceiling(NOISE_MARGIN, peakGain);
    float leastOutline =
        (float) noise.ceiling(OUTLINE_MARGIN, Neighbourhood.noiseGain(grid, sigma));
    float[] outline = broad.values();
    for (int i = 0; i < outline.length; i++) {
      float top = peak.values()[i];
      float share =
          Math.max(leastOutline, (float) (OUTLINE_HEIGHT * top + SURROUND_HEIGHT * outline[i]));
      outline[i] = top > leastPeak ? share : 2 * Math.max(leastPeak, leastOutline);
    }
    Labels mask = Labels.positive(height.with(Resampling.enlarge(broad, grid), RowJoin.MINUS));
    return new Foreground(height, peak, withoutHoles(mask, LARGEST_HOLE * expected.size(grid)));
  }

  private static double smoothing(Digitized image, Expectation expected) {
    double sigma = Math.max(LEAST_SMOOTHING, SMOOTHING * expected.radius());
    double tolerableGain = expected.height() / (WANTED_CLARITY * image.noise().spread());
    while (sigma < expected.radius() / 3
        && Neighbourhood.noiseGain(image.grid(), sigma) > tolerableGain) {
      sigma *= 1.15;
    }
    return sigma;
  }

  private static Labels withoutHoles(Labels mask, double largestHole) {
    Labels gaps = Components.of(mask.mapped(new int[] {1, 0}), Components.NO_CORNERS);
    Sums sums = Sums.withoutShape(gaps);
    int[] filled = new int[gaps.count() + 1];
    filled[0] = 1;
    for (int gap = 1; gap <= gaps.count(); gap++) {
      filled[gap] = sums.size(gap) <= largestHole && !sums.touchesBorder(gap, 2) ? 1 : 0;
    }
    return gaps.mapped(filled);
  }
}
