package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Resampling;
import java.util.stream.IntStream;

/**
 * What a part of an image must hold, to give under frozen filters the objects that the whole gives.
 * Lengths count {@link Grid#pixel()}.
 *
 * @param full the distance beyond which no pixel bears on an outline
 * @param least the distance beyond which pixels only correct the background a little
 * @param diameter of the typical object
 * @param alignment for each axis, the size of the coarsest cells: a part must start on a multiple
 */
public record Reach(double full, double least, double diameter, int[] alignment) {
  /** No blur is followed further than so many of its standard deviations. */
  private static final double DEVIATIONS = 4;

  /** Blur and peak range in the foreground, and blur and range in the seams, in radii together. */
  private static final double NEAR_RADII = 3;

  /** Longer than any cell. */
  private static final int ENDLESS = 1 << 24;

  /**
   * For objects or cells.
   *
   * @param grid any grid with the image's spacing
   */
  public static Reach of(Filters filters, Grid grid) {
    double diameter = filters.diameter() / grid.pixel();
    if (filters.find() == Find.CELLS) {
      double surround = CellFinder.SURROUND * CellFinder.smoothing(diameter / 2);
      return new Reach(
          (DEVIATIONS + 1) * surround, surround, diameter, alignment(grid, 0, surround / 2));
    }
    double radius = filters.value(Filter.RANGE, 0) / grid.pixel();
    double background = filters.value(Filter.BACKGROUND, 0) / grid.pixel();
    double near =
        NEAR_RADII * radius + DEVIATIONS * filters.value(Filter.SMOOTHING, 0) / grid.pixel();
    // A round reads a window around each cell and interpolates; a top-hat erodes and dilates.
    double rounds = Background.ROUNDS + filters.value(Filter.TOP_HAT, 0);
    return new Reach(
        2 * rounds * background + near,
        background,
        diameter,
        alignment(grid, radius / Foreground.CELLS_PER_RADIUS, background));
  }

  /** For cells that are made of finer cells, which lie within planes. */
  private static int[] alignment(Grid grid, double fine, double coarse) {
    Grid unit = grid.inPixels();
    return IntStream.range(0, 3)
        .map(
            axis -> {
              double spacing = unit.spacing(axis);
              Grid line = new Grid(ENDLESS, 1, 1, spacing, 1, 1);
              Grid cells =
                  Resampling.coarser(axis < 2 ? Resampling.coarser(line, fine) : line, coarse);
              return (int) Math.round(cells.pixelWidth() / spacing);
            })
        .toArray();
  }
}
