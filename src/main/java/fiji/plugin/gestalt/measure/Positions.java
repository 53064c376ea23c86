package fiji.plugin.gestalt.measure;

import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Scale;
import java.util.List;
import java.util.stream.IntStream;

/** The columns that follow from position sums: size, centre and bounding box. */
public final class Positions {
  private static final List<String> CENTRES = List.of("X", "Y", "Z");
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
          CENTRES.get(axis),
          row -> scale.position(axis, sums.centre(labels[row], axis), grid.height()));
    }
    for (int axis : axes) {
      table.add(
          "B" + CENTRES.get(axis),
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
}
