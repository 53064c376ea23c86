package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.hierarchy.Tree;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.measure.FrameTables;
import fiji.plugin.gestalt.measure.TreeTables;
import fiji.plugin.gestalt.segment.Candidates;
import fiji.plugin.gestalt.segment.Filters;
import fiji.plugin.gestalt.segment.FrameTrees;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.Img;
import net.imglib2.type.numeric.IntegerType;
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
    Hyperstack input = Hyperstack.of(image);
    return hierarchy(input, HierarchyOptions.DEFAULTS.withCuts(cuts)).levels().labelsOver(input);
  }

  /**
   * The same into an image of the caller's.
   *
   * @param image the image
   * @param cuts the number of label images
   * @param into of the size of the result
   * @implNote op names="gestalt.hierarchy", type=Computer
   */
  public static <T extends RealType<T>, O extends IntegerType<O>> void hierarchy(
      RandomAccessibleInterval<T> image, Integer cuts, RandomAccessibleInterval<O> into) {
    Targets.labels(hierarchy(image, cuts), into);
  }

  public static HierarchyResult hierarchy(Hyperstack image, HierarchyOptions options) {
    Layout layout = image.layout();
    List<Double> links = cutValues(options.cuts());
    FrameTrees trees = new FrameTrees(image.frames(), options.find(), options.channel());
    List<Tree> pruned = new ArrayList<>();

    List<Filters> filters = new ArrayList<>();
    FrameTables nodes =
        FrameTables.of(
            image.frames(),
            (index, frame, before) -> {
              Candidates candidates = trees.grow(frame);
              pruned.add(candidates.tree().prunedAt(links.get(0)));
              filters.add(candidates.filters());
              return TreeTables.nodes(pruned.get(index), before, frame);
            });
    List<String> names =
        links.stream().map(link -> String.format(Locale.ROOT, "link %.3g", link)).toList();
    Layer levels =
        Layer.ofLevels(
            layout,
            names,
            nodes.rows(),
            (level, frame) ->
                TreeTables.cut(pruned.get(frame), links.get(level), nodes.before(frame)));
    return new HierarchyResult(levels, nodes.stacked(), links, filters);
  }

  /** Evenly spaced by ratio, and the same for every image. */
  private static List<Double> cutValues(int cuts) {
    return IntStream.range(0, cuts)
        .mapToObj(cut -> cuts == 1 ? 1 : Math.pow(SPAN, 2.0 * cut / (cuts - 1) - 1))
        .toList();
  }
}
