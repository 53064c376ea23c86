package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.hierarchy.Comparison;
import fiji.plugin.gestalt.hierarchy.FactorRecorder;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Labels;

/** Compares neighbouring areas by how far their border rises above their insides, and by form. */
final class RidgeComparison implements Comparison {
  /** The weight of a rise of one spread of the field. */
  private static final double STEEPNESS = 3;

  /** The rise, in such spreads, that parts two cells of typical size. */
  private static final double RISE = 0.3;

  /** The same in the first pass, which has no sizes to go by. */
  private static final double FIRST_RISE = 0.073;

  /** Keeps the link value within a float. */
  private static final double MOST_RISE = 20;

  /** How much the lowest point of a border counts beside its mean: more merges through gaps. */
  private static final double GAP_WEIGHT = 0.38;

  /** How much of the level inside is taken from the border's height. */
  private static final double INSIDE_WEIGHT = 0.82;

  /** More merges areas sooner that are smaller than a typical cell. */
  private static final double SIZE = 0.16;

  /** More lets a large cell take in what lies in it, such as organelles. */
  private static final double HOST = 0.26;

  /** Size counts up to this many typical cells, or one wrong merge would draw in all the rest. */
  private static final double MOST_HOST = 26;

  /** The power of how much less like an ellipse the union is than its parts. */
  private static final double SHAPE = 0.45;

  private final Sums sums;
  private final double[] levels;
  private final double unit;
  private final double typicalSize;

  /**
   * Starts from the leaves.
   *
   * @param unit the spread of the field
   * @param typicalSize in pixels; NaN while it is not known
   */
  RidgeComparison(Labels leaves, Field ridges, double unit, double typicalSize) {
    sums = Sums.of(leaves);
    levels = leaves.sums(ridges);
    this.unit = unit;
    this.typicalSize = typicalSize;
  }

  @Override
  public double miss(int a, int b, float length, float sum, float pass, FactorRecorder recorder) {
    double sizeA = sums.size(a);
    double sizeB = sums.size(b);
    double border = (1 - GAP_WEIGHT) * sum / length + GAP_WEIGHT * pass;
    double inside = Math.max(levels[a] / sizeA, levels[b] / sizeB);
    double rise = Math.min(MOST_RISE, (border - INSIDE_WEIGHT * inside) / unit);
    boolean isFirst = Double.isNaN(typicalSize);
    double smaller = isFirst ? 1 : Math.min(sizeA, sizeB) / typicalSize;
    double larger = isFirst ? 1 : Math.max(sizeA, sizeB) / typicalSize;
    return recorder.weigh("Rise", rise, STEEPNESS * (rise - (isFirst ? FIRST_RISE : RISE)))
        + recorder.power("Size", smaller, smaller < 1 ? SIZE : 0)
        + recorder.weigh("Host", larger, -HOST * Math.log(Math.min(MOST_HOST, larger)))
        + recorder.power("Shape", sums.misfitOfUnion(a, b), SHAPE);
  }

  @Override
  public void merge(int into, int from, float length) {
    sums.add(into, sums, from);
    levels[into] += levels[from];
  }
}
