package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.blob.Adjacency;
import fiji.plugin.gestalt.blob.Basins;
import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.hierarchy.Comparison;
import fiji.plugin.gestalt.hierarchy.Merger;
import fiji.plugin.gestalt.hierarchy.Tree;
import fiji.plugin.gestalt.image.Digitized;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Neighbourhood;
import fiji.plugin.gestalt.image.Resampling;
import fiji.plugin.gestalt.image.RowJoin;
import fiji.plugin.gestalt.stats.Quantile;
import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;

/** Cells: the basins between ridges, merged where the ridge between them is low. */
final class CellFinder {
  /** Smoothing, in cell radii: more ignores what is inside cells but loses narrow ones. */
  private static final double SMOOTHING = 0.11;

  /** The least smoothing, in pixels, and that of the first pass. */
  private static final double LEAST_SMOOTHING = 0.97;

  /** The surround that ridges are measured against, in smoothings. */
  static final double SURROUND = 42;

  /** Ridges are measured in units of at least this many deviations of the noise. */
  private static final double NOISE_MARGIN = 5.5;

  private CellFinder() {}

  /** The radius of the typical cell, from a first pass. */
  static double firstRadius(Digitized image) {
    return typicalRadius(
        merger(image, LEAST_SMOOTHING, Double.NaN, DoubleSupplier::getAsDouble).finish());
  }

  /** Finds cells between bright borders. */
  static Growth find(Digitized image, DoubleSupplier expectedRadius, Settings settings) {
    double radius = settings.length(Filter.DIAMETER, () -> 2 * expectedRadius.getAsDouble()) / 2;
    double sigma = smoothing(radius);
    return Growth.of(
        merger(image, sigma, radius, spread -> settings.level(Filter.RIDGE, image, spread)),
        // An area that meets no other has no border.
        tree ->
            (node, recorder) ->
                (tree.parent()[node] != 0 ? Judge.KEEPS_ALL : Judge.KEEPS_NONE)
                    .margin(node, recorder));
  }

  static double smoothing(double radius) {
    return Math.max(LEAST_SMOOTHING, SMOOTHING * radius);
  }

  private static Merger merger(
      Digitized image, double sigma, double radius, ToDoubleFunction<DoubleSupplier> settle) {
    Grid grid = image.grid();
    Field ridges = Field.copyOf(Neighbourhood.gaussian(image.field(), sigma));
    Grid coarse = Resampling.coarser(grid, SURROUND * sigma / 2);
    Field surround =
        Field.copyOf(Neighbourhood.gaussian(Resampling.shrink(ridges, coarse), SURROUND * sigma));
    ridges.set(
        image.present().masking(ridges.with(Resampling.extend(surround, grid), RowJoin.MINUS)));
    DoubleSupplier spread =
        () -> Math.sqrt(Field.copyOf(ridges.with(ridges, RowJoin.TIMES)).mean());
    double noise = image.noise().ceiling(NOISE_MARGIN, Neighbourhood.noiseGain(grid, sigma));
    Labels leaves = Basins.of(ridges, image.present());
    double unit =
        settle.applyAsDouble(
            () -> Math.max(Math.max(spread.getAsDouble(), noise), Float.MIN_NORMAL));
    Comparison comparison =
        new RidgeComparison(leaves, ridges, unit, TypicalObject.size(radius, grid));
    return new Merger(leaves, Adjacency.of(leaves, ridges, ridges), comparison);
  }

  /** The radius of the cell that a typical stretch of border belongs to. */
  private static double typicalRadius(Tree tree) {

    Sums sums = tree.sums();
    int[] cells = tree.nodesAt(1).filter(node -> tree.parent()[node] != 0).toArray();
    double[] radii = Arrays.stream(cells).mapToDouble(sums::radiusInPlane).toArray();
    return cells.length == 0 ? 1 : Quantile.weighted(radii, radii, 0.5);
  }
}
