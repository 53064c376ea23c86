package fiji.plugin.gestalt.image;

import java.util.Arrays;

/** Pixels held in memory, row after row. */
public record Field(Grid grid, float[] values) implements Pixels {
  /** A prime, so that the samples do not line up in columns. */
  private static final int SAMPLES = 8191;

  public Field {
    if (values.length != grid.size()) {
      throw new IllegalArgumentException(values.length + " values do not fill " + grid);
    }
  }

  /** A field of zeros. */
  public Field(Grid grid) {
    this(grid, new float[grid.size()]);
  }

  public static Field copyOf(Pixels source) {
    Field copy = new Field(source.grid());
    copy.set(source);
    return copy;
  }

  /**
   * Overwrites every row. The source may read this field, but only the row that it is asked for.
   */
  public void set(Pixels source) {
    Workers.forRows(
        grid,
        (from, to) -> {
          RowReader reader = source.reader();
          float[] buffer = new float[grid.width()];
          for (int row = from; row < to; row++) {
            reader.read(row, buffer);
            setRow(row, buffer);
          }
        });
  }

  /** The mean outside the gaps, or 0 if there is nothing else. */
  public double mean() {
    double sum = 0;
    int count = 0;
    for (float value : values) {
      if (!Float.isNaN(value)) {
        sum += value;
        count++;
      }
    }
    return sum / Math.max(1, count);
  }

  /** Some thousands of the values outside the gaps, evenly spread: enough for a quantile. */
  public float[] sample() {
    float[] sample = new float[Math.min(SAMPLES, values.length)];
    int count = 0;
    for (int i = 0; i < sample.length; i++) {
      sample[count] = values[(int) ((long) i * values.length / sample.length)];
      count += Float.isNaN(sample[count]) ? 0 : 1;
    }
    return Arrays.copyOf(sample, count);
  }

  @Override
  public RowReader reader(Window window) {
    return (row, into) ->
        System.arraycopy(
            values, window.rowIn(grid, row) * grid.width() + window.x(), into, 0, window.width());
  }

  @Override
  public RowReader reader() {
    return (row, into) -> System.arraycopy(values, row * grid.width(), into, 0, grid.width());
  }

  public void setRow(int row, float[] from) {
    System.arraycopy(from, 0, values, row * grid.width(), grid.width());
  }
}
