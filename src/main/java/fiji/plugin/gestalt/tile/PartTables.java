package fiji.plugin.gestalt.tile;

import fiji.plugin.gestalt.image.Corner;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Scale;
import fiji.plugin.gestalt.measure.Positions;
import fiji.plugin.gestalt.measure.Table;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The tables of a box of pixels, as part of those of a larger image. */
final class PartTables {
  private PartTables() {}

  /**
   * The object table of a part that was read with its {@link Scale#from scale}, as it is for a
   * frame of the whole.
   */
  static Table placed(Table part, Layout whole, int frame, int x, int y) {
    Set<String> positions = Positions.inImage(whole, frame, 0, row -> 0).columns().keySet();
    Table table =
        picked(part, IntStream.range(0, part.rows()).toArray(), name -> !positions.contains(name));
    return Positions.placed(whole, frame, Positions.movedTo(new Corner(x, y, 0, 0), table));
  }

  /** Some rows of a table, in a new order. */
  static Table picked(Table table, int[] rows) {
    return picked(table, rows, name -> true);
  }

  private static Table picked(Table table, int[] rows, Predicate<String> wanted) {
    Table picked = new Table(rows.length);
    table
        .columns()
        .forEach(
            (name, column) -> {
              if (wanted.test(name) && column instanceof Table.Numbers numbers) {
                picked.add(name, row -> numbers.values()[rows[row]]);
              } else if (wanted.test(name) && column instanceof Table.Texts texts) {
                picked.addText(name, row -> texts.values().get(rows[row]));
              }
            });
    return picked;
  }
}
