package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.Labels;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/**
 * Paints the objects of one frame by what was found out about them.
 *
 * @param labelOfRow the label of each row of the frame's table
 */
record Relabeller(Supplier<Labels> source, int[] labelOfRow) {
  Labels with(IntUnaryOperator newLabelOfRow) {
    Labels labels = source.get();
    int[] table = new int[Math.max(labels.count(), Arrays.stream(labelOfRow).max().orElse(0)) + 1];
    for (int row = 0; row < labelOfRow.length; row++) {
      table[labelOfRow[row]] = newLabelOfRow.applyAsInt(row);
    }
    return labels.mapped(table);
  }
}
