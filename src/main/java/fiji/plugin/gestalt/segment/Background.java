package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Neighbourhood;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.image.Resampling;
import fiji.plugin.gestalt.image.RowJoin;
import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.stats.Quantile;
import java.util.Arrays;

/**
 * The level that an image would have without its bright objects: a low quantile of each window,
 * which unlike the minimum is not dragged down by a few dark things.
 */
public final class Background {
  /** The share of a window that must be background: more is safer from dark things and noise. */
  private static final double SHARE = 0.12;

  /** The share where dark things may cover much of a window, and the window is level above it. */
  private static final double SHARE_ABOVE_DARK = 0.35;

  /** That share and this one bound the level stretch. */
  private static final double PLATEAU_END = 0.55;

  /** The dark things must lie this many times the stretch's own rise below it. */
  private static final double PLATEAU_DROP = 4;

  /** A low quantile falls short on a slope; each further round makes up most of what is left. */
  static final int ROUNDS = 3;

  /** Samples across a window, along each axis. */
  private static final int SAMPLES_ACROSS = 12;

  /** In pixels: more keeps noise from dragging the top-hat's background down, and leaves rims. */
  private static final double TOP_HAT_SMOOTHING = 0.7;

  private Background() {}

  /**
   * The background on a grid of cells one range wide, for {@link Resampling#extend}.
   *
   * @param range half the side of a window
   * @param darkThings whether the image holds about as many dark things as bright ones
   */
  public static Field of(Field image, double range, boolean darkThings) {
    Grid coarse = Resampling.coarser(image.grid(), range);
    Field background = lowQuantiles(image, coarse, range, darkThings);
    Field rest = new Field(image.grid());
    for (int round = 1; round < ROUNDS; round++) {
      rest.set(image.with(Resampling.extend(background, image.grid()), RowJoin.MINUS));
      float[] shortfall = lowQuantiles(rest, coarse, range, darkThings).values();
      for (int i = 0; i < shortfall.length; i++) {
        // Lowering a cell beside a large clump would raise false objects on its other side.
        background.values()[i] += Math.max(0, shortfall[i]);
      }
    }
    return background;
  }

  /**
   * The image less all that holds a square in its plane. Unlike a quantile, this leaves no rims.
   */
  static Field topHat(Field image, double range) {
    Pixels planes = image.on(image.grid().withPixelDepth(Float.MAX_VALUE));
    Pixels opened =
        Neighbourhood.most(
            Neighbourhood.least(Neighbourhood.gaussian(planes, TOP_HAT_SMOOTHING), range), range);
    return Field.copyOf(image.with(opened, RowJoin.MINUS));
  }

  private static Field lowQuantiles(Field image, Grid coarse, double range, boolean darkThings) {
    Field levels = lowQuantiles(image, coarse, range, darkThings, false);
    if (darkThings) {
      // A window cut short by the border follows a slope best, but one dark thing can fill it.
      levels.set(levels.with(lowQuantiles(image, coarse, range, true, true), RowJoin.MOST));
    }
    return levels;
  }

  private static Field lowQuantiles(
      Field image, Grid coarse, double range, boolean darkThings, boolean fullSize) {
    Grid grid = image.grid();
    int[][] xs = samples(grid, coarse, 0, range, fullSize);
    int[][] ys = samples(grid, coarse, 1, range, fullSize);
    int[][] zs = samples(grid, coarse, 2, range, fullSize);
    Field quantiles = new Field(coarse);
    Workers.forBands(
        coarse.rows(),
        4,
        (from, to) -> {
          float[] window = new float[SAMPLES_ACROSS * SAMPLES_ACROSS * SAMPLES_ACROSS];
          for (int cell = from * coarse.width(); cell < to * coarse.width(); cell++) {
            int row = cell / coarse.width();
            int count = 0;
            for (int z : zs[row / coarse.height()]) {
              for (int y : ys[row % coarse.height()]) {
                int offset = (z * grid.height() + y) * grid.width();
                for (int x : xs[cell % coarse.width()]) {
                  window[count++] = image.values()[offset + x];
                }
              }
            }
            quantiles.values()[cell] = level(window, count, darkThings);
          }
        });
    return quantiles;
  }

  private static float level(float[] window, int count, boolean darkThings) {
    float low = Quantile.of(window, count, SHARE);
    if (!darkThings) {
      return low;
    }
    float plateau = Quantile.of(window, count, SHARE_ABOVE_DARK);
    float rise = Quantile.of(window, count, PLATEAU_END) - plateau;
    return plateau - low > PLATEAU_DROP * rise ? plateau : low;
  }

  /** For each cell along an axis, evenly spread positions in its window. */
  private static int[][] samples(Grid grid, Grid coarse, int axis, double range, boolean fullSize) {
    int[][] samples = new int[coarse.extent(axis)][];
    for (int cell = 0; cell < samples.length; cell++) {
      double spacing = grid.spacing(axis);
      double length = grid.extent(axis) * spacing;
      double margin = fullSize ? Math.min(range, length / 2) : 0;
      double centre =
          Math.max(margin, Math.min((cell + 0.5) * coarse.spacing(axis), length - margin));
      double from = Math.max(0, (centre - range) / spacing);
      double span = Math.min(grid.extent(axis), (centre + range) / spacing) - from;
      int count = (int) Math.max(1, Math.min(SAMPLES_ACROSS, span));
      samples[cell] = new int[count];
      Arrays.setAll(samples[cell], i -> (int) (from + (i + 0.5) * span / count));
    }
    return samples;
  }
}
