package fiji.plugin.gestalt.gradient;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.ops.GradientOp;
import fiji.plugin.gestalt.ops.GradientOptions;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.planted.Scene;
import ij.process.FloatProcessor;
import java.util.stream.IntStream;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.Img;
import net.imglib2.img.cell.CellImgFactory;
import net.imglib2.loops.LoopBuilder;
import net.imglib2.type.NativeType;
import net.imglib2.type.numeric.RealType;
import net.imglib2.type.numeric.integer.ByteType;
import net.imglib2.type.numeric.integer.LongType;
import net.imglib2.type.numeric.integer.UnsignedByteType;
import net.imglib2.type.numeric.integer.UnsignedShortType;
import net.imglib2.type.numeric.real.DoubleType;
import net.imglib2.type.numeric.real.FloatType;
import net.imglib2.view.Views;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GradientTest {
  private static void assertAll(double expected, Pixels found) {
    for (float value : Field.copyOf(found).values()) {
      assertTrue(
          Float.isNaN(value) || Math.abs(value - expected) < 2e-3, value + " is not " + expected);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5, 40})
  void isExactOnARampUpToTheBorderAtAnyRange(int range) {
    Grid grid = new Grid(21, 17, 7, 0.5, 0.25, 2);
    float[] ramp =
        new Scene(21, 17, 7, 0).add((x, y, z) -> 3 * 0.5 * x - 4 * 0.25 * y + 12 * 2 * z).values();
    Gradient gradient = new Gradient(new Field(grid, ramp), range);
    assertAll(3, gradient.along(0));
    assertAll(-4, gradient.along(1));
    assertAll(12, gradient.along(2));
    assertAll(13, gradient.magnitude());
    assertAll(Math.toDegrees(Math.atan2(4, 3)), gradient.angle());
    assertAll(Math.toDegrees(Math.atan2(12, 5)), gradient.elevation());
  }

  @Test
  void isExactOnARampBesideGapsAndHasGapsOnlyThere() {
    Field ramp =
        new Scene(30, 30, 1, 0)
            .add(
                (x, y, z) ->
                    Math.hypot(x - 15, y - 15) < 5 || x + y == 6 && x == 3
                        ? Double.NaN
                        : 3 * x + 4 * y)
            .field();
    float[] found = Field.copyOf(new Gradient(ramp, 1).magnitude()).values();
    for (int i = 0; i < found.length; i++) {
      assertEquals(Float.isNaN(ramp.values()[i]) ? Float.NaN : 5, found[i], 1e-4);
    }
  }

  @Test
  void atRangeOneIsImageJsSobelOverEight() {
    Scene scene = new Scene(300, 1000, 1, 0).noise(10, 1);
    float[] found = Field.copyOf(new Gradient(scene.field(), 1).magnitude()).values();
    FloatProcessor edges = new FloatProcessor(300, 1000, scene.values().clone());
    edges.findEdges();
    for (int i = 300; i < found.length - 300; i++) {
      if (i % 300 > 0 && i % 300 < 299) {
        assertEquals(edges.getf(i) / 8, found[i], 1e-3);
      }
    }
  }

  @Test
  void everyPixelTypeGivesTheSameValues() {
    Img<FloatType> floats = new Scene(40, 30, 1, 60).noise(10, 2).map(Math::rint).img();
    float[] expected = magnitude(floats);
    assertArrayEquals(expected, magnitude(copy(floats, new UnsignedByteType())));
    assertArrayEquals(expected, magnitude(copy(floats, new UnsignedShortType())));
    assertArrayEquals(expected, magnitude(copy(floats, new ByteType())));
    assertArrayEquals(expected, magnitude(copy(floats, new LongType())));
    assertArrayEquals(expected, magnitude(Views.translate(copy(floats, new DoubleType()), 7, -3)));
  }

  @Test
  void deviationIsPositiveOnEdgesAndRarelyInNoise() {
    GradientOptions options = new GradientOptions(GradientOptions.Output.DEVIATION, 1, 0);
    float[] deviation =
        GradientOp.gradient(Hyperstack.of(Scene.grid(3).img()), options).plane(0, 0, 0).values();
    assertTrue(deviation[32 * 512 + 42] > 0);
    assertTrue(IntStream.range(512, 15 * 512).filter(i -> deviation[i] > 0).count() < 30);
  }

  private static <T extends RealType<T> & NativeType<T>> Img<T> copy(
      Img<FloatType> source, T type) {
    Img<T> copy = new CellImgFactory<>(type, 16).create(source);
    LoopBuilder.setImages(source, copy).forEachPixel((in, out) -> out.setReal(in.get()));
    return copy;
  }

  private static <T extends RealType<T>> float[] magnitude(RandomAccessibleInterval<T> image) {
    float[] into = new float[(int) image.size()];
    GradientOp.magnitude(image, 2, into);
    return into;
  }
}
