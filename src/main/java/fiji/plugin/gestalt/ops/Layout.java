package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Scale;
import fiji.plugin.gestalt.measure.Table;
import java.util.function.IntUnaryOperator;

/**
 * The size of an image, and how it falls into the frames that are worked on one at a time.
 *
 * @param planar whether each slice is a frame of its own, and not part of a volume
 */
public record Layout(int width, int height, int slices, int times, boolean planar, Scale scale) {
  /** The slices in one frame. */
  public int depth() {
    return planar ? 1 : slices;
  }

  public int frames() {
    return planar ? slices * times : times;
  }

  /** The frame that holds a slice at a time, both from 0. */
  public int frameAt(int slice, int time) {
    return planar ? time * slices + slice : time;
  }

  public int firstSliceOf(int frame) {
    return planar ? frame % slices : 0;
  }

  /** The plane of one channel, from 0, that a frame starts with. */
  public int firstPlaneOf(int frame) {
    return timeOf(frame) * slices + firstSliceOf(frame);
  }

  public int timeOf(int frame) {
    return planar ? frame / slices : frame;
  }

  public Grid grid() {
    double pixelDepth = depth() > 1 ? scale.pixelDepth() : scale.pixelWidth();
    return new Grid(width, height, depth(), scale.pixelWidth(), scale.pixelHeight(), pixelDepth);
  }

  /**
   * The columns that say where rows of a frame come from, as far as the image has those axes.
   *
   * @param sliceOfRow the slice of each row within the frame, from 0
   */
  Table positions(int frame, int rows, IntUnaryOperator sliceOfRow) {
    Table table = new Table(rows);
    if (slices > 1) {
      table.add("Slice", row -> firstSliceOf(frame) + sliceOfRow.applyAsInt(row) + 1);
    }
    if (times > 1) {
      table.add("Frame", row -> timeOf(frame) + 1);
    }
    if (times > 1 && scale.frameInterval() > 0) {
      table.add("Time", row -> timeOf(frame) * scale.frameInterval());
      table.addText("TimeUnit", row -> scale.timeUnit());
    }
    return table.addText("Unit", row -> scale.unit());
  }

  /** The same for rows whose slice is that of their centre, which the table has as Z. */
  Table withPositions(int frame, Table table) {
    double[] z = depth() > 1 ? table.numbers("Z") : null;
    IntUnaryOperator slice =
        row -> z == null ? 0 : (int) (z[row] / scale.pixelDepth() + scale.origin().z());
    return table.addAll(positions(frame, table.rows(), slice));
  }
}
