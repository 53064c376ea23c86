package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.blob.Adjacency;
import fiji.plugin.gestalt.blob.Basins;
import fiji.plugin.gestalt.blob.Links;
import fiji.plugin.gestalt.gradient.Gradient;
import fiji.plugin.gestalt.hierarchy.Merger;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Neighbourhood;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.image.Resampling;
import fiji.plugin.gestalt.image.RowJoin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Regions: the basins of the gradient over all channels, merged by colour, texture and border. */
final class RegionFinder {
  /** Smoothing of the short range, in pixels: more gives fewer leaves and rounder corners. */
  private static final double NEAR = 1.4;

  /** More smoothing for the long range, which sees soft edges and ignores fine texture. */
  private static final double FAR = 2;

  private static final double FAR_WEIGHT = 1.2;

  /** The surround that a border's gradient is compared with, in pixels. */
  private static final double SURROUND = 10;

  /** How much the image's average counts beside the surround: more favours strong edges. */
  private static final double AVERAGE_WEIGHT = 0.5;

  /** The average counts as at least this many deviations of the noise, so noise has no borders. */
  private static final double NOISE_MARGIN = 0.5;

  /** The gradient, as a share of the average, below which all texture is alike. */
  private static final double TEXTURE_FLOOR = 0.1;

  /** The doublings of the gradient that the texture histogram spans. */
  private static final double TEXTURE_OCTAVES = 6;

  /** Texture's share of the miss; the channels have the rest. */
  private static final double TEXTURE_SHARE = 0.48;

  /** Nodes that form up to this link value are patches, whose misses stay with their borders. */
  private static final double PATCH_LINK = 0.035;

  /** The same again, for the larger pieces that have a texture. */
  private static final double PIECE_LINK = 0.2;

  private RegionFinder() {}

  static Growth find(List<Pixels> values, boolean rgb, Settings settings) {
    List<RegionChannel> channels =
        rgb ? RegionChannel.ofRgb(values, settings) : RegionChannel.of(values, settings);
    Labels present = channels.get(0).image().present();
    Grid grid = present.grid();
    Grid half = Resampling.coarser(grid, 2);
    Field near = new Field(grid);
    Field far = new Field(half);
    List<RegionComparison.Feature> features = new ArrayList<>();
    double noise = 0;
    for (RegionChannel channel : channels) {
      Field field = channel.image().field();
      addSquares(near, Neighbourhood.gaussian(field, NEAR), channel.weight());
      addSquares(
          far, Neighbourhood.gaussian(Resampling.shrink(field, half), FAR), channel.weight());
      features.add(
          new RegionComparison.Feature(
              channel.binned(), (float) (channel.share() * (1 - TEXTURE_SHARE))));
      noise = Math.hypot(noise, channel.weight() * channel.image().noise().spread());
      present = channel.image().hasGaps() ? present.within(channel.image().present()) : present;
    }
    near.set(near.map(RegionFinder::root));
    far.set(far.map(RegionFinder::root).scaled((float) FAR_WEIGHT, 0));
    Field gradient = Field.copyOf(near.with(Resampling.enlarge(far, grid), RowJoin.PLUS));

    double mean = Arrays.stream(present.sums(gradient)).sum() / Math.max(1, present.size());
    double measured = Math.max(mean, NOISE_MARGIN * noise) + Math.ulp(1f);
    double average = settings.number(Filter.GRADIENT, 0, () -> measured);
    Pixels texture =
        near.scaled((float) (1 / (TEXTURE_FLOOR * average)), 1).map(RegionFinder::logarithm);
    features.add(new RegionComparison.Feature(texture, (float) TEXTURE_SHARE));

    gradient.set(present.masking(gradient.with(surround(gradient, average), RowJoin.OVER)));
    Labels leaves = Basins.of(gradient, present);
    Links links = Adjacency.of(leaves, gradient, null);
    RegionComparison comparison = new RegionComparison(leaves, links, features);
    Merger merger = new Merger(leaves, links, comparison);
    // Large regions average away what differs right at their border, so that is noted first.
    merger.mergeUpTo((float) PATCH_LINK);
    merger.reweigh(comparison::patchMiss);
    merger.mergeUpTo((float) PIECE_LINK);
    merger.reweigh(comparison::pieceMiss);
    return new Growth(merger.finish(), merger.mergeFactors(), Judge.KEEPS_ALL);
  }

  private static Pixels surround(Field gradient, double average) {
    Grid coarse = Resampling.coarser(gradient.grid(), SURROUND / 2);
    Pixels smooth = Neighbourhood.gaussian(Resampling.shrink(gradient, coarse), SURROUND);
    Field raised = Field.copyOf(smooth.scaled(1, (float) (AVERAGE_WEIGHT * average)));
    return Resampling.enlarge(raised, gradient.grid());
  }

  private static void addSquares(Field total, Pixels smooth, double weight) {
    float factor = (float) (weight * weight);
    total.set(
        total.with(
            new Gradient(smooth, 1).magnitude(),
            (into, other) -> {
              for (int x = 0; x < into.length; x++) {
                into[x] += factor * other[x] * other[x];
              }
            }));
  }

  private static void root(float[] row) {
    for (int x = 0; x < row.length; x++) {
      row[x] = (float) Math.sqrt(row[x]);
    }
  }

  /** The bits of a float are a piecewise linear logarithm, which is enough to choose a bin. */
  private static void logarithm(float[] row) {
    float scale = (float) (1 / TEXTURE_OCTAVES / (1 << 23));
    for (int x = 0; x < row.length; x++) {
      row[x] = (Float.floatToRawIntBits(row[x]) - Float.floatToRawIntBits(1)) * scale;
    }
  }
}
