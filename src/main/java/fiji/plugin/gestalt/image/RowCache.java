package fiji.plugin.gestalt.image;

import java.util.Arrays;

/** The last few rows that a sliding window read, so that each is computed once. For one thread. */
public final class RowCache {
  private final Pixels.RowReader reader;
  private final int width;
  private final float[][] rows;
  private final int[] held;

  /** Rows less than {@code span} apart never push each other out. */
  public RowCache(Pixels source, int span) {
    reader = source.reader();
    width = source.grid().width();
    rows = new float[span][];
    held = new int[span];
    Arrays.fill(held, -1);
  }

  /** The row itself, which the caller must not change. */
  public float[] get(int row) {
    int slot = row % held.length;
    if (held[slot] != row) {
      if (held[slot] < 0) {
        rows[slot] = new float[width];
      }
      reader.read(row, rows[slot]);
      held[slot] = row;
    }
    return rows[slot];
  }
}
