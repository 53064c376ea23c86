package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.image.Window;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/** The windows of an image that are worth a close look. Outside them nothing is computed. */
final class Attention {
  /** The side of the blocks that windows are made of: less skips more, and adds more margins. */
  private static final int BLOCK = 64;

  private final Grid grid;
  private final int bandHeight;

  /** For each band of rows, its windows from left to right. */
  private final List<List<Window>> bands = new ArrayList<>();

  /**
   * Attends to all that lies near a mask.
   *
   * @param mask on the grid itself or on a coarser one
   * @param margin in the grid's units
   */
  Attention(Grid grid, Labels mask, double margin) {
    this.grid = grid;
    // A volume's rows come slice by slice, so there a band is all of them.
    bandHeight = grid.depth() > 1 ? grid.height() : BLOCK;
    BitSet[] blocks = new BitSet[(grid.height() - 1) / bandHeight + 1];
    Arrays.setAll(blocks, band -> new BitSet());
    Grid cells = mask.grid();
    mask.forEachRun(
        (row, start, end, label) -> {
          int y = row % cells.height();
          int left = pixel(0, start * cells.pixelWidth() - margin) / BLOCK;
          int right = pixel(0, end * cells.pixelWidth() + margin) / BLOCK;
          int last = pixel(1, (y + 1) * cells.pixelHeight() + margin) / bandHeight;
          for (int band = pixel(1, y * cells.pixelHeight() - margin) / bandHeight;
              band <= last;
              band++) {
            blocks[band].set(left, right + 1);
          }
        });
    for (BitSet band : blocks) {
      bands.add(windows(band, bands.size() * bandHeight));
    }
  }

  private int pixel(int axis, double position) {
    return (int) Math.max(0, Math.min(grid.extent(axis) - 1, position / grid.spacing(axis)));
  }

  private List<Window> windows(BitSet blocks, int top) {
    List<Window> windows = new ArrayList<>();
    for (int from = blocks.nextSetBit(0); from >= 0; ) {
      int to = blocks.nextClearBit(from);
      int width = Math.min(grid.width(), to * BLOCK) - from * BLOCK;
      windows.add(new Window(from * BLOCK, top, width, Math.min(bandHeight, grid.height() - top)));
      from = blocks.nextSetBit(to);
    }
    return windows;
  }

  /** An image that is made window by window, and is 0 elsewhere. */
  Pixels only(Function<Window, Pixels> maker) {
    List<List<Pixels>> parts =
        bands.stream().map(band -> band.stream().map(maker).toList()).toList();
    return Pixels.of(grid, false, () -> new Reader(parts));
  }

  private final class Reader implements Pixels.RowReader {
    private final List<List<Pixels>> parts;
    private int band = -1;
    private List<Pixels.RowReader> readers = List.of();
    private List<float[]> rows = List.of();

    Reader(List<List<Pixels>> parts) {
      this.parts = parts;
    }

    @Override
    public void read(int row, float[] into) {
      int y = row % grid.height();
      if (y / bandHeight != band) {
        band = y / bandHeight;
        readers = parts.get(band).stream().map(Pixels::reader).toList();
        rows = bands.get(band).stream().map(window -> new float[window.width()]).toList();
      }
      int done = 0;
      for (int i = 0; i < readers.size(); i++) {
        Window window = bands.get(band).get(i);
        readers.get(i).read(row / grid.height() * window.height() + y - window.y(), rows.get(i));
        Arrays.fill(into, done, window.x(), 0);
        System.arraycopy(rows.get(i), 0, into, window.x(), window.width());
        done = window.x() + window.width();
      }
      Arrays.fill(into, done, into.length, 0);
    }
  }
}
