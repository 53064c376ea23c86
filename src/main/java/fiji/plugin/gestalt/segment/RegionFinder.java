package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.blob.Adjacency;
import java.util.ArrayList;
import fiji.plugin.gestalt.blob.Basins;
import fiji.plugin.gestalt.image.Digitized;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.gradient.Gradient;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.blob.Links;
import java.util.List;
import fiji.plugin.gestalt.hierarchy.Merger;
import fiji.plugin.gestalt.image.Neighbourhood;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.image.Resampling;
import fiji.plugin.gestalt.image.RowJoin;
import fiji.plugin.gestalt.hierarchy.Tree;
/** Regions: the basins of the gradient over all channels, merged by colour, texture and border. */
final class RegionFinder {
  /** The link value at which regions agree best with those that people draw. */
  static final double LINK_FILTER = 1;

  /** Smoothing of the short range, in pixels: more gives fewer leaves and rounder corners. */
  private static final double NEAR = 1.2;

  /** Smoothing of the long range, which sees soft edges and ignores fine texture. */
  private static final double FAR = 2;

  private static final double FAR_WEIGHT = 1.5;

  /** The surround that a border's gradient is compared with, in pixels. */
  private static final double SURROUND = 10;

  /** How much the image's average counts beside the surround: more favours strong edges. */
  private static final double AVERAGE_WEIGHT = 0.5;

  /** Colour differences count this much beside those of lightness. */
  private static final double CHROMA_WEIGHT = 2;
  private static final double CHROMA_SPAN = 100;
  private static final double TEXTURE_LOW = 0.1;
  private static final double TEXTURE_SPAN = 6;
  private static final double TEXTURE = 0.4;
  private static final double LIGHTNESS = 0.2;

  private RegionFinder() {}

  static Candidates find(List<Digitized> channels, boolean lab) {
    Digitized first = channels.get(0);
    Grid grid = first.grid();
    Grid half = Resampling.coarser(grid, 2);
    Field near = new Field(grid);
    Field far = new Field(half);
    List<RegionComparison.Feature> features = new ArrayList<>();
    for (int c = 0; c < channels.size(); c++) {
      Digitized channel = channels.get(c);
      float weight = (float) (lab ? channel.unit() / first.unit() * (c > 0 ? CHROMA_WEIGHT : 1) : 1);
      addSquares(near, Neighbourhood.gaussian(channel.field(), NEAR), weight);
      addSquares(far, Neighbourhood.gaussian(Resampling.shrink(channel.field(), half), FAR), weight);
      float stretch = (float) (lab && c > 0 ? Math.min(1, channel.unit() / CHROMA_SPAN) : 1);
      double share = !lab ? (1 - TEXTURE) / channels.size() : c == 0 ? LIGHTNESS : (1 - TEXTURE - LIGHTNESS) / 2;
      features.add(new RegionComparison.Feature(channel.field().scaled(stretch, 0), (float) share));
    }
    near.set(near.map(RegionFinder::root));
    far.set(far.map(RegionFinder::root).scaled((float) FAR_WEIGHT, 0));
    Field gradient = Field.copyOf(near.with(Resampling.enlarge(far, grid), RowJoin.PLUS));
    Labels present = first.present();
    float average = (float) (present.sums(gradient)[1] / Math.max(1, present.sizes()[1])) + 1e-6f;
    float perFloor = (float) (1 / (TEXTURE_LOW * average));
    features.add(new RegionComparison.Feature(near.scaled(perFloor, 1).map(RegionFinder::logarithm), (float) TEXTURE));

    Grid coarse = Resampling.coarser(grid, SURROUND / 2);
    Field surround = Field.copyOf(
        Neighbourhood.gaussian(Resampling.shrink(gradient, coarse), SURROUND)
            .scaled(1, (float) (AVERAGE_WEIGHT * average)));
    gradient.set(present.masking(gradient.with(Resampling.enlarge(surround, grid), RowJoin.OVER)));
    Labels leaves = Basins.of(gradient, present);
    Links links = Adjacency.of(leaves, gradient, null);
    Tree tree = Merger.merge(leaves, links, new RegionComparison(leaves, links, features));
    return new Candidates(tree, LINK_FILTER, node -> true, Double.NaN);
  }

  private static void addSquares(Field total, Pixels smooth, float weight) {
    Pixels magnitude = new Gradient(smooth, 1).magnitude();
    total.set(
        total.with(
            magnitude,
            (into, other) -> {
              for (int x = 0; x < into.length; x++) {
                into[x] += weight * weight * other[x] * other[x];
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
    float scale = (float) (1 / TEXTURE_SPAN / (1 << 23));
    for (int x = 0; x < row.length; x++) {
      row[x] = (Float.floatToRawIntBits(row[x]) - Float.floatToRawIntBits(1)) * scale;
    }
  }
}
