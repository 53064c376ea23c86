package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.hierarchy.Tree;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.measure.Measurer;
import fiji.plugin.gestalt.measure.Positions;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.segment.Candidates;
import fiji.plugin.gestalt.segment.Filters;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.Img;
import net.imglib2.type.numeric.RealType;
import net.imglib2.type.numeric.integer.IntType;

/** The whole merge tree, as nested label images and a table of nodes. */
public final class HierarchyOp {
  /** The finest and the coarsest cut lie this factor below and above the link value 1. */
  private static final double SPAN = 8;

  private HierarchyOp() {}

  /**
   * The regions of a plane or a volume, from fine to coarse.
   *
   * @param image the image
   * @param cuts the number of label images
   * @return the label images, along one more dimension if there are several
   * @implNote op names="gestalt.hierarchy"
   */
  public static <T extends RealType<T>> Img<IntType> hierarchy(
      RandomAccessibleInterval<T> image, Integer cuts) {
    HierarchyOptions defaults = HierarchyOptions.DEFAULTS;
    HierarchyOptions options = new HierarchyOptions(defaults.find(), cuts, defaults.channel());
    return hierarchy(Hyperstack.of(image), options).levels().toLabels();
  }

  public static HierarchyResult hierarchy(Hyperstack image, HierarchyOptions options) {
    Layout layout = image.layout();
    List<Double> links = cutValues(options.cuts());
    FrameTrees trees = new FrameTrees(image, options.find(), options.channel());
    List<Tree> pruned = new ArrayList<>();
    List<Table> tables = new ArrayList<>();
    List<Filters> filters = new ArrayList<>();
    int[] firstIds = new int[layout.frames() + 1];
    for (int index = 0; index < layout.frames(); index++) {
      Frame frame = image.frame(index);
      Candidates candidates = trees.grow(frame);
      Tree tree = candidates.tree().prunedAt(links.get(0));
      Layer.requireIds((long) firstIds[index] + tree.nodes());
      firstIds[index + 1] = firstIds[index] + tree.nodes();
      pruned.add(tree);
      tables.add(layout.withPositions(index, nodes(tree, firstIds[index], frame)));
      filters.add(candidates.filters());
    }
    List<String> names =
        links.stream().map(link -> String.format(Locale.ROOT, "link %.3g", link)).toList();
    Layer levels =
        new Layer(
            layout,
            names,
            firstIds[layout.frames()],
            (level, frame) -> cut(pruned.get(frame), links.get(level), firstIds[frame]));
    return new HierarchyResult(levels, Table.stacked(tables), links, filters);
  }

  /** Evenly spaced by ratio, and the same for every image. */
  private static List<Double> cutValues(int cuts) {
    return IntStream.range(0, cuts)
        .mapToObj(cut -> cuts == 1 ? 1 : Math.pow(SPAN, 2.0 * cut / (cuts - 1) - 1))
        .toList();
  }

  private static Pixels cut(Tree tree, double link, int firstId) {
    int[] top = tree.cutAt(link);
    int[] ids = new int[tree.leaves().count() + 1];
    Arrays.setAll(ids, leaf -> leaf == 0 ? 0 : firstId + top[leaf]);
    return tree.leaves().mapped(ids).toPixels();
  }

  private static Table nodes(Tree tree, int firstId, Frame frame) {
    int[] parent = tree.parent();
    Sums sums = tree.sums();
    Table table =
        new Table(tree.nodes())
            .add("Id", row -> firstId + row + 1)
            .add("Parent", row -> parent[row + 1] == 0 ? 0 : firstId + parent[row + 1])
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
