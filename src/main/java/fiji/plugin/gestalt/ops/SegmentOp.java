package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.hierarchy.Tree;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.measure.Measurer;
import fiji.plugin.gestalt.measure.Shapes;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.segment.Candidates;
import fiji.plugin.gestalt.segment.Filters;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.Img;
import net.imglib2.type.numeric.RealType;
import net.imglib2.type.numeric.integer.IntType;

/** The main job: objects as a cut through the merge tree. */
public final class SegmentOp {
  /** Sizes are products of rounded numbers, and a limit that a user read from the table holds. */
  private static final double SIZE_TOLERANCE = 1e-9;

  private SegmentOp() {}

  /**
   * The objects of a plane or a volume, with every choice left to Gestalt.
   *
   * @param image the image
   * @return the label of each pixel's object, 0 for none
   * @implNote op names="gestalt.segment"
   */
  public static <T extends RealType<T>> Img<IntType> segment(RandomAccessibleInterval<T> image) {
    return segment(Hyperstack.of(image), SegmentOptions.DEFAULTS).labels().toLabels();
  }

  public static Segmentation segment(Hyperstack image, SegmentOptions options) {
    Layout layout = image.layout();
    FrameTrees trees = new FrameTrees(image, options.find(), options.channel());
    List<Labels> frames = new ArrayList<>();
    List<Table> tables = new ArrayList<>();
    List<Filters> filters = new ArrayList<>();
    boolean aboveNoise = false;
    int ids = 0;
    for (int index = 0; index < layout.frames(); index++) {
      Frame frame = image.frame(index);
      Candidates candidates = trees.grow(frame);
      aboveNoise |= !candidates.isEmpty();
      Labels nodes = candidates.cut(Math.pow(2, -options.detail())).on(frame.grid());
      int[] kept = kept(nodes, frame, options);
      Layer.requireIds((long) ids + kept.length);
      int[] idOfNode = new int[nodes.count() + 1];
      for (int node : kept) {
        idOfNode[node] = ++ids;
      }
      Labels labels = nodes.mapped(idOfNode);
      int[] clumps = clumps(candidates.tree(), kept, idOfNode);
      Table table = new Table(kept.length).add("Id", row -> idOfNode[kept[row]]);
      table.addAll(Measurer.measure(Shapes.of(labels), frame)).add("Parent", row -> clumps[row]);
      if (image.channels() > 1) {
        table.add("Ch", row -> candidates.filters().channel());
      }
      frames.add(labels);
      tables.add(layout.withPositions(index, table));
      filters.add(candidates.filters());
    }
    return new Segmentation(layout, frames, Table.stacked(tables), filters, aboveNoise);
  }

  /** The objects of one frame at the default options, numbered from 1. */
  static Labels numbered(Candidates candidates, Frame frame) {
    Labels nodes = candidates.cut(1).on(frame.grid());
    int[] idOfNode = new int[nodes.count() + 1];
    int ids = 0;
    for (int node : kept(nodes, frame, SegmentOptions.DEFAULTS)) {
      idOfNode[node] = ++ids;
    }
    return nodes.mapped(idOfNode);
  }

  /** The nodes within the limits, in the raster order of their first pixels. */
  private static int[] kept(Labels nodes, Frame frame, SegmentOptions options) {
    int[] sizes = nodes.sizes();
    boolean[] passed = new boolean[sizes.length];
    if (options.excludeEdges()) {
      Shapes shapes = Shapes.of(nodes);
      boolean[] onEdge = Measurer.onEdge(shapes, frame.selection());
      for (int shape = 0; shape < onEdge.length; shape++) {
        passed[shapes.ids()[shape]] = onEdge[shape];
      }
    }
    IntStream.Builder kept = IntStream.builder();
    nodes.forEachRun(
        (row, start, end, node) -> {
          if (!passed[node] && fits(sizes[node] * frame.grid().pixelMeasure(), options)) {
            kept.add(node);
          }
          passed[node] = true;
        });
    return kept.build().toArray();
  }

  private static boolean fits(double size, SegmentOptions options) {
    return size * (1 + SIZE_TOLERANCE) >= options.minSize()
        && size * (1 - SIZE_TOLERANCE) <= options.maxSize();
  }

  /** For each object, the lowest id among those under the same root: those that it touches. */
  private static int[] clumps(Tree tree, int[] kept, int[] idOfNode) {
    int[] roots = tree.roots();
    int[] idOfRoot = new int[roots.length];
    int[] clumps = new int[kept.length];
    for (int row = 0; row < kept.length; row++) {
      int root = roots[kept[row]];
      idOfRoot[root] = idOfRoot[root] == 0 ? idOfNode[kept[row]] : idOfRoot[root];
      clumps[row] = idOfRoot[root];
    }
    return clumps;
  }
}
