package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.blob.Links;
import fiji.plugin.gestalt.hierarchy.Comparison;
import fiji.plugin.gestalt.hierarchy.FactorRecorder;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.image.RowCache;
import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.match.Match;
import java.util.List;

/** The link value of two regions: miss x contrast x size x exposure, each to its own power. */
final class RegionComparison implements Comparison {
  /** Bins of each histogram. */
  private static final int BINS = 16;

  /** The miss of equal histograms, so that a strong border between like regions still counts. */
  private static final double LEAST_MISS = 0.015;

  /** The mean gradient on the border, relative to its surround. */
  private static final double CONTRAST_POWER = 2.5;

  /** More makes small regions merge sooner, whatever they look like. */
  private static final double SIZE_POWER = 0.35;

  /** More makes regions merge sooner where one wraps the other. */
  private static final double EXPOSURE_POWER = 0.3;

  /** How much the miss between the patches along a border counts in its contrast. */
  private static final double PATCH_POWER = 0.3;

  /** That miss for equal patches, and the miss that leaves the contrast as it is. */
  private static final double LEAST_PATCH_MISS = 0.05;

  private static final double USUAL_PATCH_MISS = 0.4;

  /** The same two for the larger pieces. */
  private static final double PIECE_POWER = 0.2;

  private static final double USUAL_PIECE_MISS = 0.5;

  /** How much sooner two regions merge if both reach the image's border, as a background does. */
  private static final double FRAME = 0.3;

  /** The size, in pixels, at which size neither helps nor hinders. It sets the unit of links. */
  private static final double UNIT_SIZE = 5500;

  /**
   * Something to compare.
   *
   * @param values from 0 to 1
   * @param share its share of the miss; the shares sum to 1
   */
  record Feature(Pixels values, float share) {}

  private final int stride;

  /** For each node its histograms side by side, scaled so that together they sum to 1. */
  private final float[] bins;

  private final int[] sizes;
  private final float[] perimeters;
  private final boolean[] atFrame;
  private final double sizePower;

  RegionComparison(Labels leaves, Links links, List<Feature> features) {
    stride = BINS * features.size();
    bins = new float[Math.multiplyExact(leaves.count() + 1, stride)];
    sizes = leaves.sizes();
    sizePower = SIZE_POWER * 2 / leaves.grid().dimensions();
    perimeters = new float[leaves.count() + 1];
    atFrame = new boolean[leaves.count() + 1];
    Grid grid = leaves.grid();
    for (int row = 0; row < grid.rows(); row++) {
      int first = leaves.firstRun(row);
      int last = leaves.firstRun(row + 1) - 1;
      boolean whole = row % grid.height() == 0 || row % grid.height() == grid.height() - 1;
      for (int run = first; run <= last; run += whole ? 1 : Math.max(1, last - first)) {
        atFrame[leaves.label(run)] = true;
      }
    }
    for (int link = 0; link < links.count(); link++) {
      if (links.first(link) != 0) {
        perimeters[links.first(link)] += links.length(link);
        perimeters[links.second(link)] += links.length(link);
      }
    }
    Workers.forBands(features.size(), 1, (i, next) -> count(leaves, features.get(i), i * BINS));
  }

  /** Shares each value between the two nearest bins, so that a small shift is a small miss. */
  private void count(Labels leaves, Feature feature, int offset) {
    RowCache rows = new RowCache(feature.values().map(RegionComparison::toBins), 1);
    leaves.forEachRun(
        (row, start, end, leaf) -> {
          float[] positions = rows.get(row);
          float weight = feature.share() / sizes[leaf];
          int first = leaf * stride + offset;
          for (int x = start; x < end; x++) {
            int bin = (int) positions[x];
            float upper = (positions[x] - bin) * weight;
            bins[first + bin] += weight - upper;
            bins[first + bin + 1] += upper;
          }
        });
  }

  private static void toBins(float[] row) {
    for (int x = 0; x < row.length; x++) {
      row[x] = Math.max(0, Math.min(0.9999f, row[x])) * (BINS - 1);
    }
  }

  @Override
  public double miss(int a, int b, float length, float sum, float pass, FactorRecorder recorder) {
    double size = (double) sizes[a] * sizes[b] / ((double) sizes[a] + sizes[b]) / UNIT_SIZE;
    double exposure = Math.max(1, Math.min(perimeters[a], perimeters[b]) / length);
    int framed = atFrame[a] && atFrame[b] ? 1 : 0;
    return recorder.power("Miss", histogramMiss(a, b) + LEAST_MISS, 1)
        + recorder.power("Contrast", sum / length, CONTRAST_POWER)
        + recorder.power("Size", size, sizePower)
        + recorder.power("Exposure", exposure, EXPOSURE_POWER)
        + recorder.weigh("Border", framed, -FRAME * framed);
  }

  /** The factor on a border's contrast for how the two nodes beside it miss as they now are. */
  float patchMiss(int a, int b) {
    return (float)
        Math.pow((LEAST_PATCH_MISS + histogramMiss(a, b)) / USUAL_PATCH_MISS, PATCH_POWER);
  }

  /** The same for the larger pieces. */
  float pieceMiss(int a, int b) {
    return (float)
        Math.pow((LEAST_PATCH_MISS + histogramMiss(a, b)) / USUAL_PIECE_MISS, PIECE_POWER);
  }

  private double histogramMiss(int a, int b) {
    return Math.max(0, 1 - Match.ofHistograms(bins, a * stride, b * stride, stride));
  }

  @Override
  public void merge(int into, int from, float length) {
    sizes[into] += sizes[from];
    float share = (float) sizes[from] / sizes[into];
    for (int i = 0; i < stride; i++) {
      bins[into * stride + i] += share * (bins[from * stride + i] - bins[into * stride + i]);
    }
    perimeters[into] += perimeters[from] - 2 * length;
    atFrame[into] |= atFrame[from];
  }
}
