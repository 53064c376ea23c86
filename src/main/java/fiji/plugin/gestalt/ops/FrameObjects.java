package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.measure.Measurer;
import fiji.plugin.gestalt.measure.Shapes;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.segment.Candidates;
import fiji.plugin.gestalt.segment.Filters;
import fiji.plugin.gestalt.segment.Segmenter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The objects of an image, frame after frame. Labels are kept up to a fixed budget; beyond it they
 * are read or found again when they are asked for, so memory does not grow with the pixels seen.
 */
final class FrameObjects {
  /** The share of the heap that kept labels may take. More saves time on a long movie. */
  private static final double BUDGET = 1.0 / 16;

  private final Hyperstack image;
  private final ObjectSource source;
  private final @Nullable FrameTrees trees;
  private final List<Relabeller> passed = new ArrayList<>();
  private double bytesLeft;
  private int ids;
  private @Nullable Filters chosen;

  /**
   * One frame's objects.
   *
   * @param table a row for each, by id: labels keep theirs, and found ones are numbered as by
   *     Segment
   */
  record Measured(Frame frame, Shapes shapes, Table table) {}

  FrameObjects(Hyperstack image, ObjectSource source) {
    this(image, source, BUDGET * Runtime.getRuntime().maxMemory());
  }

  FrameObjects(Hyperstack image, ObjectSource source, double budget) {
    this.image = image;
    this.source = source;
    bytesLeft = budget;
    Hyperstack labels = source.labels();
    if (labels != null) {
      MeasureOp.requireFit(image, labels);
      image.requireMemory(MeasureOp.BYTES_PER_PIXEL);
    }
    trees = labels == null ? new FrameTrees(image, source.find(), source.channel()) : null;
  }

  Measured next() {
    int index = passed.size();
    Frame frame = image.frame(index);
    ObjectSource own =
        chosen == null ? source : ObjectSource.found(chosen.find(), chosen.channel());
    Labels labels = trees == null ? read(own, index, frame) : found(trees.grow(frame), frame);
    bytesLeft -= Integer.BYTES * (2.0 * labels.runs() + frame.grid().rows());
    Supplier<Labels> later =
        bytesLeft >= 0 || image.layout().frames() == 1
            ? () -> labels
            : () -> read(own, index, image.withProgress(done -> {}).frame(index));
    Shapes shapes = Shapes.of(labels);
    passed.add(new Relabeller(later, shapes.ids()));
    int before = trees == null ? 0 : ids;
    ids += shapes.count();
    Table table = new Table(shapes.count()).add("Id", row -> before + shapes.ids()[row]);
    return new Measured(frame, shapes, table.addAll(Measurer.measure(shapes, frame)));
  }

  /** What Segment chose, if it ran and found something. */
  Optional<Filters> chosen() {
    return Optional.ofNullable(chosen);
  }

  /** For each frame so far. They hold on to the input only where they need it. */
  List<Relabeller> passed() {
    return passed;
  }

  private Labels found(Candidates candidates, Frame frame) {
    chosen = chosen != null || candidates.isEmpty() ? chosen : candidates.filters();
    return SegmentOp.numbered(candidates, frame);
  }

  private Labels read(ObjectSource own, int index, Frame frame) {
    Hyperstack labels = own.labels();
    return labels == null
        ? SegmentOp.numbered(Segmenter.grow(frame, own.find(), own.channel()), frame)
        : MeasureOp.labelsOf(image.layout(), index, frame, labels);
  }
}
