package fiji.plugin.gestalt.blob;

import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Workers;

/** Walks the faces between pixels of different labels, in one sweep over the runs. */
public final class Faces {
  /** The entries kept for a span: its two labels in one, its start and length in the other. */
  private static final int SPAN = 2;

  private Faces() {}

  /** Receives the faces between {@code count} pixels and those one step before them on an axis. */
  @FunctionalInterface
  public interface Visitor {
    /** The pixels start at {@code x} in {@code row} and have the label {@code here}. */
    void visit(int before, int here, int x, int row, int count, int axis);
  }

  public static void forEach(Labels labels, Visitor visitor) {
    Grid grid = labels.grid();
    long[] spans = new long[SPAN * (grid.width() + 1)];
    for (int row = 0; row < grid.rows(); row++) {
      Workers.checkCancelled();
      for (int run = labels.firstRun(row) + 1; run < labels.firstRun(row + 1); run++) {
        visitor.visit(labels.label(run - 1), labels.label(run), labels.end(run - 1), row, 1, 0);
      }
      if (row % grid.height() > 0) {
        betweenRows(labels, row, row - 1, 1, spans, visitor);
      }
      if (row >= grid.height()) {
        betweenRows(labels, row, row - grid.height(), 2, spans, visitor);
      }
    }
  }

  private static void betweenRows(
      Labels labels, int row, int earlier, int axis, long[] spans, Visitor visitor) {
    int width = labels.grid().width();
    int run = labels.firstRun(row);
    int other = labels.firstRun(earlier);
    int size = 0;
    // The spans are listed without a branch, which short runs would defeat, and visited afterwards.
    for (int start = 0; start < width; ) {
      int here = labels.label(run);
      int before = labels.label(other);
      int otherEnd = labels.end(other);
      int lead = labels.end(run) - otherEnd;
      // The lesser end. Below, a span counts if its labels differ, and each run that ends there is
      // left.
      int end = otherEnd + (lead & lead >> 31);
      int change = here ^ before;
      spans[size] = (long) before << 32 | here;
      spans[size + 1] = (long) start << 32 | (end - start);
      size += SPAN & (change | -change) >> 31;
      run += (lead - 1) >>> 31;
      other += ~lead >>> 31;
      start = end;
    }
    for (int i = 0; i < size; i += SPAN) {
      visitor.visit(
          (int) (spans[i] >> 32),
          (int) spans[i],
          (int) (spans[i + 1] >> 32),
          row,
          (int) spans[i + 1],
          axis);
    }
  }
}
