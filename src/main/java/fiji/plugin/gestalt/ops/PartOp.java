package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Scale;
import fiji.plugin.gestalt.measure.Table;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** What it takes to treat a box of pixels as part of a larger image. */
public final class PartOp {
  private PartOp() {}

  /** Refuses a label image that does not serve for an image. No pixel is read. */
  public static void requireFit(Hyperstack image, Hyperstack labels) {
    MeasureOp.requireFit(image, labels);
  }

  /** Refuses more objects than a label image can tell apart. */
  public static void requireIds(long highest) {
    Layer.requireIds(highest);
  }

  /** All slices of a label image, as one volume. */
  public static Labels labels(Hyperstack stored) {
    Layout own = stored.layout();
    Labels all = Labels.uniform(Grid.of(own.width(), own.height(), own.slices()), 1);
    return MeasureOp.labelsOf(
        own, 0, new Frame(List.of(), false, all, own.scale(), done -> {}), stored);
  }

  /** The scale under which a part that starts at a pixel reports the positions of the whole. */
  public static Scale scale(Layout whole, int x, int y, int z) {
    Scale scale = whole.scale();
    Scale.Origin zero = scale.origin();
    // Where y runs upwards, an origin of 0 stands for the last row.
    double top = (scale.invertY() && zero.y() == 0 ? whole.height() - 1 : zero.y()) - y;
    return new Scale(
        scale.pixelWidth(),
        scale.pixelHeight(),
        scale.pixelDepth(),
        scale.unit(),
        new Scale.Origin(
            zero.x() - x, scale.invertY() && top == 0 ? Double.MIN_VALUE : top, zero.z() - z),
        scale.invertY(),
        scale.frameInterval(),
        scale.timeUnit());
  }

  /** The object table of a part that has that {@link #scale}, as it is for a frame of the whole. */
  public static Table placed(Table part, Layout whole, int frame, int x, int y) {
    Set<String> positions = whole.positions(frame, 0, row -> 0).columns().keySet();
    Table table =
        picked(part, IntStream.range(0, part.rows()).toArray(), name -> !positions.contains(name));
    Map.of("FeretX", x, "FeretY", y)
        .forEach(
            (name, shift) -> {
              if (table.columns().containsKey(name)) {
                table.add(name, row -> part.numbers(name)[row] + shift);
              }
            });
    return whole.withPositions(frame, table);
  }

  /** Some rows of a table, in a new order. */
  public static Table picked(Table table, int[] rows) {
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
