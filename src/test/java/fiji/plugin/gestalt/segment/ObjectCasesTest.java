package fiji.plugin.gestalt.segment;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Neighbourhood;
import fiji.plugin.gestalt.ops.BlobsOp;
import fiji.plugin.gestalt.ops.BlobsOptions;
import fiji.plugin.gestalt.ops.HierarchyOp;
import fiji.plugin.gestalt.ops.HierarchyOptions;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.SegmentOp;
import fiji.plugin.gestalt.ops.SegmentOptions;
import fiji.plugin.gestalt.ops.Segmentation;
import fiji.plugin.gestalt.planted.Scene;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import net.imglib2.img.array.ArrayImgs;
import net.imglib2.parallel.Parallelization;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults that users of similar tools report, each as a small input with its right result. */
class ObjectCasesTest {
  private static Segmentation segment(Scene scene) {
    return segment(Hyperstack.of(scene.img()), Find.AUTO);
  }

  private static Segmentation segment(Hyperstack image, Find find) {
    return SegmentOp.segment(image, SegmentOptions.DEFAULTS.withFind(find));
  }

  private static int[] labels(Segmentation found) {
    return found.frames().get(0).toArray();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void noiseAndEmptyFieldsHoldNothing(int seed) {
    int size = 200 * seed + 112;
    List<Scene> empty =
        new ArrayList<>(
            List.of(
                Scene.blank(size),
                Scene.blank(size).noise(5, seed),
                new Scene(64, 64, 20, 100).noise(5, seed)));
    empty.add(Scene.blank(size).add((x, y, z) -> 0.3 * x + 0.1 * seed * y).noise(5, seed));
    empty.add(
        Scene.blank(size)
            .add(
                (x, y, z) ->
                    -100
                        * (Math.pow(x - size / 2.0, 2) + Math.pow(y - size / 2.0, 2))
                        / size
                        / size)
            .noise(2, seed));
    Random random = new Random(seed);
    for (double mean : new double[] {0.05, 1, 30}) {
      empty.add(new Scene(size, size, 1, 0).add((x, y, z) -> poisson(mean, random)));
    }
    for (Scene scene : empty) {
      Segmentation found = segment(scene);
      assertEquals(0, found.count(), "scene " + empty.indexOf(scene));
      assertFalse(found.aboveNoise());
    }
  }

  private static int poisson(double mean, Random random) {
    int count = 0;
    for (double time = random.nextExponential(); time < mean; time += random.nextExponential()) {
      count++;
    }
    return count;
  }

  @Test
  void aLoneDiscHasTheAreaThatItHasAmongOthers() {
    double[] among = segment(Scene.grid(1)).table().numbers("Area");
    assertEquals(64, among.length);
    Arrays.stream(among)
        .forEach(area -> assertEquals(Scene.DISC_AREA, area, 0.1 * Scene.DISC_AREA));
    assertArrayEquals(
        new double[] {among[0]},
        segment(Scene.blank(2048).disc(700, 900, 10, 60).noise(5, 2)).table().numbers("Area"),
        0.1 * among[0]);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void dimBesideBrightAndUnevenLightLoseNothing(int seed) {
    assertEquals(64, segment(Scene.grid(seed, disc -> disc % 2 == 0 ? 30 : 600)).count());
    assertEquals(
        64, segment(Scene.grid(seed).add((x, y, z) -> 200.0 * (seed == 2 ? y : x) / 511)).count());
  }

  @Test
  void gainOffsetAndTranspositionChangeNothing() {
    int[] expected = labels(segment(Scene.grid(4).map(Math::rint)));
    for (DoubleUnaryOperator change :
        List.<DoubleUnaryOperator>of(v -> v * 256, v -> v + 1000, v -> v / 1000)) {
      assertArrayEquals(expected, labels(segment(Scene.grid(4).map(Math::rint).map(change))));
    }
    int[] transposed =
        labels(segment(Hyperstack.of(Scene.grid(4).map(Math::rint).img(), "YX"), Find.AUTO));
    assertEquals(64, Arrays.stream(transposed).max().orElseThrow());
    assertEquals(
        0,
        IntStream.range(0, expected.length)
            .filter(i -> expected[i] > 0 != transposed[i % 512 * 512 + i / 512] > 0)
            .count());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void touchingDiscsPartWithoutALineAndAnEllipseStaysWhole(int seed) {
    Segmentation found =
        segment(
            Scene.blank(200)
                .disc(50, 50, 10, 60)
                .disc(67, 50, 10, 60)
                .ellipse(100, 140, 24, 6, 60)
                .noise(5, seed));
    assertArrayEquals(new double[] {1, 1, 3}, found.table().numbers("Parent"));
    int[] labels = labels(found);
    assertTrue(IntStream.rangeClosed(42, 75).allMatch(x -> labels[50 * 200 + x] > 0));
  }

  @Test
  void detailMovesFromOneClumpToItsParts() {
    Hyperstack image =
        Hyperstack.of(Scene.blank(120).disc(50, 50, 10, 60).disc(67, 50, 10, 60).noise(5, 1).img());
    IntUnaryOperator count =
        detail ->
            SegmentOp.segment(image, new SegmentOptions(Find.BRIGHT, detail, 0, 1e9, false, 0))
                .count();
    assertEquals(1, count.applyAsInt(-10));
    assertEquals(2, count.applyAsInt(0));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void brightAndDarkDiscsAreToldApart(int seed) {
    Hyperstack image = Hyperstack.of(Scene.grid(seed, disc -> disc % 2 == 0 ? 60 : -60).img());
    for (Find find : List.of(Find.BRIGHT, Find.DARK, Find.AUTO)) {
      Segmentation found = segment(image, find);
      assertEquals(32, found.count());
      double mean = found.leadingFilters().find() == Find.BRIGHT ? 160 : 40;
      Arrays.stream(found.table().numbers("Mean")).forEach(value -> assertEquals(mean, value, 8));
      assertTrue(find == Find.AUTO || find == found.leadingFilters().find());
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 5, 25, 100})
  void objectsOfAnySizeAreFound(int radius) {
    Scene scene = Scene.blank(Math.max(96, 7 * radius));
    for (int i = 0; i < 4; i++) {
      scene.disc(
          radius * (2 + 3 * (i % 2)) + 8 * (i % 2),
          radius * (2 + 3 * (i / 2)) + 8 * (i / 2),
          radius,
          60);
    }
    assertEquals(4, segment(scene.noise(5, radius)).count());
  }

  @Test
  void cellsAreFoundBetweenDarkOrBrightBorders() {
    for (Scene scene : List.of(Scene.cells(8, 30, 1), Scene.cells(8, 30, 2).map(value -> -value))) {
      Segmentation found = segment(scene);
      assertEquals(Find.CELLS, found.leadingFilters().find());
      assertEquals(64, found.count());
    }
    assertEquals(0, segment(Hyperstack.of(Scene.blank(200).noise(5, 1).img()), Find.CELLS).count());
  }

  @Test
  void aSelectionsBorderIsNoEdgeAndItsOutsideDoesNotCount() {
    Scene.Formula ring = (x, y, z) -> Math.abs(Math.hypot(x - 256, y - 256) - 160) < 70 ? 1 : 0;
    Scene.Formula twoPieces = (x, y, z) -> y < 128 || (x >= 384 && y >= 256) ? 1 : 0;
    for (Scene.Formula inside : List.of(ring, twoPieces)) {
      Scene mask = new Scene(512, 512, 1, 0).add(inside);
      int[] found =
          labels(segment(Hyperstack.of(Scene.grid(1).img()).withSelection(mask.img()), Find.AUTO));
      Scene wildOutside = Scene.grid(1).add((x, y, z) -> (1 - inside.at(x, y, z)) * 5000 * (x % 7));
      assertArrayEquals(
          found,
          labels(segment(Hyperstack.of(wildOutside.img()).withSelection(mask.img()), Find.AUTO)));
      for (int i = 0; i < found.length; i++) {
        double fromCentre = Math.hypot(i % 64 - 32, i / 512 % 64 - 32);
        assertTrue(found[i] == 0 || (mask.values()[i] > 0 && fromCentre < 12), "pixel " + i);
        assertTrue(found[i] > 0 || mask.values()[i] == 0 || fromCentre > 1, "pixel " + i);
      }
    }
  }

  @Test
  void gapsAndInfinitiesAreLeftOut() {
    Scene scene =
        Scene.grid(1)
            .add((x, y, z) -> Math.min(x, y) < 12 || (x == 32 && y == 32) ? Double.NaN : 0);
    scene.values()[96 * 512 + 96] = Float.POSITIVE_INFINITY;
    scene.values()[60 * 512 + 300] = Float.NEGATIVE_INFINITY;
    double[] means = segment(scene).table().numbers("Mean");
    assertEquals(64, means.length);
    Arrays.stream(means).forEach(mean -> assertEquals(160, mean, 8));
    for (Find find : Find.values()) {
      assertFalse(segment(Hyperstack.of(new Scene(50, 50, 1, Float.NaN).img()), find).aboveNoise());
    }
  }

  @Test
  void hotAndDeadPixelsAndBrightDebrisLoseNothing() {
    Scene spiked = Scene.grid(1).map(value -> value + 1000);
    spiked.values()[32 * 512 + 32] = 65_535;
    spiked.values()[70 * 512 + 200] = 0;
    assertEquals(64, segment(spiked).count());
    assertEquals(65, segment(Scene.grid(1).disc(256, 256, 6, 20_000)).count());
  }

  @Test
  void zerosAroundThePictureAreNoBackground() {
    Scene padded = Scene.grid(1);
    IntStream.range(0, 512 * 512)
        .filter(i -> i % 512 < 5 || i / 512 > 500)
        .forEach(i -> padded.values()[i] = 0);
    assertEquals(64, segment(padded).count());
    assertEquals(1, segment(new Scene(64, 64, 1, 0).disc(32, 32, 22, 155)).count());
  }

  @Test
  void smoothNoiseHoldsNothing() {
    Field noise = Field.copyOf(Neighbourhood.gaussian(Scene.blank(512).noise(20, 1).field(), 2));
    assertEquals(
        0, segment(Hyperstack.of(ArrayImgs.floats(noise.values(), 512, 512)), Find.BRIGHT).count());
  }

  @ParameterizedTest
  @EnumSource(Find.class)
  void thinImagesAndACheckerboardGiveAResult(Find find) {
    for (Scene scene :
        List.of(
            new Scene(1, 1, 1, 5),
            new Scene(1, 1, 9, 5).noise(1, 1),
            new Scene(2, 3, 2, 5).noise(1, 1),
            new Scene(1, 50_000, 1, 5).noise(1, 2),
            new Scene(50_000, 1, 1, 5).noise(1, 3),
            Scene.blank(512).add((x, y, z) -> (x + y) % 2 * 100))) {
      Hyperstack image = Hyperstack.of(scene.img());
      Segmentation found = segment(image, find);
      assertEquals(found.count(), Arrays.stream(labels(found)).max().orElseThrow());
      assertEquals(
          scene.values().length, BlobsOp.blobs(image, BlobsOptions.DEFAULTS).blobs().get(0).size());
      assertEquals(
          scene.values().length * 2L,
          HierarchyOp.hierarchy(image, new HierarchyOptions(find, 2, 0))
              .levels()
              .toLabels()
              .size());
    }
  }

  @Test
  void resultsDoNotDependOnTheNumberOfThreads() {
    Hyperstack image =
        Hyperstack.of(
            new Scene(900, 700, 1, 100)
                .add((x, y, z) -> 30 * Math.sin(x / 7.0) * Math.sin(y / 9.0))
                .noise(5, 1)
                .img());
    for (Find find : List.of(Find.BRIGHT, Find.CELLS, Find.REGIONS)) {
      assertArrayEquals(
          Parallelization.runSingleThreaded(() -> labels(segment(image, find))),
          Parallelization.runWithNumThreads(5, () -> labels(segment(image, find))));
    }
  }

  @Test
  void anInterruptCancels() {
    Hyperstack image =
        Hyperstack.of(Scene.grid(1).img()).withProgress(done -> Thread.currentThread().interrupt());
    assertThrows(CancellationException.class, () -> segment(image, Find.AUTO));
    assertTrue(Thread.interrupted());
  }
}
