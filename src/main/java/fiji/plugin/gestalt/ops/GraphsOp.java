package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.graph.Graphs;
import fiji.plugin.gestalt.graph.Groups;
import fiji.plugin.gestalt.graph.Kinds;
import fiji.plugin.gestalt.graph.Trait;
import fiji.plugin.gestalt.measure.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.Img;
import net.imglib2.type.numeric.RealType;
import net.imglib2.type.numeric.integer.IntType;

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
    GraphsOptions options =
        GraphsOptions.DEFAULTS.withObjects(ObjectSource.of(Hyperstack.of(labels)));
    return graphs(Hyperstack.of(image), options).levels().toLabels();
  }

  /** Graphs are found in each frame on its own, and kinds over all frames. */
  public static GraphsResult graphs(Hyperstack image, GraphsOptions options) {
    Layout layout = image.layout();
    FrameObjects objects = new FrameObjects(image, options.objects());
    Optional<ChildCounter> children =
        Optional.ofNullable(options.children()).map(source -> new ChildCounter(image, source));
    List<Relabeller> passed = objects.passed();
    List<Table> tables = new ArrayList<>();
    List<Graphs> frames = new ArrayList<>();
    for (int index = 0; index < layout.frames(); index++) {
      FrameObjects.Measured measured = objects.next();
      Traits traits = new Traits(measured);
      Table table = measured.table();
      frames.add(
          Graphs.of(
              traits.nodes(
                  options.by().stream().flatMap(word -> traits.named(word).stream()).toList())));
      if (children.isPresent()) {
        children.get().count(table, passed.get(index).with(row -> row + 1));
      }
      tables.add(table);
    }
    GraphTables output = new GraphTables(layout, frames, tables);
    Groups kinds = kinds(frames);
    List<String> names =
        IntStream.rangeClosed(1, output.depth()).mapToObj(GraphTables::name).toList();
    Layer.requireIds(output.count(1));
    Layer levels =
        new Layer(
            layout,
            names,
            output.count(1),
            (level, frame) ->
                passed.get(frame).with(output.idsOfObjects(frame, level + 1)).toPixels());
    return new GraphsResult(
        levels,
        output.objects(kinds),
        output.nodes(),
        output.links(),
        output::strokes,
        output.count(1),
        kinds.count(),
        children.map(ChildCounter::result),
        objects.chosen());
  }

  private static Groups kinds(List<Graphs> frames) {
    List<List<Trait>> traits =
        frames.stream().map(frame -> frame.levels().get(0).nodes().traits()).toList();
    List<Trait> joined = new ArrayList<>();
    for (int i = 0; i < traits.get(0).size(); i++) {
      int trait = i;
      joined.add(
          new Trait(
              traits.get(0).get(i).name(),
              traits.stream()
                  .flatMapToDouble(own -> Arrays.stream(own.get(trait).values()))
                  .toArray()));
    }
    return Kinds.of(
        frames.stream().mapToInt(frame -> frame.levels().get(0).nodes().count()).sum(), joined);
  }
}
