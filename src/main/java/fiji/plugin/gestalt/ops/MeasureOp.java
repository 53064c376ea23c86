package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.image.RunBuffer;
import fiji.plugin.gestalt.measure.Measurer;
import fiji.plugin.gestalt.measure.Shapes;
import fiji.plugin.gestalt.measure.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.type.numeric.RealType;

/** The object table for labels or shapes from any source. */
public final class MeasureOp {
  /** One channel and the labels of one band. */
  static final int BYTES_PER_PIXEL = 6;

  private MeasureOp() {}

  /**
   * Measures the objects of a label image in a plane or a volume.
   *
   * @param image the image
   * @param labels an image of the same size, with 0 for no object
   * @return a row for each label
   * @implNote op names="gestalt.measure"
   */
  public static <T extends RealType<T>, L extends RealType<L>> Table measure(
      RandomAccessibleInterval<T> image, RandomAccessibleInterval<L> labels) {
    return measure(Hyperstack.of(image), Hyperstack.of(labels));
  }

  /**
   * A row for each label in each frame, inside the image's selection.
   *
   * @param labels as many planes as one channel of the image has; or one volume, or one plane, that
   *     serves for all
   */
  public static Table measure(Hyperstack image, Hyperstack labels) {
    Layout own = labels.layout();
    boolean onePlane = own.slices() * own.times() == 1;
    Hyperstack measured = onePlane ? image.planeByPlane() : image;
    requireFit(measured, labels);
    return measureFrames(
        measured, (frame, index) -> Shapes.of(labelsOf(measured.layout(), index, frame, labels)));
  }

  /**
   * The columns of size, position and form alone, which need no image.
   *
   * @param labels a plane or a volume, with 0 for no object
   * @return a row for each label
   * @implNote op names="gestalt.shapes"
   */
  public static <L extends RealType<L>> Table shapes(RandomAccessibleInterval<L> labels) {
    Hyperstack image = Hyperstack.of(labels);
    Frame frame = image.frame(0);
    Shapes shapes = Shapes.of(read(image.planeByPlane(), 0, frame.grid()));
    Frame blank = new Frame(List.of(), false, frame.selection(), frame.scale(), frame.progress());
    return new Table(shapes.count())
        .add("Id", row -> shapes.ids()[row])
        .addAll(Measurer.measure(shapes, blank));
  }

  /** The labels of one frame, inside its selection. */
  static Labels labelsOf(Layout layout, int index, Frame frame, Hyperstack labels) {
    Hyperstack planes = labels.withoutSelection().planeByPlane();
    int first = layout.firstPlaneOf(index);
    return read(planes, first, frame.grid()).within(frame.selection());
  }

  /** A row for each of the shapes that a function gives for each frame. */
  public static Table measure(Hyperstack image, IntFunction<Shapes> shapesOfFrame) {
    return measureFrames(image, (frame, index) -> shapesOfFrame.apply(index));
  }

  private static Table measureFrames(Hyperstack image, BiFunction<Frame, Integer, Shapes> source) {
    image.requireMemory(BYTES_PER_PIXEL);
    List<Table> tables = new ArrayList<>();
    for (int index = 0; index < image.layout().frames(); index++) {
      Frame frame = image.frame(index);
      Shapes shapes = source.apply(frame, index);
      Table table = new Table(shapes.count()).add("Id", row -> shapes.ids()[row]);
      tables.add(
          image.layout().withPositions(index, table.addAll(Measurer.measure(shapes, frame))));
    }
    return Table.stacked(tables);
  }

  static void requireFit(Hyperstack image, Hyperstack labels) {
    Layout layout = image.layout();
    Layout own = labels.layout();
    if (labels.channels() > 1) {
      throw new InputException(
          "A label image has one channel, and this one has "
              + labels.channels()
              + ". Colours cannot be read as labels.");
    }
    int planes = own.slices() * own.times();
    boolean serves =
        planes == 1 || planes == layout.slices() || planes == layout.slices() * layout.times();
    if (own.width() != layout.width() || own.height() != layout.height() || !serves) {
      throw new InputException(
          "The label image is " + describe(own) + " and the image is " + describe(layout) + ".");
    }
  }

  private static String describe(Layout layout) {
    int planes = layout.slices() * layout.times();
    return layout.width()
        + " x "
        + layout.height()
        + (planes > 1 ? " with " + planes + " planes" : "");
  }

  private static Labels read(Hyperstack planes, int first, Grid grid) {
    List<Pixels> slices =
        IntStream.range(0, grid.depth())
            .mapToObj(z -> planes.frame((first + z) % planes.layout().frames()).selected(0))
            .toList();
    return Labels.build(
        grid,
        (from, to, runs) -> {
          float[] values = new float[grid.width()];

          for (int z = from / grid.height(); z * grid.height() < to; z++) {
            Pixels.RowReader reader = slices.get(z).reader();
            int top = z * grid.height();
            for (int y = Math.max(0, from - top); y < Math.min(grid.height(), to - top); y++) {
              reader.read(y, values);
              addRow(values, runs);
            }
          }
        });
  }

  private static void addRow(float[] values, RunBuffer runs) {
    for (int start = 0; start < values.length; ) {
      // A run ends where the row first differs from itself one pixel on, which Java finds quickly.
      int same =
          Arrays.mismatch(values, start, values.length - 1, values, start + 1, values.length);
      int end = same < 0 ? values.length : start + same + 1;
      runs.add(end, label(values[start]));
      start = end;
    }
  }

  private static int label(float value) {
    int label = (int) value;
    if ((label != value || label < 0 || label >= Layer.MOST_LABELS) && !Float.isNaN(value)) {
      throw new InputException(
          "Labels are whole numbers from 0 to 16,777,215, and the label image holds "
              + value
              + ".");
    }
    return label;
  }
}
