package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.blob.Adjacency;
import fiji.plugin.gestalt.blob.Links;
import fiji.plugin.gestalt.hierarchy.Factor;
import fiji.plugin.gestalt.hierarchy.Tree;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.segment.Candidates;
import fiji.plugin.gestalt.segment.Reason;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The objects of one frame, with the tree and the reasons behind them. */
public final class Explanation {
  private final Candidates candidates;
  private final double link;
  private final Labels labels;
  private final int firstId;
  private final int[] nodes;

  /**
   * Numbers some nodes of a cut.
   *
   * @param cut labelled by node
   * @param nodes those to keep, in the order of their ids
   */
  Explanation(Candidates candidates, double link, Labels cut, int[] nodes, int firstId) {
    this.candidates = candidates;
    this.link = link;
    this.nodes = nodes;
    this.firstId = firstId;
    Layer.requireIds((long) firstId - 1 + nodes.length);
    int[] idOfNode = new int[cut.count() + 1];
    for (int row = 0; row < nodes.length; row++) {
      idOfNode[nodes[row]] = firstId + row;
    }
    labels = cut.mapped(idOfNode);
  }

  /** The tree that the objects were cut from, which can be cut elsewhere. */
  public Candidates candidates() {
    return candidates;
  }

  /** The objects by id. */
  public Labels labels() {
    return labels;
  }

  public int count() {
    return nodes.length;
  }

  /** The node of the tree that an object is. */
  public int node(int id) {
    InputException.requireRange("id", id, firstId, firstId + nodes.length - 1.0);
    return nodes[id - firstId];
  }

  /**
   * Why an object was kept, why its parts were merged, and why it was split from its nearest match.
   */
  public List<Reason> of(int id) {
    return candidates.reasons(node(id), link);
  }

  /** Why two objects were split; nothing unless they lie in one clump. */
  public Optional<Reason> between(int first, int second) {
    return candidates.between(node(first), node(second), link);
  }

  /** The same for whatever lies at a pixel, even if it was dropped; none for the background. */
  public List<Reason> at(int x, int y, int z) {
    Tree tree = candidates.tree();
    Grid grid = labels.grid();
    InputException.requireRange("x", x, 0, grid.width() - 1.0);
    InputException.requireRange("y", y, 0, grid.height() - 1.0);
    InputException.requireRange("z", z, 0, grid.depth() - 1.0);
    int node = tree.leaves().labelAt(x, z * grid.height() + y);
    return node == 0 ? List.of() : candidates.reasons(tree.cutAt(link)[node], link);
  }

  /** The columns that Segment adds to an object's measurements. */
  Table columns() {
    List<Reason> weakest =
        IntStream.of(nodes).mapToObj(node -> candidates.weakest(node, link)).toList();
    int[] clumps = clumps();
    return new Table(nodes.length)
        .add("Parent", row -> clumps[row])
        .add("Confidence", row -> weakest.get(row).confidence())
        .addText("Reason", row -> weakest.get(row).summary());
  }

  /** For each object, the lowest id among those under the same root: those that it touches. */
  private int[] clumps() {
    int[] roots = candidates.tree().roots();
    int[] idOfRoot = new int[roots.length];
    int[] clumps = new int[nodes.length];
    for (int row = 0; row < nodes.length; row++) {
      int root = roots[nodes[row]];
      idOfRoot[root] = idOfRoot[root] == 0 ? firstId + row : idOfRoot[root];
      clumps[row] = idOfRoot[root];
    }
    return clumps;
  }

  private record Row(int id, int other, Reason reason, Factor factor) {}

  /** A row for each factor of each object's decisions, and of each pair that touches. */
  Table reasons() {
    List<Row> rows = new ArrayList<>();
    for (int id = firstId; id < firstId + nodes.length; id++) {
      for (Reason reason : of(id)) {
        add(rows, id, 0, reason);
      }
    }
    Links links = Adjacency.of(labels);
    for (int pair = 0; pair < links.count(); pair++) {
      int first = links.first(pair);
      int second = links.second(pair);
      if (first != 0) {
        between(first, second).ifPresent(reason -> add(rows, first, second, reason));
      }
    }
    rows.sort(Comparator.comparingInt(Row::id).thenComparingInt(Row::other));
    return new Table(rows.size())
        .add("Id", row -> rows.get(row).id())
        .add("Other", row -> rows.get(row).other())
        .addText("Decision", row -> rows.get(row).reason().decision().key())
        .add("Value", row -> rows.get(row).reason().value())
        .add("Filter", row -> rows.get(row).reason().filter())
        .add("Confidence", row -> rows.get(row).reason().confidence())
        .addText("Factor", row -> rows.get(row).factor().name())
        .add("Compared", row -> rows.get(row).factor().value())
        .add("Evidence", row -> rows.get(row).factor().evidence());
  }

  private static void add(List<Row> rows, int id, int other, Reason reason) {
    reason.factors().forEach(factor -> rows.add(new Row(id, other, reason, factor)));
  }
}
