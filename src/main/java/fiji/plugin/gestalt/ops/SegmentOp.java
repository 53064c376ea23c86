package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.InputException;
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
    FrameTrees trees = FrameTrees.of(image, options);
    List<Labels> frames = new ArrayList<>();
    List<Table> tables = new ArrayList<>();
    List<Table> reasons = new ArrayList<>();
    List<Filters> filters = new ArrayList<>();
    boolean aboveNoise = false;
    int ids = 0;
    for (int index = 0; index < layout.frames(); index++) {
      Frame frame = image.frame(index);
      Candidates candidates = trees.grow(frame);
      aboveNoise |= !candidates.isEmpty();
      int firstId = ids + 1;
      Explanation found = cut(candidates, frame, options, firstId);
      ids += found.count();
      Table table = new Table(found.count()).add("Id", row -> firstId + row);
      table.addAll(Measurer.measure(Shapes.of(found.labels()), frame)).addAll(found.columns());
      if (image.channels() > 1) {
        table.add("Ch", row -> candidates.filters().channel());
      }
      frames.add(found.labels());
      tables.add(layout.withPositions(index, table));
      reasons.add(options.reasons() ? found.reasons() : new Table(0));
      filters.add(candidates.filters());
    }
    return new Segmentation(
        layout, frames, Table.stacked(tables), Table.stacked(reasons), filters, aboveNoise);
  }

  /** The objects of one frame, from 0, numbered from 1 and with their reasons. */
  public static Explanation explain(Hyperstack image, int frame, SegmentOptions options) {
    InputException.requireRange("frame", frame, 0, image.layout().frames() - 1.0);
    FrameTrees trees = FrameTrees.of(image, options);
    Frame read = image.frame(frame);
    return cut(trees.grow(read), read, options, 1);
  }

  /** The objects of one frame at the default options, numbered from 1. */
  static Labels numbered(Candidates candidates, Frame frame) {
    return cut(candidates, frame, SegmentOptions.DEFAULTS, 1).labels();
  }

  private static Explanation cut(
      Candidates candidates, Frame frame, SegmentOptions options, int firstId) {
    Labels nodes = candidates.cut(options.link()).on(frame.grid());
    return new Explanation(candidates, options.link(), nodes, kept(nodes, frame, options), firstId);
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
}
