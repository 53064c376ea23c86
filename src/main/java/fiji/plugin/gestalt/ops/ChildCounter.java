package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.graph.Containment;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.measure.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Relates a second set of objects to the first, frame after frame. */
final class ChildCounter {
  /** What is found to fill this share of a parent is that parent's glow in the other channel. */
  private static final double GLOW = 0.7;

  private final boolean isFound;
  private final Layout layout;
  private final FrameObjects children;
  private final List<Table> tables = new ArrayList<>();

  ChildCounter(Hyperstack image, ObjectSource source) {
    isFound = source.labels() == null;
    layout = image.layout();
    children = new FrameObjects(image.withProgress(done -> {}), source);
  }

  /**
   * Adds the column Children to the parents of the next frame.
   *
   * @param rows the parents, labelled by their rows from 1
   */
  void count(Table parents, Labels rows) {
    FrameObjects.Measured own = children.next();
    Containment found = Containment.of(own.shapes(), rows);
    if (isFound) {
      Sums sizes = own.shapes().sums(rows.grid());
      int[] parentSizes = rows.sizes();
      for (int child = 0; child < found.parents().length; child++) {
        if (found.shares()[child] * sizes.size(child + 1)
            > GLOW * parentSizes[found.parents()[child]]) {
          found.parents()[child] = 0;
        }
      }
    }
    double[] ids = parents.numbers("Id");
    double[] counts = parents.add("Children");
    Arrays.stream(found.parents()).filter(row -> row > 0).forEach(row -> counts[row - 1]++);
    own.table()
        .add("Parent", child -> found.parents()[child] == 0 ? 0 : ids[found.parents()[child] - 1])
        .add("Inside", child -> found.shares()[child]);
    tables.add(layout.withPositions(tables.size(), own.table()));
  }

  GraphsResult.Children result() {
    List<Relabeller> passed = children.passed();
    Table table = Table.stacked(tables);
    int highest = (int) Arrays.stream(table.numbers("Id")).max().orElse(0);
    Layer.requireIds(highest);
    List<double[]> ids = tables.stream().map(own -> own.numbers("Id")).toList();
    Layer.Source pixels =
        (level, frame) -> passed.get(frame).with(row -> (int) ids.get(frame)[row]).toPixels();
    return new GraphsResult.Children(
        new Layer(layout, List.of("children"), highest, pixels), table);
  }
}
