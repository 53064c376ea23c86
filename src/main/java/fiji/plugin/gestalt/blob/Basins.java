package fiji.plugin.gestalt.blob;

import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.stats.SortKeys;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The leaves of a tree: a watershed by steepest descent. As its filter is lowered a flat blob
 * breaks into cores, which end as the minima of the field. Each core is completed with the pixels
 * that drain into it, so no gap in an edge can join two of them.
 */
public final class Basins {
  private Basins() {}

  /**
   * Labels the basins of a relief in the raster order of their minima. Each pixel drains to its
   * lowest neighbour across a face, or failing that across a corner in its plane; between equals,
   * to the earlier one.
   *
   * @param support the pixels to label; all others must be NaN or higher than any neighbour in it
   */
  public static Labels of(Field relief, Labels support) {
    Grid grid = relief.grid();
    int width = grid.width();
    // Holds ~(the pixel that a pixel drains to) until it is replaced by the label.
    int[] pixels = new int[grid.size()];
    List<IntStream> minima =
        Workers.mapRows(
            grid,
            (from, to) -> {
              IntStream.Builder own = IntStream.builder();
              support.forEachRun(
                  from,
                  to,
                  (row, start, end, label) -> drain(relief, pixels, row, start, end, own));
              return own.build();
            });
    int[] count = {0};
    minima.forEach(band -> band.forEach(minimum -> pixels[minimum] = ++count[0]));
    // Bands may walk the same path at once, and then write the same label.
    Workers.forRows(
        grid,
        (from, to) ->
            support.forEachRun(
                from,
                to,
                (row, start, end, label) ->
                    follow(pixels, row * width + start, row * width + end)));
    return support.relabelled(pixels);
  }

  private static void drain(
      Field relief, int[] pixels, int row, int start, int end, IntStream.Builder minima) {
    Grid grid = relief.grid();
    float[] values = relief.values();
    int width = grid.width();
    int y = row % grid.height();
    int z = row / grid.height();
    int plane = width * grid.height();
    // A neighbour beyond the border is the pixel itself.
    int up = y > 0 ? width : 0;
    int down = y < grid.height() - 1 ? width : 0;
    int front = z > 0 ? plane : 0;
    int back = z < grid.depth() - 1 ? plane : 0;
    int first = row * width;
    int last = first + width - 1;
    // Each key along the row serves three pixels.
    long left = key(values, Math.max(first, first + start - 1));
    long here = key(values, first + start);
    for (int i = first + start; i < first + end; i++) {
      long right = key(values, Math.min(last, i + 1));
      long lowest =
          least(least(least(left, here), right), least(key(values, i - up), key(values, i + down)));
      left = here;
      here = right;
      if (front + back > 0) {
        lowest = least(lowest, least(key(values, i - front), key(values, i + back)));
      }
      if (pixel(lowest) == i) {
        lowest = acrossCorners(values, i, i > first ? -1 : 0, i < last ? 1 : 0, -up, down);
        if (pixel(lowest) == i) {
          minima.add(i);
        }
      }
      pixels[i] = ~pixel(lowest);
    }
  }

  /** A valley that runs aslant would otherwise break into a chain of minima. */
  private static long acrossCorners(
      float[] values, int pixel, int left, int right, int up, int down) {
    long lowest = key(values, pixel);
    for (int corner = 0; corner < 4; corner++) {
      int dx = corner % 2 == 0 ? left : right;
      int dy = corner < 2 ? up : down;
      long there = key(values, pixel + dx + dy);
      lowest =
          there < lowest && !Float.isNaN(values[pixel + dx]) && !Float.isNaN(values[pixel + dy])
              ? there
              : lowest;
    }
    return lowest;
  }

  /** Without a branch, which {@link Math#min(long, long)} may take. Keys never differ by 2^63. */
  /** The minimum, by the sign of the difference and without a branch. */
  private static long least(long a, long b) {
    long difference = a - b;
    return b + (difference & difference >> 63);
  }

  private static int pixel(long key) {
    return (int) key & Integer.MAX_VALUE;
  }

  /** Orders pixels by value, with NaN last, and then by position. */
  private static long key(float[] values, int pixel) {
    // One bit less than usual, so that the difference of two keys cannot overflow.
    return SortKeys.rank(values[pixel]) << 31 | pixel;
  }

  /** Labels the pixels of a run, and the paths that they drain along. */
  private static void follow(int[] pixels, int from, int to) {
    for (int i = from; i < to; i++) {
      int label = pixels[i];
      while (label < 0) {
        label = pixels[~label];
      }
      for (int on = i, onward = pixels[on]; onward < 0; on = ~onward, onward = pixels[on]) {
        pixels[on] = label;
      }
    }
  }
}
