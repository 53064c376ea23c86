package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.hierarchy.Comparison;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Labels;

/** Compares neighbouring areas by how far their border rises above their insides. */
final class RidgeComparison implements Comparison {
  /** The rise, in spreads of the field, that parts two cells of typical size. */
  private static final double RISE = 0.27;

  /** Keeps the link value within a float. */
  private static final double MOST_RISE = 20;

  /** How much the lowest point of a border counts beside its mean: more merges through gaps. */
  private static final double GAP_WEIGHT = 0.3;

  /** How much of the level inside is taken from the border's height. */
  private static final double INSIDE_WEIGHT = 0.85;

  /** More merges areas sooner that are smaller than a typical cell. */
  private static final double SIZE_POWER = 0.043;

  private final int[] sizes;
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
    sizes = leaves.sizes();
    levels = leaves.sums(ridges);
    this.unit = unit;
    this.typicalSize = typicalSize;
  }

  @Override
  public float miss(int a, int b, float length, float sum, float pass) {
    double border = (1 - GAP_WEIGHT) * sum / length + GAP_WEIGHT * pass;
    double inside = Math.max(levels[a] / sizes[a], levels[b] / sizes[b]);
    double rise = Math.min(MOST_RISE, (border - INSIDE_WEIGHT * inside) / unit);
    double size =
        Double.isNaN(typicalSize) ? 1 : Math.min(1, Math.min(sizes[a], sizes[b]) / typicalSize);
    return (float) (Math.exp(rise - RISE) * Math.pow(size, SIZE_POWER));
  }

  @Override
  public void merge(int into, int from, float length) {
    sizes[into] += sizes[from];
    levels[into] += levels[from];
  }
}
