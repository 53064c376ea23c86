package fiji.plugin.gestalt.stats;

/**
 * A float and an index in one long, so that sorting primitives orders indices by value, and ties by
 * index.
 */
public final class SortKeys {
  private SortKeys() {}

  /**
   * An integer that sorts as the float does: its bits, with all but the sign flipped below zero.
   */
  public static long rank(float value) {
    int bits = Float.floatToRawIntBits(value);
    return bits ^ ((bits >> 31) >>> 1);
  }

  /** Values that are equal as floats tie, and NaN comes last. The index is not below 0. */
  public static long of(double value, int index) {
    return rank(Double.isNaN(value) ? Float.NaN : (float) value) << Integer.SIZE | index;
  }

  public static int index(long key) {
    return (int) key;
  }
}
