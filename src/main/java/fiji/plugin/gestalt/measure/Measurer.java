package fiji.plugin.gestalt.measure;

import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The object table of one frame. */
public final class Measurer {
  /** One channel and the labels of one band. */
  public static final int BYTES_PER_PIXEL = 6;

  private Measurer() {}

  /** What follows a column's name to say which channel, from 0, it describes. */
  public static String suffix(int channel, Frame frame) {
    return frame.channels().size() == 1 ? "" : "_C" + (channel + 1);
  }

  /** A row for each shape: size, position, values in every channel, form, and the edge flag. */
  public static Table measure(Shapes shapes, Frame frame) {
    Grid grid = frame.grid();
    Sums sums = shapes.sums(grid);
    int count = shapes.count();
    Table table = Positions.of(sums, IntStream.rangeClosed(1, count).toArray(), frame);
    // As in ImageJ, a pixel without a value is no part of the area.
    double[] sizes = table.add(Positions.sizeName(grid));
    if (frame.channels().isEmpty()) {
      Arrays.setAll(sizes, i -> sums.size(i + 1) * grid.pixelMeasure());
    }
    for (int c = 0; c < frame.channels().size(); c++) {
      Intensities values =
          new Intensities(shapes, frame.channels().get(c), frame.scale(), suffix(c, frame));
      table.addAll(values.table());
      Arrays.setAll(sizes, i -> Math.max(sizes[i], values.count(i) * grid.pixelMeasure()));
    }
    table.addAll(
        grid.dimensions() == 2
            ? Forms.ofPlanes(shapes, sums, sizes)
            : Forms.ofVolumes(sums, count));
    boolean[] onEdge = onEdge(shapes, frame.selection());
    return table.add("Edge", shape -> onEdge[shape] ? 1 : 0);
  }

  /** The same, led by each shape's id plus an offset. */
  public static Table withIds(Shapes shapes, Frame frame, int offset) {
    return new Table(shapes.count())
        .add("Id", row -> offset + shapes.ids()[row])
        .addAll(measure(shapes, frame));
  }

  /** Which shapes reach the border of the image or of the selection, and so may be cut off. */
  public static boolean[] onEdge(Shapes shapes, Labels selection) {
    Grid grid = selection.grid();
    boolean[] onEdge = new boolean[shapes.count()];
    boolean whole = selection.size() == grid.size();
    for (int shape = 0; shape < onEdge.length; shape++) {
      for (int run = shapes.first()[shape]; run < shapes.first()[shape + 1]; run++) {
        int row = shapes.rows()[run];
        int start = shapes.starts()[run];
        int end = shapes.ends()[run];
        int y = row % grid.height();
        onEdge[shape] |=
            y == 0
                || y == grid.height() - 1
                || start == 0
                || end == grid.width()
                || (grid.depth() > 1 && (row < grid.height() || row >= grid.rows() - grid.height()))
                || (!whole && !isInside(selection, row, start, end));
      }
    }
    return onEdge;
  }

  private static boolean isInside(Labels selection, int row, int start, int end) {
    int slice = selection.grid().depth() > 1 ? selection.grid().height() : 0;
    return selection.covers(row, start - 1, end + 1)
        && IntStream.of(-1, 1, -slice, slice)
            .allMatch(step -> selection.covers(row + step, start, end));
  }
}
