package fiji.plugin.gestalt.image;

/** The exact Euclidean distance from each pixel of a mask to the nearest pixel outside it. */
public final class Distances {
  /** The pixels that are worked on together: few enough to stay in the nearest cache. */
  private static final int CHUNK = 1024;

  private Distances() {}

  /**
   * Distances in the grid's units, 0 outside the mask. The image's border does not count as
   * outside.
   *
   * @param limit the greatest distance that is told apart; the time for a pixel grows with its
   *     distance
   */
  public static Field inside(Labels mask, float limit) {
    Grid grid = mask.grid();
    Field field = new Field(grid);
    Workers.forBands(grid.depth(), 1, (z, next) -> alongY(mask, field.values(), z, limit));
    Workers.forRows(
        grid,
        (from, to) -> {
          Chunk chunk = new Chunk(field, limit);
          mask.forEachRun(from, to, (row, start, end, label) -> chunk.add(row, start, end));
          chunk.flush();
        });
    if (grid.depth() > 1) {
      Workers.forBands(grid.height(), 16, (from, to) -> alongZ(field, from, to, limit));
    }
    return field;
  }

  private static void alongY(Labels mask, float[] values, int z, float limit) {
    Grid grid = mask.grid();
    int width = grid.width();
    int top = z * grid.height();
    int bottom = top + grid.height() - 1;
    float step = (float) grid.pixelHeight();
    mask.forEachRun(
        top,
        bottom + 1,
        (row, start, end, label) -> {
          for (int i = row * width + start; i < row * width + end; i++) {
            values[i] = row == top ? limit : Math.min(limit, values[i - width] + step);
          }
        });
    Labels.RunVisitor upward =
        (row, start, end, label) -> {
          for (int i = row * width + start; i < row * width + end; i++) {
            values[i] = Math.min(values[i], values[i + width] + step);
          }
        };
    for (int row = bottom - 1; row >= top; row--) {
      mask.forEachRun(row, row + 1, upward);
    }
  }

  private static void alongZ(Field field, int fromY, int toY, float limit) {
    Grid grid = field.grid();
    float[][] squares = new float[grid.depth()][grid.width()];
    float[] total = new float[grid.width()];
    Pixels.RowReader reader = field.with(field, RowJoin.TIMES).reader();
    int reach = (int) Math.min(grid.depth() - 1, limit / grid.pixelDepth());
    for (int y = fromY; y < toY; y++) {
      for (int z = 0; z < grid.depth(); z++) {
        reader.read(z * grid.height() + y, squares[z]);
      }
      for (int z = 0; z < grid.depth(); z++) {
        System.arraycopy(squares[z], 0, total, 0, total.length);
        float largest = 0;
        for (float square : total) {
          largest = Math.max(largest, square);
        }
        for (int k = 1; k <= reach && Math.pow(k * grid.pixelDepth(), 2) < largest; k++) {
          lower(
              total,
              squares[z >= k ? z - k : z],
              squares[z + k < grid.depth() ? z + k : z],
              (float) Math.pow(k * grid.pixelDepth(), 2),
              total.length);
        }
        root(total, total.length);
        field.setRow(z * grid.height() + y, total);
      }
    }
  }

  private static void lower(float[] total, float[] before, float[] after, float square, int count) {
    for (int i = 0; i < count; i++) {
      total[i] = Math.min(total[i], Math.min(before[i], after[i]) + square);
    }
  }

  private static void root(float[] squares, int count) {
    for (int i = 0; i < count; i++) {
      squares[i] = (float) Math.sqrt(squares[i]);
    }
  }

  /**
   * Runs packed end to end, with the 0 outside between them, so that one loop without a branch
   * serves them all. Each step takes in the pixels one farther to either side.
   */
  private static final class Chunk {
    private final float[] values;
    private final int width;
    private final double spacing;
    private final int reach;
    private final float[] packed;
    private final float[] squares;
    private final float[] total;
    private final float[] before;
    private final float[] after;

    /** For each run, where it starts in the image and in the chunk, and its length. */
    private final int[] runs = new int[3 * CHUNK];

    private int entries;
    private int size;

    Chunk(Field field, float limit) {
      values = field.values();
      width = field.grid().width();
      spacing = field.grid().pixelWidth();
      reach = (int) Math.min(width, limit / spacing);
      packed = new float[CHUNK + width + 2 * reach + 2];
      squares = new float[packed.length + 2 * reach];
      total = new float[packed.length];
      before = new float[packed.length];
      after = new float[packed.length];
    }

    void add(int row, int start, int end) {
      int first = row * width + start;
      pad(start > 0 ? 0 : values[first], start > 0 ? 1 : reach);
      runs[entries++] = first;
      runs[entries++] = size;
      runs[entries++] = end - start;
      System.arraycopy(values, first, packed, size, end - start);
      size += end - start;
      // Beyond the image the last pixel goes on, as far as any step reaches.
      pad(end < width ? 0 : packed[size - 1], end < width ? 1 : reach);
      if (size >= CHUNK) {
        flush();
      }
    }

    private void pad(float value, int count) {
      for (int i = 0; i < count; i++) {
        packed[size++] = value;
      }
    }

    void flush() {
      float largest = 0;
      for (int i = 0; i < size; i++) {
        total[i] = packed[i] * packed[i];
        largest = Math.max(largest, packed[i]);
      }
      System.arraycopy(total, 0, squares, reach, size);
      for (int k = 1; k <= reach && k * spacing < largest; k++) {
        System.arraycopy(squares, reach - k, before, 0, size);
        System.arraycopy(squares, reach + k, after, 0, size);
        lower(total, before, after, (float) (k * spacing * k * spacing), size);
      }
      root(total, size);
      for (int i = 0; i < entries; i += 3) {
        System.arraycopy(total, runs[i + 1], values, runs[i], runs[i + 2]);
      }
      entries = 0;
      size = 0;
    }
  }
}
