package fiji.plugin.gestalt.measure;

import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.hierarchy.Tree;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Labels;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A merge tree as a table and as label images, with ids that follow some earlier ones. */
public final class TreeTables {
  private TreeTables() {}

  public static Labels cut(Tree tree, double link, int before) {
    int[] top = tree.cutAt(link);
    int[] ids = new int[tree.leaves().count() + 1];
    Arrays.setAll(ids, leaf -> leaf == 0 ? 0 : before + top[leaf]);
    return tree.leaves().mapped(ids);
  }

  public static Table nodes(Tree tree, int before, Frame frame) {
    int[] parent = tree.parent();
    Sums sums = tree.sums();
    Table table =
        new Table(tree.nodes())
            .add("Id", row -> before + row + 1)
            .add("Parent", row -> parent[row + 1] == 0 ? 0 : before + parent[row + 1])
            .add("Link", row -> tree.link()[row + 1])
            .addAll(Positions.of(sums, IntStream.rangeClosed(1, tree.nodes()).toArray(), frame));
    Field channel = new Field(frame.grid());
    for (int c = 0; c < frame.channels().size(); c++) {
      channel.set(frame.channels().get(c).values());
      double[] totals = tree.summed(tree.leaves().sums(channel));
      table.add("Mean" + Measurer.suffix(c, frame), row -> totals[row + 1] / sums.size(row + 1));
    }
    return table;
  }
}
