package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.blob.Adjacency;
import fiji.plugin.gestalt.blob.Links;
import fiji.plugin.gestalt.hierarchy.Factor;
import fiji.plugin.gestalt.hierarchy.Tree;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.measure.Measurer;
import fiji.plugin.gestalt.measure.Shapes;
import fiji.plugin.gestalt.measure.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The objects of one frame, with the tree and the reasons behind them. */
public final class NumberedCut {
  /** Sizes are products of rounded numbers, and a limit that a user read from the table holds. */
  private static final double SIZE_TOLERANCE = 1e-9;

  private final Candidates candidates;
  private final double link;
  private final Labels labels;
  private final int firstId;
  private final int[] nodes;

  /** Where a tree is cut, and which objects are kept. Sizes are calibrated and inclusive. */
  public record Limits(double link, double minSize, double maxSize, boolean excludeEdges) {
    /** The cut that fits best, with all its objects. */
    public static final Limits NONE = new Limits(1, 0, Double.POSITIVE_INFINITY, false);

    /** Each step of detail halves the link value. */
    public static double linkAt(double detail) {
      return Math.pow(2, -detail);
    }

    public static boolean reaches(double size, double minSize) {
      return size * (1 + SIZE_TOLERANCE) >= minSize;
    }
  }

  /**
   * Numbers some nodes of a cut.
   *
   * @param cut labelled by node
   * @param nodes those to keep, in the order of their ids
   */
  private NumberedCut(Candidates candidates, double link, Labels cut, int[] nodes, int firstId) {
    this.candidates = candidates;
    this.link = link;
    this.nodes = nodes;
    this.firstId = firstId;

    int[] idOfNode = new int[cut.count() + 1];
    for (int row = 0; row < nodes.length; row++) {
      idOfNode[nodes[row]] = firstId + row;
    }
    labels = cut.mapped(idOfNode);
  }

  public static NumberedCut of(Candidates candidates, Frame frame, Limits limits, int firstId) {
    Labels nodes = candidates.cut(limits.link()).on(frame.grid());
    return new NumberedCut(candidates, limits.link(), nodes, kept(nodes, frame, limits), firstId);
  }

  /** The nodes within the limits, in the raster order of their first pixels. */
  private static int[] kept(Labels nodes, Frame frame, Limits limits) {
    int[] sizes = nodes.sizes();
    boolean[] passed = new boolean[sizes.length];
    if (limits.excludeEdges()) {
      Shapes shapes = Shapes.of(nodes);
      boolean[] onEdge = Measurer.onEdge(shapes, frame.selection());
      for (int shape = 0; shape < onEdge.length; shape++) {
        passed[shapes.ids()[shape]] = onEdge[shape];
      }
    }
    IntStream.Builder kept = IntStream.builder();
    nodes.forEachRun(
        (row, start, end, node) -> {
          if (!passed[node] && fits(sizes[node] * frame.grid().pixelMeasure(), limits)) {
            kept.add(node);
          }
          passed[node] = true;
        });
    return kept.build().toArray();
  }

  private static boolean fits(double size, Limits limits) {
    return Limits.reaches(size, limits.minSize())
        && size * (1 - SIZE_TOLERANCE) <= limits.maxSize();
  }

  /** The object table, with Segment's own columns. */
  public Table table(Frame frame) {
    Table table = Measurer.withIds(Shapes.of(labels), frame, 0).addAll(columns());
    return frame.channels().size() > 1
        ? table.add("Ch", row -> candidates.filters().channel())
        : table;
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
    int node = tree.leaves().labelAt(x, z * labels.grid().height() + y);
    return node == 0 ? List.of() : candidates.reasons(tree.cutAt(link)[node], link);
  }

  /** The columns that Segment adds to an object's measurements. */
  private Table columns() {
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
  public Table reasons() {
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
