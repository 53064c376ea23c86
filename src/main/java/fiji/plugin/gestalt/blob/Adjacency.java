package fiji.plugin.gestalt.blob;

import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import org.jspecify.annotations.Nullable;
import fiji.plugin.gestalt.image.Workers;
/** Finds the links of a label image in one sweep over its runs. */
public final class Adjacency {
  private final Labels labels;
  private final float @Nullable [] summed;
  private final float @Nullable [] relief;
  private final Links links;

  private Adjacency(Labels labels, @Nullable Field summed, @Nullable Field relief) {
    this.labels = labels;
    this.summed = summed == null ? null : summed.values();
    this.relief = relief == null ? null : relief.values();
    links = new Links(summed == null ? labels.count() : 3 * labels.count());
  }

  /** The links with their lengths alone. */
  public static Links of(Labels labels) {
    return of(labels, null, null);
  }

  /** The links, with the sum of one field along each and the lowest value of another. */
  public static Links of(Labels labels, @Nullable Field summed, @Nullable Field relief) {
    Adjacency sweep = new Adjacency(labels, summed, relief);
    Grid grid = labels.grid();
    float[] face = new float[3];
    for (int axis = 0; axis < 3; axis++) {
      face[axis] = (float) (grid.pixelMeasure() / grid.spacing(axis));
    }
    for (int row = 0; row < grid.rows(); row++) {
      Workers.checkCancelled();
      sweep.alongRow(row, face[0]);
      if (row % grid.height() > 0) {
        sweep.betweenRows(row, row - 1, face[1]);
      }
      if (row >= grid.height()) {
        sweep.betweenRows(row, row - grid.height(), face[2]);
      }
    }
    return sweep.links;
  }

  private void alongRow(int row, float face) {
    int offset = row * labels.grid().width();
    for (int run = labels.firstRun(row) + 1; run < labels.firstRun(row + 1); run++) {
      int at = offset + labels.end(run - 1);
      add(labels.label(run - 1), labels.label(run), at, 1, 1, face);
    }
  }

  private void betweenRows(int row, int earlierRow, float face) {
    int width = labels.grid().width();
    int run = labels.firstRun(row);
    int other = labels.firstRun(earlierRow);
    for (int start = 0; start < width; ) {
      int lead = labels.end(run) - labels.end(other);
      int end = Math.min(labels.end(run), labels.end(other));
      int a = labels.label(run);
      int b = labels.label(other);
      if (a != b) {
        add(a, b, row * width + start, end - start, (row - earlierRow) * width, face);
      }
      run += (lead - 1) >>> 31;
      other += ~lead >>> 31;
      start = end;
    }
  }

  /** Adds the faces between {@code count} pixels from {@code at} on and those {@code back} before. */
  private void add(int a, int b, int at, int count, int back, float face) {
    float sum = 0;
    if (summed != null) {
      for (int i = at; i < at + count; i++) {
        sum += summed[i] + summed[i - back];
      }
    }
    float lowest = Float.POSITIVE_INFINITY;
    if (relief != null) {
      for (int i = at; i < at + count; i++) {
        lowest = Math.min(lowest, relief[i] + relief[i - back]);
      }
    }
    links.add(a, b, count * face, sum * face / 2, lowest / 2);
  }
}
