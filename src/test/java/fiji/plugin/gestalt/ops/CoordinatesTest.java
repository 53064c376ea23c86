package fiji.plugin.gestalt.ops;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Scale;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.planted.Scene;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.Img;
import net.imglib2.img.array.ArrayImgs;
import net.imglib2.type.numeric.integer.IntType;
import net.imglib2.type.numeric.real.FloatType;
import net.imglib2.util.Intervals;
import net.imglib2.view.Views;
import org.junit.jupiter.api.Test;

/** Views that do not start at 0. */
class CoordinatesTest {
  private static final long[] CORNER = {100, -30};

  private static Scene discs() {
    return Scene.blank(96).disc(40, 30, 8, 60).disc(58, 30, 8, 60).disc(70, 70, 12, 60).noise(2, 1);
  }

  private final Img<FloatType> plain = discs().img();
  private final RandomAccessibleInterval<FloatType> view = Views.translate(plain, CORNER);
  private final Hyperstack input = Hyperstack.of(view);

  private static void assertMoved(Table plain, Table moved, double by, String... columns) {
    assertTrue(plain.rows() > 0);
    for (String column : columns) {
      assertArrayEquals(
          Arrays.stream(plain.numbers(column)).map(value -> value + by).toArray(),
          moved.numbers(column),
          1e-9,
          column);
    }
  }

  @Test
  void positionsAreThoseOfTheView() {
    Img<IntType> labels = SegmentOp.segment(view);
    Table before = MeasureOp.measure(plain, SegmentOp.segment(plain));
    assertEquals(140.5, MeasureOp.measure(view, labels).numbers("X")[0], 0.2);
    for (Table moved :
        List.of(
            MeasureOp.measure(view, labels),
            MeasureOp.shapes(labels),
            SegmentOp.segment(input, SegmentOptions.DEFAULTS).table(),
            GraphsOp.graphs(input, GraphsOptions.DEFAULTS).objects())) {
      assertMoved(before, moved, 100, "X", "BX", "FeretX");
      assertMoved(before, moved, -30, "Y", "BY", "FeretY");
      assertMoved(before, moved, 0, "Area", "Feret");
    }
    assertEquals(
        70.25,
        MeasureOp.measure(input.withScale(Scale.of(0.5, 0.5, 1, "µm")), Hyperstack.of(labels))
            .numbers("X")[0],
        0.1);
  }

  @Test
  void outputsKeepTheIntervalAlsoWhenCopied() {
    Img<IntType> labels = SegmentOp.segment(view);
    for (Img<?> output :
        List.of(
            labels,
            BlobsOp.blobs(view),
            GradientOp.magnitude(view, 1),
            CurvesOp.curves(view),
            HierarchyOp.hierarchy(view, 1),
            GraphsOp.graphs(view, labels))) {
      assertTrue(Intervals.equals(view, output));
    }
    assertArrayEquals(new long[] {100, -30, 0}, HierarchyOp.hierarchy(view, 3).minAsLongArray());
    Img<IntType> copy = labels.copy();
    labels.getAt(140, 0).set(9);
    assertEquals(1, copy.getAt(140, 0).get());
  }

  @Test
  void axesOfLengthOneStay() {
    RandomAccessibleInterval<FloatType> slice = Views.addDimension(view, 5, 5);
    assertTrue(Intervals.equals(slice, SegmentOp.segment(slice)));
    assertEquals(1, SegmentOp.segment(slice).getAt(140, 0, 5).get());
  }

  @Test
  void slicesAndFramesCountOnFromTheCorner() {
    RandomAccessibleInterval<FloatType> stack =
        Views.translate(Views.stack(plain, plain, plain), 100, -30, 10);
    Img<IntType> labels =
        SegmentOp.segment(Hyperstack.of(stack, "XYT"), SegmentOptions.DEFAULTS).labels().toLabels();
    TrackResult tracks = TrackOp.track(Hyperstack.of(stack, "XYT"), TrackOptions.DEFAULTS);
    assertEquals(
        List.of(11.0, 13.0, 1.0),
        Stream.of("First", "Last", "Truncated")
            .map(column -> tracks.tracks().numbers(column)[0])
            .toList());
    assertEquals(11, tracks.objects().numbers("Frame")[0]);
    assertEquals(140.5, tracks.trails().apply(2).findFirst().orElseThrow().xs()[0], 0.2);
    assertEquals(1, tracks.predictedLabels().toLabels().getAt(140, 0).get());
    assertEquals(1, TrackOp.track(stack, labels).getAt(140, 0, 12).get());
    assertTrue(Intervals.equals(view, CrxOp.persistent(stack)));
    Table volume = MeasureOp.measure(stack, labels);
    assertEquals(List.of(10.5, 11.0), List.of(volume.numbers("Z")[0], volume.numbers("Slice")[0]));
  }

  @Test
  void examplesAndReasonsAreAskedForInTheViewsCoordinates() {
    ClassifyResult named =
        ClassifyOp.classify(
            input,
            ClassifyOptions.DEFAULTS.withExamples(
                List.of(Example.at(140, 0, "small"), Example.at(170, 40, "large"))));
    assertEquals(
        List.of("small", "large"),
        List.of(named.objects().texts("Class").get(0), named.objects().texts("Class").get(2)));
    assertEquals(140, named.strokes().apply(0).findFirst().orElseThrow().xs()[0], 9);
    Explanation why = SegmentOp.explain(input, 0, SegmentOptions.DEFAULTS);
    assertEquals(why.of(3), why.at(170, 40, 0));
    assertThrows(InputException.class, () -> why.at(70, 40, 0));

    Img<IntType> painted = ArrayImgs.ints(96, 96);
    painted.getAt(70, 70).set(5);
    assertEquals(
        5, ClassifyOp.classify(view, SegmentOp.segment(view), painted).getAt(170, 40).get());
  }

  @Test
  void routesAndCurvesLieInTheView() {
    Subject path = new Subject.Path(new Route(new double[] {100, 195}, new double[] {0, 0}, 1));
    PatternsResult met =
        PatternsOp.patterns(
            input,
            PatternsOptions.DEFAULTS
                .withSubject(path)
                .withLettering(Lettering.DEFAULTS.withRegex("..")));
    assertArrayEquals(
        new float[] {140.5f, 158.5f}, met.strokes().apply(0).findFirst().orElseThrow().xs(), 0.3f);
    CurvesResult before = CurvesOp.curves(Hyperstack.of(plain), CurvesOptions.DEFAULTS);
    CurvesResult moved = CurvesOp.curves(input, CurvesOptions.DEFAULTS);
    assertMoved(before.curves(), moved.curves(), 100, "X", "X1");
    assertEquals(
        before.polylines().apply(0).findFirst().orElseThrow().ys()[0] - 30,
        moved.polylines().apply(0).findFirst().orElseThrow().ys()[0],
        1e-4);
  }
}
