package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.graph.GraphTables;
import fiji.plugin.gestalt.graph.Groups;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Stroke;
import fiji.plugin.gestalt.measure.FrameObjects;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.segment.SegmentedFrames;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.Img;
import net.imglib2.type.numeric.IntegerType;
import net.imglib2.type.numeric.RealType;
import net.imglib2.type.numeric.integer.IntType;
import net.imglib2.view.Views;

/** Groups of near and alike objects, groups of those, and kinds. */
public final class GraphsOp {
  private GraphsOp() {}

  /**
   * Groups the objects of a label image in a plane or a volume.
   *
   * @param image the image
   * @param labels an image of the same size, with 0 for no object
   * @return the graph of each pixel's object, 0 for none, with a last axis if there are more levels
   * @implNote op names="gestalt.graphs"
   */
  public static <T extends RealType<T>, L extends RealType<L>> Img<IntType> graphs(
      RandomAccessibleInterval<T> image, RandomAccessibleInterval<L> labels) {
    Hyperstack input = Hyperstack.of(image);
    return levels(input, labels).labelsOver(input);
  }

  /**
   * The same into an image of the caller's.
   *
   * @param image the image
   * @param labels an image of the same size, with 0 for no object
   * @param into of the size of the labels; it gets the first level
   * @implNote op names="gestalt.graphs", type=Computer
   */
  public static <T extends RealType<T>, L extends RealType<L>, O extends IntegerType<O>>
      void graphs(
          RandomAccessibleInterval<T> image,
          RandomAccessibleInterval<L> labels,
          RandomAccessibleInterval<O> into) {
    Hyperstack input = Hyperstack.of(image);
    Layer levels = levels(input, labels);
    Img<IntType> all = levels.labelsOver(input);
    Targets.labels(
        levels.levels().size() > 1 ? Views.hyperSlice(all, all.numDimensions() - 1, 0) : all, into);
  }

  /** Graphs are found in each frame on its own, and kinds over all frames. */
  public static GraphsResult graphs(Hyperstack image, GraphsOptions options) {
    Layout layout = image.layout();
    FrameObjects objects = options.objects().in(image);
    FrameObjects children =
        options.children() == null ? null : options.children().in(image.withProgress(done -> {}));
    GraphTables found = GraphTables.of(objects, options.by(), children);
    Groups kinds = found.kinds();
    List<String> names =
        IntStream.rangeClosed(1, found.depth()).mapToObj(GraphTables::name).toList();
    return new GraphsResult(
        Layer.ofLevels(
            layout, names, found.count(1), (level, frame) -> found.labels(frame, level + 1)),
        found.objects(kinds),
        found.nodes(),
        found.links(),
        Stroke.Source.placed(layout, found::strokes),
        found.count(1),
        kinds.count(),
        Optional.ofNullable(children).map(GraphsOp::children),
        SegmentedFrames.chosenFor(objects));
  }

  private static GraphsResult.Children children(FrameObjects children) {
    Table table = children.tables().stacked();
    int highest = (int) Arrays.stream(table.numbers("Id")).max().orElse(0);
    return new GraphsResult.Children(
        Layer.ofLabels(children.image().layout(), "children", highest, children::byId), table);
  }

  private static <L extends RealType<L>> Layer levels(
      Hyperstack image, RandomAccessibleInterval<L> labels) {
    return graphs(image, GraphsOptions.DEFAULTS.withObjects(ObjectSource.of(image.labels(labels))))
        .levels();
  }
}
