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
import java.util.List;

/**
 * The blobs of pixels that match the peak nearby better than they match the background.
 *
 * @param height the smoothed image above its background
 * @param perPeak 1 over the greatest height nearby, on a coarse grid
 * @param mask label 1 on the blobs, with their small holes closed
 */
record Foreground(Field height, Field perPeak, Labels mask) {
  /** Smoothing before the peak is taken, in radii: more ignores speckles but dims small objects. */
  private static final double PEAK_SMOOTHING = 0.45;

  /** How far the peak is looked for, in radii: more loses dim objects beside bright ones. */
  private static final double PEAK_RANGE = 0.55;

  /** The share of the peak at which the outline lies. */
  private static final double OUTLINE_HEIGHT = 0.33;

  /** The share of the pixel's own surround added to that, which opens the seams in a clump. */
  private static final double SURROUND_HEIGHT = 0.35;

  /** Both shares in a volume, where blur along z dims a thing from more sides. */
  private static final double VOLUME_OUTLINE_HEIGHT = 0.3;

  private static final double VOLUME_SURROUND_HEIGHT = 0.2;

  /** A peak must stand this many deviations of its noise above the background. */
  private static final double NOISE_MARGIN = 10;

  /** No outline lies lower than this many deviations of the noise that smoothing leaves. */
  private static final double OUTLINE_MARGIN = 2.6;

  /** Holes up to this share of a typical object are its texture, such as nucleoli. */
  private static final double LARGEST_HOLE = 0.26;

  /** Cells of the coarse grid in a radius. */
  static final double CELLS_PER_RADIUS = 3;

  /** Where there is no peak, the outline lies this many least peaks high. */
  private static final float OUT_OF_REACH = 1000;

  static Foreground of(Digitized image, Ranges ranges) {
    return of(image, ranges, Rims.RANGE);
  }

  /** With heights as far as a margin around the cells where a coarse look finds something. */
  static Foreground of(Digitized image, Ranges ranges, double margin) {
    Grid grid = image.grid();
    Field field =
        ranges.topHat() ? Background.topHat(image.field(), ranges.background()) : image.field();
    double radius = ranges.radius();
    double sigma = ranges.smoothing();
    // The peak is smoothed within planes only, since an object may be a single slice thick.
    Grid planes = grid.withPixelDepth(Float.MAX_VALUE);
    Grid coarsePlanes = Resampling.coarser(planes, radius / CELLS_PER_RADIUS);
    Grid coarse = coarsePlanes.withPixelDepth(grid.pixelDepth());
    double peakSigma = Math.hypot(sigma, PEAK_SMOOTHING * radius);
    Field cells = Resampling.shrink(field.on(planes), coarsePlanes);
    Field broad = Field.copyOf(Neighbourhood.gaussian(cells, peakSigma).on(coarse));
    Field background = Background.of(broad, ranges.background(), ranges.darkThings());
    for (Field level : List.of(cells, broad)) {
      level.set(level.with(Resampling.extend(background, coarse), RowJoin.MINUS));
    }
    Field peak = Field.copyOf(Neighbourhood.most(broad, PEAK_RANGE * radius));

    Noise noise = image.noise();
    float leastPeak =
        (float) noise.ceiling(NOISE_MARGIN, Neighbourhood.noiseGain(planes, peakSigma));
    float leastOutline =
        (float) noise.ceiling(OUTLINE_MARGIN, Neighbourhood.noiseGain(grid, sigma));
    Field outline = outline(broad, peak, leastPeak, leastOutline);
    Plateaus.lower(outline, cells, peak, radius, leastOutline);
    double cell = Math.max(coarse.pixelWidth(), coarse.pixelHeight());
    Attention attention =
        new Attention(grid, Labels.positive(peak.scaled(1, -leastPeak)), cell * (1 + margin));
    Field height =
        Field.copyOf(
            attention.only(
                window ->
                    Neighbourhood.gaussian(field, sigma, window)
                        .with(Resampling.extend(background, grid, window), RowJoin.MINUS)));
    Labels mask =
        Labels.positive(
            attention.only(
                window ->
                    height
                        .cropped(window)
                        .with(Resampling.enlarge(outline, grid, window), RowJoin.MINUS)));
    for (int i = 0; i < coarse.size(); i++) {
      peak.values()[i] = 1 / Math.max(Math.max(leastPeak, Float.MIN_NORMAL), peak.values()[i]);
    }
    return new Foreground(
        height, peak, withoutHoles(mask, LARGEST_HOLE * TypicalObject.size(radius, grid)));
  }

  /** The height at which outlines lie, in place of the surround that it is made from. */
  private static Field outline(Field surround, Field peak, float leastPeak, float leastOutline) {
    boolean inVolume = surround.grid().depth() > 1;
    double ofPeak = inVolume ? VOLUME_OUTLINE_HEIGHT : OUTLINE_HEIGHT;
    double ofSurround = inVolume ? VOLUME_SURROUND_HEIGHT : SURROUND_HEIGHT;
    float[] levels = surround.values();
    for (int i = 0; i < levels.length; i++) {
      float top = peak.values()[i];
      float share = Math.max(leastOutline, (float) (ofPeak * top + ofSurround * levels[i]));
      levels[i] = top > leastPeak ? share : OUT_OF_REACH * leastPeak;
    }
    return surround;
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
