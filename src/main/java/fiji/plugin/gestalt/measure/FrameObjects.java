package fiji.plugin.gestalt.measure;

import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Frames;
import fiji.plugin.gestalt.image.LabelReader;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/**
 * The objects of an image, frame after frame. Labels are kept up to a fixed budget; beyond it they
 * are read or found again when they are asked for, so memory does not grow with the pixels seen.
 */
public final class FrameObjects {
  /** The share of the heap that kept labels may take. More saves time on a long movie. */
  private static final double BUDGET = 1.0 / 16;

  private final Frames image;
  private final Finder finder;
  private final FrameTables tables;
  private final List<Relabeller> passed = new ArrayList<>();
  private double bytesLeft;

  /** Where the labels of a frame come from. */
  public interface Finder {
    /** Called for each frame in turn. */
    Labels find(int index, Frame frame);

    /** The same labels, at any later time. */
    default Labels findAgain(int index, Frame frame) {
      return find(index, frame);
    }

    /** Whether labels are ids as they stand, and do not count from 1 in each frame. */
    boolean keepsIds();
  }

  private record Given(Layout layout, Frames labels) implements Finder {
    @Override
    public Labels find(int index, Frame frame) {
      return LabelReader.ofFrame(layout, index, frame, labels);
    }

    @Override
    public boolean keepsIds() {
      return true;
    }
  }

  /**
   * One frame's objects.
   *
   * @param table a row for each, by id
   * @param before the number of objects in the frames before
   */
  public record Measured(
      int index, Frame frame, Shapes shapes, Table table, Relabeller labels, int before) {}

  public FrameObjects(Frames image, Finder finder) {
    this(image, finder, BUDGET * Runtime.getRuntime().maxMemory());
  }

  FrameObjects(Frames image, Finder finder, double budget) {
    this.image = image;
    this.finder = finder;
    tables = new FrameTables(image);
    bytesLeft = budget;
  }

  /** The objects of a label image. */
  public static FrameObjects given(Frames image, Frames labels) {
    LabelReader.requireFit(image, labels);
    image.requireMemory(Measurer.BYTES_PER_PIXEL);
    return new FrameObjects(image, new Given(image.layout(), labels));
  }

  public Frames image() {
    return image;
  }

  public Finder finder() {
    return finder;
  }

  /** Goes through the frames that are left. */
  public void forEach(Consumer<Measured> action) {
    while (tables.hasNext()) {
      action.accept(next());
    }
  }

  public Measured next() {
    List<Measured> made = new ArrayList<>(1);
    tables.next(
        (index, frame, before) -> {
          made.add(measure(index, frame, before));
          return made.get(0).table();
        });
    return made.get(0);
  }

  /** Of the frames so far. */
  public FrameTables tables() {
    return tables;
  }

  /** Of a frame that has been gone through. They hold on to the input only where they need it. */
  public Relabeller labels(int frame) {
    return passed.get(frame);
  }

  /** A frame's objects under what a function gives for their rows, counted through all frames. */
  public Labels painted(int frame, IntUnaryOperator labelOfRow) {
    return labels(frame).with(row -> labelOfRow.applyAsInt(tables.before(frame) + row));
  }

  private Measured measure(int index, Frame frame, int before) {
    Labels labels = finder.find(index, frame);
    bytesLeft -= Integer.BYTES * (2.0 * labels.runs() + frame.grid().rows());
    Supplier<Labels> later =
        bytesLeft >= 0 || image.layout().frames() == 1
            ? () -> labels
            : () -> finder.findAgain(index, image.silent().frame(index));
    Shapes shapes = Shapes.of(labels);
    passed.add(new Relabeller(later, shapes.ids()));
    Table table = Measurer.withIds(shapes, frame, finder.keepsIds() ? 0 : before);
    return new Measured(index, frame, shapes, table, passed.get(index), before);
  }

  /** A frame's objects under their ids. */
  public Labels byId(int frame) {
    double[] ids = tables.of(frame).numbers("Id");
    return labels(frame).with(row -> (int) ids[row]);
  }
}
