package fiji.plugin.gestalt.ops;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.planted.Scene;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.Img;
import net.imglib2.img.array.ArrayImgs;
import net.imglib2.loops.LoopBuilder;
import net.imglib2.type.numeric.integer.IntType;
import net.imglib2.type.numeric.integer.UnsignedByteType;
import net.imglib2.type.numeric.real.FloatType;
import net.imglib2.util.Intervals;
import net.imglib2.view.IntervalView;
import net.imglib2.view.Views;
import org.junit.jupiter.api.Test;

/** Stand-ins with the methods of ImageJ2's ImgPlus, Dataset and CalibratedAxis. */
class ImgPlusTest {
  record AxisType(String getLabel) {}

  record Axis(AxisType type, String unit, DoubleUnaryOperator position) {
    public double calibratedValue(double raw) {
      return position.applyAsDouble(raw);
    }

    public double averageScale(double from, double to) {
      return (calibratedValue(to) - calibratedValue(from)) / (to - from);
    }
  }

  static class ImgPlus<T> extends IntervalView<T> {
    private final List<Axis> axes;
    private final int composite;

    ImgPlus(RandomAccessibleInterval<T> pixels, int composite, Axis... axes) {
      super(pixels, pixels);
      this.axes = List.of(axes);
      this.composite = composite;
    }

    public Axis axis(int dimension) {
      return axes.get(dimension);
    }

    public int getCompositeChannelCount() {
      return composite;
    }
  }

  static final class Dataset<T> extends ImgPlus<T> {
    Dataset(RandomAccessibleInterval<T> pixels, Axis... axes) {
      super(pixels, 3, axes);
    }

    public boolean isRGBMerged() {
      return false;
    }
  }

  private static final Axis X = new Axis(new AxisType("X"), "\\u00B5m", raw -> 10 + 0.5 * raw);
  private static final Axis Y = axis("Y", "micron", 0.5);
  private static final Axis CHANNEL = axis("Channel", null, 1);

  private final Img<FloatType> disc = Scene.blank(48).disc(20, 30, 10, 60).img();

  private static Axis axis(String label, String unit, double step) {
    return new Axis(new AxisType(label), unit, raw -> step * raw);
  }

  @Test
  void theScaleIsHonoured() {
    ImgPlus<FloatType> image = new ImgPlus<>(disc, 1, X, Y);
    Table table = MeasureOp.measure(image, SegmentOp.segment(image));
    assertEquals(20.25, table.numbers("X")[0]);
    assertEquals(Scene.DISC_AREA / 4.0, table.numbers("Area")[0], 2);
    assertEquals(List.of("µm"), table.texts("Unit"));
  }

  @Test
  void coloursAreNoSlices() {
    Img<UnsignedByteType> colours = ArrayImgs.unsignedBytes(48, 48, 3);
    LoopBuilder.setImages(Views.stack(disc, disc, disc), colours)
        .forEachPixel((from, to) -> to.setReal(from.get()));
    ImgPlus<UnsignedByteType> rgb = new ImgPlus<>(colours, 3, X, Y, CHANNEL);
    assertTrue(Hyperstack.of(rgb).frames().rgb());
    assertFalse(Hyperstack.of(new ImgPlus<>(colours, 1, X, Y, CHANNEL)).frames().rgb());
    assertFalse(Hyperstack.of(new Dataset<>(colours, X, Y, CHANNEL)).frames().rgb());
    assertTrue(Intervals.equals(disc, SegmentOp.segment(rgb)));
    assertTrue(Intervals.equals(colours, GradientOp.magnitude(rgb, 1)));
  }

  @Test
  void timeMayComeFirst() {
    ImgPlus<FloatType> movie =
        new ImgPlus<>(
            Views.moveAxis(Views.stack(disc, disc), 2, 0), 1, axis("Time", "min", 2), X, Y);
    Img<IntType> labels = SegmentOp.segment(movie);
    assertTrue(Intervals.equals(movie, labels));
    assertEquals(2, labels.getAt(1, 20, 30).get());
    assertArrayEquals(
        new double[] {0, 2},
        SegmentOp.segment(Hyperstack.of(movie), SegmentOptions.DEFAULTS).table().numbers("Time"));
    assertArrayEquals(new double[] {20.25, 20.25}, MeasureOp.measure(movie, labels).numbers("X"));
    assertEquals(1, TrackOp.track(movie, labels).getAt(1, 20, 30).get());
  }

  @Test
  void whatCannotBeReadIsRefusedByName() {
    Function<Axis, ImgPlus<FloatType>> stack =
        z -> new ImgPlus<>(Views.stack(disc, disc, disc), 1, X, Y, z);
    Function<Axis, String> refusal =
        z ->
            assertThrows(InputException.class, () -> SegmentOp.segment(stack.apply(z)))
                .getMessage();
    assertTrue(refusal.apply(axis("Lifetime", "µm", 2)).contains("\"Lifetime\""));
    assertTrue(refusal.apply(axis("Z", "nm", 2)).contains("µm and nm"));
    assertTrue(
        refusal.apply(new Axis(new AxisType("Z"), "µm", raw -> raw * raw)).contains("uneven"));
    assertEquals(
        2,
        Hyperstack.of(stack.apply(axis("Unknown", "µm", 2)), "XYZ").layout().scale().pixelDepth());
  }
}
