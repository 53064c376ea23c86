package fiji.plugin.gestalt.curve.positon;

import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.image.Workers;
import java.util.Arrays;

/**
 * A plane at one scale. Its rows lie in one array with a margin all round, so that a positon
 * reaches its neighbours by fixed offsets and needs no check of bounds.
 */
public final class Octave {
  /** As far as a line that starts inside can read: its longest unit, and its sides. */
  static final int MARGIN = 14;

  private final int level;
  private final Grid grid;
  private final int stride;
  private final float[] values;
  private final float perPixel;
  private final BilinearSampler sampler;

  /** Level 0 has the image's pixels, and each further level pixels of twice the side. */
  public Octave(int level, Pixels source) {
    this.level = level;
    perPixel = 1f / (1 << level);
    grid = source.grid();
    int width = grid.width();
    stride = width + 2 * MARGIN;
    values = new float[Grid.of(stride, grid.height() + 2 * MARGIN, 1).size()];
    sampler = new BilinearSampler(values, grid, MARGIN, 1 << level);
    Workers.forRows(
        grid,
        (from, to) -> {
          Pixels.RowReader reader = source.reader();
          float[] row = new float[width];
          for (int y = from; y < to; y++) {
            reader.read(y, row);
            int start = index(0, y);
            System.arraycopy(row, 0, values, start, width);
            Arrays.fill(values, start - MARGIN, start, row[0]);
            Arrays.fill(values, start + width, start + width + MARGIN, row[width - 1]);
          }
        });
    int last = grid.height() - 1;
    for (int i = 1; i <= MARGIN; i++) {
      System.arraycopy(values, index(-MARGIN, 0), values, index(-MARGIN, -i), stride);
      System.arraycopy(values, index(-MARGIN, last), values, index(-MARGIN, last + i), stride);
    }
  }

  int level() {
    return level;
  }

  /** The side of a pixel, in pixels of the image. */
  public int pixel() {
    return 1 << level;
  }

  int width() {
    return grid.width();
  }

  int height() {
    return grid.height();
  }

  int stride() {
    return stride;
  }

  float[] values() {
    return values;
  }

  public BilinearSampler sampler() {
    return sampler;
  }

  int index(int x, int y) {
    return (y + MARGIN) * stride + x + MARGIN;
  }

  public int x(int index) {
    return index % stride - MARGIN;
  }

  public int y(int index) {
    return index / stride - MARGIN;
  }

  /** The pixel that holds a point of the image. */
  public int indexAt(float x, float y) {
    return index((int) (x * perPixel), (int) (y * perPixel));
  }

  /** The 2 x 2 means, which the next octave smooths. */
  Pixels halved() {
    return Pixels.of(
        Grid.of((width() + 1) / 2, (height() + 1) / 2, 1),
        false,
        () ->
            (row, into) -> {
              for (int x = 0, at = index(0, 2 * row); x < into.length; x++, at += 2) {
                into[x] =
                    (values[at] + values[at + 1] + values[at + stride] + values[at + stride + 1])
                        * 0.25f;
              }
            });
  }

  /** {@code outside} in the margin and where a pixel's centre is not present, and 0 elsewhere. */
  byte[] mask(Labels present, byte outside) {
    byte[] mask = new byte[values.length];
    Arrays.fill(mask, outside);
    int half = pixel() / 2;
    for (int y = 0; y < height(); y++) {
      int row = (y << level) + half;
      int first = index(0, y);
      present.forEachRun(
          row,
          Math.min(row + 1, present.grid().height()),
          (unused, start, end, label) ->
              Arrays.fill(
                  mask,
                  first + ((start - half + pixel() - 1) >> level),
                  first + ((end - half + pixel() - 1) >> level),
                  (byte) 0));
    }
    return mask;
  }
}
