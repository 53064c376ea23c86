package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.hierarchy.Comparison;
import fiji.plugin.gestalt.hierarchy.Factor;
import fiji.plugin.gestalt.hierarchy.FactorRecorder;
import fiji.plugin.gestalt.match.Match;

/**
 * Compares the parts of a clump. Two parts miss where their border is a neck or a dark seam, and
 * match where together they are more like the typical object than each is alone.
 */
final class NeckComparison implements Comparison {
  /** The depth of the neck. This and the next five are powers of ratios in the link value. */
  private static final double NECK = 1.8;

  /** How much brighter one part is than the other. */
  private static final double CONTRAST = 1.2;

  /** How much less like an ellipse the union is than its parts. */
  private static final double SHAPE = 1.2;

  /** How far the union exceeds a typical object. */
  private static final double EXCESS = 2.2;

  /** How much brighter than a typical object the union is, as overlapping ones are. */
  private static final double HEIGHT = 0.8;

  /** The smaller part over the larger. More leaves buds and tips on their object. */
  private static final double BALANCE = 0.35;

  /** The weight of a seam against the dips that a typical object has inside it. */
  private static final double SEAM = 0.9;

  /** The weight of the union's size, counted in spreads of the objects' sizes. */
  private static final double UNUSUAL_SIZE = 0.73;

  /** The weight of the border's width in radii. More leaves broad contacts whole. */
  private static final double WIDTH = 0.9;

  /** Excess counts up to this many typical objects, so that a large round one stays whole. */
  private static final double MOST_EXCESS = 1.8;

  /** Width counts up to this many radii, and height up to this factor either way. */
  private static final double MOST_WIDTH = 2.6;

  private static final double MOST_HEIGHT = 2;

  /** Size counts from this many spreads below the typical to this many above. */
  private static final double FEWEST_SPREADS = 2;

  private static final double MOST_SPREADS = 4.5;

  /** The logarithm of the factor that puts the filter at a link value of 1. */
  private static final double BIAS = -1.15;

  /** What is added in a volume, where blur along z fills necks and seams. */
  private static final double VOLUME_BIAS = 1.75;

  /** The power of the shape there, where rough surfaces make all misfits more alike. */
  private static final double VOLUME_SHAPE = 1.8;

  /** Keeps the ratios of heights finite. */
  private static final double LEAST_HEIGHT = 1e-9;

  private final Sums sums;
  private final double[] heights;
  private final float[] summits;
  private final TypicalObject typical;
  private final double typicalSize;

  NeckComparison(Leaves leaves, TypicalObject typical) {
    sums = leaves.sums().copy();
    heights = leaves.heights().clone();
    summits = leaves.summits().clone();
    this.typical = typical;
    typicalSize = typical.size(sums.grid());
  }

  @Override
  public double miss(int a, int b, float length, float sum, float pass, FactorRecorder recorder) {
    double sizeA = sums.size(a);
    double sizeB = sums.size(b);
    double heightA = Math.max(LEAST_HEIGHT, heights[a] / sizeA);
    double heightB = Math.max(LEAST_HEIGHT, heights[b] / sizeB);
    double neck = Math.max(1, Math.max(summits[a], summits[b]) / pass);
    double seam = sum / length / Math.min(heightA, heightB) / typical.roughness();

    double size = (sizeA + sizeB) / typicalSize;
    double spreads =
        Math.max(-FEWEST_SPREADS, Math.min(MOST_SPREADS, Math.log(size) / typical.spread()));
    double height =
        Double.isInfinite(typical.height())
            ? 1
            : Math.max(LEAST_HEIGHT, heights[a] + heights[b]) / (sizeA + sizeB) / typical.height();
    boolean inVolume = sums.grid().depth() > 1;
    double width = (inVolume ? Math.sqrt(length) : length) / typical.radius();
    return recorder.weigh(Factor.PRIOR, 1, inVolume ? BIAS + VOLUME_BIAS : BIAS)
        + recorder.power("Neck", neck, NECK)
        + recorder.weigh(
            "Seam",
            seam,
            SEAM * Math.log(Math.sqrt(seam * seam + 1) + Math.abs(seam)) * Math.signum(seam))
        + recorder.weigh("Width", width, -WIDTH * Math.min(MOST_WIDTH, width))
        + recorder.power("Contrast", 1 / Match.ofRatio(heightA, heightB), CONTRAST)
        + recorder.power("Shape", sums.misfitOfUnion(a, b), inVolume ? VOLUME_SHAPE : SHAPE)
        + recorder.weigh(
            "Size",
            size,
            EXCESS * Math.log(Math.max(1, Math.min(MOST_EXCESS, size))) + UNUSUAL_SIZE * spreads)
        + recorder.weigh(
            "Height",
            height,
            HEIGHT * Math.log(Math.max(1 / MOST_HEIGHT, Math.min(MOST_HEIGHT, height))))
        + recorder.power("Balance", Match.ofRatio(sizeA, sizeB), BALANCE);
  }

  @Override
  public void merge(int into, int from, float length) {
    sums.add(into, sums, from);
    heights[into] += heights[from];
    summits[into] = Math.min(summits[into], summits[from]);
  }
}
