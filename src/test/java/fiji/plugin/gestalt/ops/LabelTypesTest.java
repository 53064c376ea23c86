package fiji.plugin.gestalt.ops;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.evaluation.LabelMap;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.planted.Scene;
import java.util.Arrays;
import java.util.function.Consumer;
import net.imglib2.Cursor;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.Img;
import net.imglib2.img.array.ArrayImgs;
import net.imglib2.loops.LoopBuilder;
import net.imglib2.type.logic.BitType;
import net.imglib2.type.numeric.IntegerType;
import net.imglib2.type.numeric.RealType;
import net.imglib2.type.numeric.integer.IntType;
import net.imglib2.type.numeric.real.DoubleType;
import net.imglib2.type.numeric.real.FloatType;
import net.imglib2.view.Views;
import org.junit.jupiter.api.Test;

/** Labels beyond what floats hold, and results in the caller's image. */
class LabelTypesTest {
  private static final int[] IDS = {3, (1 << 24) + 1, (1 << 24) + 2, Integer.MAX_VALUE};

  private final Img<FloatType> image =
      Scene.blank(64).disc(16, 16, 8, 60).disc(44, 40, 8, 60).noise(2, 1).img();

  /** Four stripes that touch. */
  private static <T extends RealType<T>> Img<T> stripes(Img<T> blank) {
    for (Cursor<T> at = blank.localizingCursor(); at.hasNext(); ) {
      at.next().setReal((double) IDS[at.getIntPosition(0) / 16]);
    }
    return blank;
  }

  @Test
  void highAndSparseIdsStayApart() {
    double[] ids = Arrays.stream(IDS).asDoubleStream().toArray();
    assertArrayEquals(ids, MeasureOp.measure(image, stripes(ArrayImgs.ints(64, 64))).numbers("Id"));
    assertArrayEquals(ids, MeasureOp.shapes(stripes(ArrayImgs.doubles(64, 64))).numbers("Id"));
    assertArrayEquals(
        new double[] {8, 24, 40, 56},
        MeasureOp.shapes(stripes(ArrayImgs.longs(64, 64))).numbers("X"));
    ObjectSource source = ObjectSource.of(Hyperstack.of(stripes(ArrayImgs.ints(64, 64))));
    GraphsResult found =
        GraphsOp.graphs(
            Hyperstack.of(image), GraphsOptions.DEFAULTS.withObjects(source).withChildren(source));
    assertEquals(IDS[1], found.children().orElseThrow().labels().toLabels().getAt(20, 5).get());
  }

  @Test
  void idsThatCannotBeExactAreRefused() {
    assertTrue(
        assertThrows(
                InputException.class, () -> MeasureOp.shapes(stripes(ArrayImgs.floats(64, 64))))
            .getMessage()
            .contains("16,777,215"));
    assertTrue(
        assertThrows(
                InputException.class,
                () -> MeasureOp.shapes(ArrayImgs.longs(new long[] {1, 1L << 32}, 2, 1)))
            .getMessage()
            .contains("2,147,483,647"));
  }

  private static <T extends IntegerType<T>> void assertWrites(
      Img<IntType> expected, Img<T> into, Consumer<Img<T>> op) {
    into.forEach(label -> label.setInteger(99));
    op.accept(into);
    assertArrayEquals(LabelMap.of(expected).labels(), LabelMap.of(into).labels());
  }

  @Test
  void eachShortFormWritesWhatItWouldGive() {
    Img<IntType> labels = SegmentOp.segment(image);
    assertWrites(labels, ArrayImgs.unsignedBytes(64, 64), into -> SegmentOp.segment(image, into));
    assertWrites(
        BlobsOp.blobs(image), ArrayImgs.shorts(64, 64), into -> BlobsOp.blobs(image, into));
    assertWrites(
        HierarchyOp.hierarchy(image, 3),
        ArrayImgs.longs(64, 64, 3),
        into -> HierarchyOp.hierarchy(image, 3, into));
    assertWrites(
        CurvesOp.curves(image), ArrayImgs.ints(64, 64), into -> CurvesOp.curves(image, into));
    assertWrites(
        GraphsOp.graphs(image, labels),
        ArrayImgs.ints(64, 64),
        into -> GraphsOp.graphs(image, labels, into));
    assertWrites(
        ClassifyOp.classify(image, labels, labels),
        ArrayImgs.ints(64, 64),
        into -> ClassifyOp.classify(image, labels, labels, into));
    RandomAccessibleInterval<FloatType> movie = Views.stack(image, image);
    assertWrites(
        TrackOp.track(movie, Views.stack(labels, labels)),
        ArrayImgs.ints(64, 64, 2),
        into -> TrackOp.track(movie, Views.stack(labels, labels), into));
    Img<DoubleType> truth = ArrayImgs.doubles(64, 64);
    CrxOp.persistent(movie, truth);
    assertTrue(truth.getAt(16, 16).get() > truth.getAt(60, 2).get());
  }

  @Test
  void theOutputMayBeTheInput() {
    Img<FloatType> expected = GradientOp.magnitude(image, 2);
    GradientOp.magnitude(image, 2, image);
    LoopBuilder.setImages(expected, image).forEachPixel((a, b) -> assertEquals(a.get(), b.get()));
  }

  @Test
  void anOutputThatCannotHoldTheResultIsLeftAsItWas() {
    Img<BitType> bits = ArrayImgs.bits(64, 64);
    assertTrue(
        assertThrows(InputException.class, () -> SegmentOp.segment(image, bits))
            .getMessage()
            .contains("up to 1, and the highest is 2"));
    assertFalse(bits.getAt(16, 16).get());
    assertTrue(
        assertThrows(InputException.class, () -> SegmentOp.segment(image, ArrayImgs.ints(64, 63)))
            .getMessage()
            .contains("must be 64 x 64"));
    assertThrows(
        InputException.class, () -> GradientOp.magnitude(image, 1, ArrayImgs.ints(64, 64)));
  }
}
