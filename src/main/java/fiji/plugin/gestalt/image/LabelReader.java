package fiji.plugin.gestalt.image;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Reads a label image of any type as runs, with every label exact. */
public final class LabelReader {
  /** From here on a float may stand for either of two labels. */
  public static final int FLOAT_LIMIT = 1 << 24;

  private LabelReader() {}

  /** All slices of a label image, as one volume. */
  public static Labels volume(Frames labels) {
    Layout own = labels.layout();
    return read(
        labels.withSelection(null).planeByPlane(),
        0,
        Grid.of(own.width(), own.height(), own.slices()));
  }

  /** The labels of one frame, inside its selection. */
  public static Labels ofFrame(Layout layout, int index, Frame frame, Frames labels) {
    Frames planes = labels.withSelection(null).planeByPlane();
    int first = layout.firstPlaneOf(index);
    return read(planes, first, frame.grid()).within(frame.selection());
  }

  /** Refuses a label image that does not serve for an image. No pixel is read. */
  public static void requireFit(Frames image, Frames labels) {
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

  private static Labels read(Frames planes, int first, Grid grid) {
    List<Channel> slices =
        IntStream.range(0, grid.depth())
            .mapToObj(z -> planes.frame((first + z) % planes.layout().frames()).channels().get(0))
            .toList();
    return Labels.build(
        grid,
        (from, to, runs) -> {
          for (int z = from / grid.height(); z * grid.height() < to; z++) {
            int top = z * grid.height();
            IntStream.range(Math.max(0, from - top), Math.min(grid.height(), to - top))
                .forEach(rowAdder(slices.get(z), runs));
          }
        });
  }

  private static IntConsumer rowAdder(Channel plane, RunBuffer runs) {
    int width = plane.raw().grid().width();
    if (plane.exact() == null) {
      Pixels.RowReader reader = plane.values().reader();
      float[] values = new float[width];
      return y -> {
        reader.read(y, values);
        addRow(values, runs);
      };
    }
    Channel.ExactReader reader = plane.exact().get();
    double[] values = new double[width];
    return y -> {
      reader.read(y, values);
      for (int x = 1; x <= width; x++) {
        if (x == width || values[x] != values[x - 1]) {
          runs.add(x, label(values[x - 1], Integer.MAX_VALUE));
        }
      }
    };
  }

  private static void addRow(float[] values, RunBuffer runs) {
    for (int start = 0; start < values.length; ) {
      // A run ends where the row first differs from itself one pixel on, which Java finds quickly.
      int same =
          Arrays.mismatch(values, start, values.length - 1, values, start + 1, values.length);
      int end = same < 0 ? values.length : start + same + 1;
      runs.add(end, label(values[start], FLOAT_LIMIT - 1));
      start = end;
    }
  }

  private static int label(double value, int most) {
    if (!Double.isFinite(value)) {
      return 0;
    }
    if (value != (int) value || value < 0 || value > most) {
      String held = value == (float) value ? Float.toString((float) value) : Double.toString(value);
      throw new InputException(
          String.format(
              Locale.ROOT,
              "Labels are whole numbers from 0 to %,d, and the label image holds %s.",
              most,
              held));
    }
    return (int) value;
  }
}
