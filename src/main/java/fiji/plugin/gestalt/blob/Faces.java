package fiji.plugin.gestalt.blob;

import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Workers;

/** Walks the faces between pixels of different labels, in one sweep over the runs. */
public final class Faces {
  private Faces() {}

  /** Receives the faces between {@code count} pixels and those one step before them on an axis. */
  @FunctionalInterface
  public interface Visitor {
    /** The pixels start at {@code x} in {@code row} and have the label {@code here}. */
    void visit(int before, int here, int x, int row, int count, int axis);
  }

  public static void forEach(Labels labels, Visitor visitor) {
    Grid grid = labels.grid();
    for (int row = 0; row < grid.rows(); row++) {
      Workers.checkCancelled();
      for (int run = labels.firstRun(row) + 1; run < labels.firstRun(row + 1); run++) {
        visitor.visit(labels.label(run - 1), labels.label(run), labels.end(run - 1), row, 1, 0);
      }
      if (row % grid.height() > 0) {
        betweenRows(labels, row, row - 1, 1, visitor);
      }
      if (row >= grid.height()) {
        betweenRows(labels, row, row - grid.height(), 2, visitor);
      }
    }
  }

  private static void betweenRows(Labels labels, int row, int earlier, int axis, Visitor visitor) {
    int width = labels.grid().width();
    int run = labels.firstRun(row);
    int other = labels.firstRun(earlier);
    for (int start = 0; start < width; ) {
      int lead = labels.end(run) - labels.end(other);
      int end = Math.min(labels.end(run), labels.end(other));
      if (labels.label(run) != labels.label(other)) {
        visitor.visit(labels.label(other), labels.label(run), start, row, end - start, axis);
      }
      run += (lead - 1) >>> 31;
      other += ~lead >>> 31;
      start = end;
    }
  }
}
