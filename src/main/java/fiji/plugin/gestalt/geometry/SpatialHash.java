package fiji.plugin.gestalt.geometry;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * A spatial hash, which finds the numbered things near a place, in constant time. Each is filed
 * under one point.
 */
public final class SpatialHash {
  /** Cells are 2 to this power wide: about the reach of a search in the first octave. */
  private static final int CELL_POWER = 3;

  private final int columns;
  private final int rows;

  /** The newest entry of each cell, and the one before each entry; 0 for none, else from 1. */
  private final int[] newest;

  private int[] earlier = new int[64];
  private int count;

  public SpatialHash(int width, int height) {
    columns = (width >> CELL_POWER) + 1;
    rows = (height >> CELL_POWER) + 1;
    newest = new int[columns * rows];
  }

  /** Files the next thing. They are numbered from 0. */
  public void add(float x, float y) {
    earlier = count < earlier.length ? earlier : Arrays.copyOf(earlier, 2 * count);
    int cell = cell(y, rows) * columns + cell(x, columns);
    earlier[count] = newest[cell];
    newest[cell] = ++count;
  }

  /** Visits all things within a reach along both axes, and some beyond. */
  public void near(float x, float y, float reach, IntConsumer visitor) {
    int left = cell(x - reach, columns);
    int right = cell(x + reach, columns);
    for (int row = cell(y - reach, rows), last = cell(y + reach, rows); row <= last; row++) {
      for (int column = left; column <= right; column++) {
        for (int entry = newest[row * columns + column]; entry > 0; entry = earlier[entry - 1]) {
          visitor.accept(entry - 1);
        }
      }
    }
  }

  private static int cell(float position, int cells) {
    return Math.max(0, Math.min(cells - 1, (int) position >> CELL_POWER));
  }
}
