package fiji.plugin.gestalt.measure;

import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Frames;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The one loop over frames: a table for each, with rows that are numbered on from frame to frame.
 */
public final class FrameTables {
  private final Frames image;
  private final List<Table> tables = new ArrayList<>();
  private final int[] before;

  /** What a level does with one frame. */
  @FunctionalInterface
  public interface Step {
    /** Takes the frame's index, and the number of rows in the frames before it. */
    Table run(int index, Frame frame, int before);
  }

  /** With no frame done. */
  FrameTables(Frames image) {
    this.image = image;
    before = new int[image.layout().frames() + 1];
  }

  /** With all frames done, in order. */
  public static FrameTables of(Frames image, Step step) {
    FrameTables all = new FrameTables(image);
    while (all.hasNext()) {
      all.next(step);
    }
    return all;
  }

  boolean hasNext() {
    return tables.size() < image.layout().frames();
  }

  void next(Step step) {
    int index = tables.size();
    Table table = step.run(index, image.frame(index), before[index]);
    before[index + 1] = Math.addExact(before[index], table.rows());
    tables.add(Positions.movedTo(image.layout().corner(), table));
  }

  /** One frame's table, to which columns may be added. */
  public Table of(int frame) {
    return tables.get(frame);
  }

  /** The number of rows in the frames before one. */
  public int before(int frame) {
    return before[frame];
  }

  public int rows() {
    return before[tables.size()];
  }

  /** All rows, with the columns that say where they come from. */
  public Table stacked() {
    return Table.stacked(
        IntStream.range(0, tables.size())
            .mapToObj(frame -> Positions.placed(image.layout(), frame, tables.get(frame)))
            .toList());
  }
}
