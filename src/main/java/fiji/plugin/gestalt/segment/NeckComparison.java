package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.hierarchy.Comparison;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.match.Match;

/**
 * Compares the parts of a clump. Two parts miss where their border is a neck or a dark seam, and
 * match where together they are more like an ellipse of the expected size than each is alone.
 */
final class NeckComparison implements Comparison {
  /** The depth of the neck. This and the next four are powers of ratios in the link value. */
  private static final double NECK = 0.69;

  /** The power of the summit over the pass, which lets a deep neck outweigh everything else. */
  private static final double DEEP_NECK = 5;

  /** How much darker the border is than the dimmer part. */
  private static final double SEAM = 2.3;

  /** How much brighter one part is than the other. */
  private static final double CONTRAST = 3;

  /** How much less like an ellipse the union is than its parts. */
  private static final double SHAPE = 1.2;

  /** How unlike an ellipse the union is, whatever its parts are like. */
  private static final double UNION_SHAPE = 0.3;

  /** How far the union exceeds a typical object. */
  private static final double EXCESS = 3;

  /** Excess counts up to this many typical objects, so that a large round one stays whole. */
  private static final double MOST_EXCESS = 2.2;

  /** The neck that pixel steps alone give an outline. */
  private static final double LEAST_NECK = 0.03;

  /** The logarithm of the factor that puts the filter at a link value of 1. */
  private static final double BIAS = 0.89;

  /** Keeps the ratios of heights finite. */
  private static final double LEAST_HEIGHT = 1e-9;

  private final Sums sums;
  private final double[] heights;
  private final float[] summits;
  private final double typicalSize;

  /**
   * Starts from the leaves.
   *
   * @param relief lowest at the centres of objects, and 0 outside them
   */
  NeckComparison(Labels leaves, Field height, Field relief, Expectation expected) {
    sums = Sums.of(leaves);
    heights = leaves.sums(height);
    typicalSize = expected.size(leaves.grid());
    float[] lowest = new float[leaves.count() + 1];
    float[] values = relief.values();
    int width = leaves.grid().width();
    leaves.forEachRun(
        (row, start, end, leaf) -> {
          for (int i = row * width + start; i < row * width + end; i++) {
            lowest[leaf] = Math.min(lowest[leaf], values[i]);
          }
        });
    summits = lowest;
  }

  @Override
  public float miss(int a, int b, float length, float sum, float pass) {
    double sizeA = sums.size(a);
    double sizeB = sums.size(b);
    double heightA = Math.max(LEAST_HEIGHT, heights[a] / sizeA);
    double heightB = Math.max(LEAST_HEIGHT, heights[b] / sizeB);
    double neck = Math.max(0, Math.log(Math.max(summits[a], summits[b]) / pass));
    double seam = Math.min(heightA, heightB) / Math.max(LEAST_HEIGHT, sum / length);
    double together = sums.ellipsoid(a, b).misfit();
    double apart =
        (sizeA * sums.ellipsoid(a, 0).misfit() + sizeB * sums.ellipsoid(b, 0).misfit())
            / (sizeA + sizeB);
    double excess = Math.max(1, Math.min(MOST_EXCESS, (sizeA + sizeB) / typicalSize));
    double evidence =
        BIAS
            + NECK * Math.log(LEAST_NECK + neck)
            + DEEP_NECK * neck
            + SEAM * Math.log(seam)
            - CONTRAST * Math.log(Match.ofRatio(heightA, heightB))
            + SHAPE * Math.log(together / apart)
            + UNION_SHAPE * Math.log(together)
            + EXCESS * Math.log(excess);
    return (float) Math.exp(evidence);
  }

  @Override
  public void merge(int into, int from, float length) {
    sums.add(into, sums, from);
    heights[into] += heights[from];
    summits[into] = Math.min(summits[into], summits[from]);
  }
}
