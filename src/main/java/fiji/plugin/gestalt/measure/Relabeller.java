package fiji.plugin.gestalt.measure;

import fiji.plugin.gestalt.image.LabelIndex;
import fiji.plugin.gestalt.image.Labels;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/**
 * Paints the objects of one frame by what was found out about them.
 *
 * @param labelOfRow the label of each row of the frame's table
 */
public record Relabeller(Supplier<Labels> source, int[] labelOfRow) {

  public Labels with(IntUnaryOperator newLabelOfRow) {
    return new LabelIndex(labelOfRow).relabel(source.get(), newLabelOfRow);
  }

  /** Each object under its row, from 1. */
  public Labels byRow() {
    return with(row -> row + 1);
  }
}
