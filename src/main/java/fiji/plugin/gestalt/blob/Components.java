package fiji.plugin.gestalt.blob;

import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Workers;

/** Connected components, found on runs. */
public final class Components {
  /** For {@link #of}: every class joins through faces only. */
  public static final int NO_CORNERS = -1;

  private final Labels classes;
  private final int cornerClass;
  private final DisjointSets sets;

  /**
   * Each run's end in half pixels. A run that joins through corners reaches half a pixel further.
   */
  private final int[] reach;

  private Components(Labels classes, int cornerClass) {
    this.classes = classes;
    this.cornerClass = cornerClass;
    sets = new DisjointSets(classes.runs());
    reach = new int[classes.runs()];
    for (int run = 0; run < reach.length; run++) {
      reach[run] = 2 * classes.end(run) + (classes.label(run) == cornerClass ? 1 : 0);
    }
  }

  /**
   * Gives each connected area of one class its own label, in raster order. Class 0 stays 0.
   *
   * @param cornerClass the class that also joins through corners (8-connected in a plane, 26 in a
   *     stack); the others join through faces (4 and 6), so two classes never cross
   */
  public static Labels of(Labels classes, int cornerClass) {
    Components components = new Components(classes, cornerClass);
    Grid grid = classes.grid();
    int bandRows = Workers.bandRows(grid);
    // Bands own their runs, so they can be joined side by side; then the seams are closed.
    Workers.forRows(
        grid,
        (from, to) -> {
          long[] pairs = new long[2 * grid.width() + 1];
          for (int row = from + 1; row < to; row++) {
            components.joinWithinPlane(row, pairs);
          }
        });
    long[] pairs = new long[2 * grid.width() + 1];
    for (int row = bandRows; row < grid.rows(); row += bandRows) {
      components.joinWithinPlane(row, pairs);
    }
    for (int row = grid.height(); row < grid.rows(); row++) {
      components.joinToPlaneBefore(row, pairs);
    }
    return components.numbered();
  }

  /** The class of each component. */
  public static int[] classOf(Labels components, Labels classes) {
    int[] classOf = new int[components.count() + 1];
    for (int run = 0; run < components.runs(); run++) {
      classOf[components.label(run)] = classes.label(run);
    }
    return classOf;
  }

  private void joinWithinPlane(int row, long[] pairs) {
    if (row % classes.grid().height() > 0) {
      join(row, row - 1, true, pairs);
    }
  }

  private void joinToPlaneBefore(int row, long[] pairs) {
    int height = classes.grid().height();
    join(row, row - height, true, pairs);
    if (cornerClass != NO_CORNERS && row % height > 0) {
      join(row, row - height - 1, false, pairs);
    }
    if (cornerClass != NO_CORNERS && row % height < height - 1) {
      join(row, row - height + 1, false, pairs);
    }
  }

  private void join(int row, int earlierRow, boolean sharesFace, long[] pairs) {
    int run = classes.firstRun(row);
    int other = classes.firstRun(earlierRow);
    int stop = classes.firstRun(row + 1);
    int otherStop = classes.firstRun(earlierRow + 1);
    int count = 0;
    // The pairs are listed first, and joined afterwards.
    while (run < stop && other < otherStop) {
      int lead = reach[run] - reach[other];
      pairs[count] = (long) run << 32 | other;
      count += classes.label(run) == classes.label(other) ? 1 : 0;
      run += lead <= 0 ? 1 : 0;
      other += lead >= 0 ? 1 : 0;
    }
    for (int i = 0; i < count; i++) {
      int kind = classes.label((int) pairs[i]);
      // Runs of class 0 may be joined too, since they all stay 0.
      if (sharesFace || kind == cornerClass) {
        sets.join((int) (pairs[i] >> 32), (int) pairs[i]);
      }
    }
  }

  private Labels numbered() {
    // The reaches are no longer needed.
    int[] labels = reach;
    int count = 0;
    for (int run = 0; run < labels.length; run++) {
      int earlier = sets.towardsRoot(run);
      labels[run] = earlier < run ? labels[earlier] : classes.label(run) == 0 ? 0 : ++count;
    }
    return classes.withRunLabels(labels, count);
  }
}
