package fiji.plugin.gestalt.measure;

import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.image.Corner;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Scale;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The columns that follow from position sums: size, centre and bounding box. */
public final class Positions {
  /** The columns of the centre. */
  public static final List<String> AXES = List.of("X", "Y", "Z");

  private static final List<String> EXTENTS = List.of("Width", "Height", "Depth");

  private Positions() {}

  /** "Area" in a plane and "Volume" in a stack. */
  public static String sizeName(Grid grid) {
    return grid.dimensions() == 2 ? "Area" : "Volume";
  }

  /** A row for each of the labels, calibrated by a frame. */
  public static Table of(Sums sums, int[] labels, Frame frame) {
    Grid grid = frame.grid();
    Scale scale = frame.scale();
    Table table = new Table(labels.length);
    table.add(sizeName(grid), row -> sums.size(labels[row]) * grid.pixelMeasure());
    int[] axes = IntStream.range(0, grid.dimensions()).toArray();
    for (int axis : axes) {
      table.add(
          AXES.get(axis),
          row -> scale.position(axis, sums.centre(labels[row], axis), grid.height()));
    }
    for (int axis : axes) {
      table.add(
          "B" + AXES.get(axis),
          row -> scale.position(axis, sums.boxStart(labels[row], axis), grid.height()));
    }
    for (int axis : axes) {
      table.add(
          EXTENTS.get(axis),
          row ->
              (sums.boxEnd(labels[row], axis) - sums.boxStart(labels[row], axis))
                  * grid.spacing(axis));
    }
    return table;
  }

  /**
   * The columns that say where rows of a frame come from, as far as the image has those axes.
   *
   * @param sliceOfRow the slice of each row within the frame, from 0
   */
  public static Table inImage(Layout layout, int frame, int rows, IntUnaryOperator sliceOfRow) {
    Table table = new Table(rows);
    Scale scale = layout.scale();
    double time = (double) layout.corner().t() + layout.timeOf(frame);
    if (layout.slices() > 1) {
      double first = (double) layout.corner().z() + layout.firstSliceOf(frame);
      table.add("Slice", row -> first + sliceOfRow.applyAsInt(row) + 1);
    }
    if (layout.times() > 1) {
      table.add("Frame", row -> time + 1);
    }
    if (layout.times() > 1 && scale.frameInterval() > 0) {
      table.add("Time", row -> time * scale.frameInterval());
      table.addText("TimeUnit", row -> scale.timeUnit());
    }
    return table.addText("Unit", row -> scale.unit());
  }

  /**
   * Adds those columns to a table whose rows lie in the slice of their centre, which it has as Z.
   */
  public static Table placed(Layout layout, int frame, Table table) {
    Scale scale = layout.localScale();
    double[] z = layout.depth() > 1 ? table.numbers("Z") : null;
    IntUnaryOperator slice =
        row -> z == null ? 0 : (int) (z[row] / scale.pixelDepth() + scale.origin().z());
    return table.addAll(inImage(layout, frame, table.rows(), slice));
  }

  /**
   * Moves the columns that ImageJ gives in pixels, and so no scale reaches, to start at a corner.
   */
  public static Table movedTo(Corner corner, Table table) {
    if (table.columns().containsKey("FeretX")) {
      double[] xs = table.numbers("FeretX");
      double[] ys = table.numbers("FeretY");
      table.add("FeretX", row -> xs[row] + corner.x()).add("FeretY", row -> ys[row] + corner.y());
    }
    return table;
  }
}
