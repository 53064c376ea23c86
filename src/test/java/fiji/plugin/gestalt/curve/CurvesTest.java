package fiji.plugin.gestalt.curve;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.ops.CurvesOp;
import fiji.plugin.gestalt.ops.CurvesOptions;
import fiji.plugin.gestalt.ops.CurvesResult;
import fiji.plugin.gestalt.ops.Hyperstack;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import net.imglib2.img.array.ArrayImgs;
import net.imglib2.parallel.Parallelization;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Drawings with known answers. */
class CurvesTest {
  private static void assertAccurate(Target target, String shape, long seed) {
    Target.Errors errors = target.errors(5, seed);
    assertTrue(errors.isAccurate(shape), errors + " with seed " + seed);
  }

  private static Table only(Sketch sketch, Feature find, String shape) {
    Table curves = sketch.noisy(3, 1).trace(find).curves();
    assertEquals(List.of(shape), curves.texts("Shape"));
    return curves;
  }

  @ParameterizedTest
  @ValueSource(doubles = {2, 3, 5, 8, 12})
  void linesAtAllAnglesAndRingsAreMeasured(double width) {
    Random random = new Random(1);
    for (int degrees = 0; degrees < 180; degrees += 9) {
      assertAccurate(Target.line(degrees, width, random), "straight", degrees);
      assertAccurate(Target.circle(width, random), "circle", degrees);
    }
  }

  @Test
  void aTightWideRingIsNotClosedByASpike() {
    for (int seed = 0; seed < 24; seed++) {
      int row = 96 + seed / 8;
      Sketch ring = Sketch.blank(192).ring(96 + seed % 8, row, 27, 16, 50).noisy(5, seed);
      assertArrayEquals(
          new double[] {2 * Math.PI * 27},
          ring.trace(Feature.BRIGHT).curves().numbers("Length"),
          8,
          "seed " + seed);
    }
  }

  @Test
  void theEdgesOfDiscsAreMeasured() {
    Random random = new Random(1);
    for (int seed = 0; seed < 10; seed++) {
      assertAccurate(Target.circle(Double.NaN, random), "circle", seed);
    }
  }

  @Test
  void contrastOrientationAndCurvatureAreThoseDrawn() {
    Table line = only(Sketch.blank(128).line(20, 20, 100, 100, 4, -40), Feature.DARK, "straight");
    assertEquals(135, line.numbers("Orientation")[0], 0.3);
    assertEquals(40, line.numbers("Contrast")[0], 3);
    assertEquals(0, line.numbers("Curvature")[0], 0.002);
    Table disc = only(Sketch.blank(128).disc(60, 70, 30, 40), Feature.EDGES, "circle");
    assertEquals(1.0 / 30, disc.numbers("Curvature")[0], 0.001);
    assertEquals(40, disc.numbers("Contrast")[0], 3);
    assertEquals(60, disc.numbers("Major")[0], 0.3);
    assertEquals(70, disc.numbers("Y")[0], 0.1);
  }

  @Test
  void shapesAreRecognised() {
    Table ellipse =
        only(
            Sketch.blank(160).fill((x, y) -> Math.hypot((x - 80) / 2, y - 80) - 30, 50),
            Feature.EDGES,
            "ellipse");
    assertEquals(120, ellipse.numbers("Major")[0], 0.6);
    assertEquals(60, ellipse.numbers("Minor")[0], 0.6);
    Table square =
        only(
            Sketch.blank(160).fill((x, y) -> Math.max(Math.abs(x - 80), Math.abs(y - 80)) - 40, 50),
            Feature.EDGES,
            "polygon");
    assertEquals(4, square.numbers("Corners")[0]);
    Table bent =
        only(
            Sketch.blank(160).line(20, 30, 120, 40, 3, 50).line(120, 40, 100, 140, 3, 50),
            Feature.BRIGHT,
            "bent");
    assertEquals(2, bent.numbers("Segments")[0]);
    Table arc = only(Sketch.blank(160).ring(0, 0, 100, 3, 50), Feature.BRIGHT, "arc");
    assertEquals(200, arc.numbers("Major")[0], 1);
    only(
        Sketch.blank(160).fill((x, y) -> Math.abs(y - 80 - 20 * Math.sin(x / 20)) - 2, 50),
        Feature.BRIGHT,
        "curved");
    only(
        Sketch.blank(160)
            .fill(
                (x, y) ->
                    Math.hypot(x - 80, y - 80) - 50 - 8 * Math.sin(3 * Math.atan2(y - 80, x - 80)),
                50),
        Feature.EDGES,
        "outline");
  }

  @Test
  void curvesGoStraightThroughCrossingsAndEndOnForks() {
    for (int seed = 0; seed < 8; seed++) {
      CurvesResult found =
          Sketch.blank(192)
              .line(10, 60, 180, 60, 3, 50)
              .line(20, 20, 100, 100, 3, 50)
              .line(140, 60, 140, 170, 3, 50)
              .noisy(4, seed)
              .trace(Feature.BRIGHT, new Rules(0, true, true, seed));
      double[] lengths = found.curves().numbers("Length").clone();
      Arrays.sort(lengths);
      assertArrayEquals(new double[] {110, 113.1, 170}, lengths, 1.5);
      List<Junction> junctions = found.planes().get(0).junctions();
      assertEquals(List.of(3, 4), junctions.stream().map(Junction::branches).sorted().toList());
      for (Junction junction : junctions) {
        assertEquals(junction.branches() == 4 ? 60 : 140, junction.x(), 1);
        assertEquals(60, junction.y(), 1);
      }
    }
  }

  @Test
  void aShortGapIsBridgedAndALongOneIsNot() {
    Table bridged =
        only(
            Sketch.blank(192).line(10, 50, 80, 50, 3, 50).line(94, 50, 180, 50, 3, 50),
            Feature.BRIGHT,
            "straight");
    assertEquals(170, bridged.numbers("Length")[0], 1);
    Sketch apart = Sketch.blank(192).line(10, 50, 70, 50, 3, 50).line(120, 50, 180, 50, 3, 50);
    assertArrayEquals(
        new double[] {60, 60},
        apart.noisy(3, 1).trace(Feature.BRIGHT).curves().numbers("Length"),
        1);
  }

  @Test
  void aTaperingVesselIsOneCurve() {
    Sketch sketch = Sketch.blank(256).fill((x, y) -> Math.abs(y - 128) - 1 - x / 32, -50);
    assertEquals(256, only(sketch, Feature.DARK, "straight").numbers("Length")[0], 4);
  }

  @Test
  void linesThatFillTheImageAreNotTakenForNoise() {
    Sketch sketch = Sketch.blank(140).fill((x, y) -> Math.abs(y % 7 - 3.5) - 1.25, 50);
    assertEquals(20, sketch.noisy(3, 1).trace(Feature.BRIGHT).curves().rows());
  }

  @ParameterizedTest
  @EnumSource(names = {"EDGES", "BRIGHT", "DARK"})
  void autoFindsWhatIsThere(Feature drawn) {
    Sketch sketch = Sketch.blank(128);
    if (drawn == Feature.EDGES) {
      sketch.disc(64, 64, 35, 50);
    } else {
      sketch.ring(64, 64, 35, 3, -50 * drawn.sign());
    }
    assertEquals(drawn, sketch.noisy(3, 1).trace(Feature.AUTO).planes().get(0).feature());
  }

  @Test
  void blanksRampsAndNoiseGiveNoCurves() {
    Random random = new Random(1);
    int[] next = {0};
    List<DoubleSupplier> sources =
        List.of(
            () -> 7,
            () -> next[0]++ % 400 / 10.0 + random.nextGaussian() / 4,
            random::nextGaussian,
            random::nextExponential,
            () -> random.nextInt(50) == 0 ? 1 : 0,
            () -> random.nextGaussian() + (random.nextInt(2000) == 0 ? 200 : 0));
    for (DoubleSupplier source : sources) {
      Sketch sketch = Sketch.blank(400);
      for (int i = 0; i < sketch.pixels().length; i++) {
        sketch.pixels()[i] = (float) source.getAsDouble();
      }
      for (Feature find : Feature.values()) {
        assertEquals(
            0, sketch.trace(find).curves().rows(), find + " in " + sources.indexOf(source));
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"FAINT", "BROKEN"})
  void theRaptoredPathwayFindsFaintAndBrokenFibres(Ablation.Fibres fibres) {
    assertTrue(Ablation.of(fibres, Rules.DEFAULTS, 4).found() > 0.75);
    assertTrue(Ablation.of(fibres, new Rules(0, false, true, 1), 4).found() < 0.55);
  }

  @Test
  void suppressionKeepsFalseCurvesOut() {
    assertTrue(Ablation.of(Ablation.Fibres.FAINT, Rules.DEFAULTS, 2).excess() < 0.02);
    assertTrue(Ablation.of(Ablation.Fibres.FAINT, new Rules(0, true, false, 1), 2).excess() > 1);
  }

  @Test
  void aMovieFindsFadingCurvesThatItsFramesAloneLose() {
    int frames = 12;
    float[] pixels = new float[frames * 96 * 96];
    for (int t = 0; t < frames; t++) {
      Sketch frame =
          Sketch.blank(96).line(30, 40 + t / 2.0, 66, 44 + t / 2.0, 3, t % 2 == 0 ? 50 : 10);
      System.arraycopy(frame.noisy(10, t).pixels(), 0, pixels, t * 96 * 96, 96 * 96);
    }
    CurvesOptions bright = CurvesOptions.DEFAULTS.withFind(Feature.BRIGHT);
    int remembered =
        CurvesOp.curves(Hyperstack.of(ArrayImgs.floats(pixels, 96, 96, frames), "XYT"), bright)
            .curves()
            .rows();
    int alone =
        CurvesOp.curves(Hyperstack.of(ArrayImgs.floats(pixels, 96, 96, frames), "XYZ"), bright)
            .curves()
            .rows();
    assertTrue(remembered >= alone + 2 && remembered <= frames, remembered + " against " + alone);
  }

  @Test
  void gainOffsetAndThreadsDoNotMatter() {
    Sketch sketch =
        Sketch.blank(600).ring(300, 300, 200, 3, 30).line(9, 9, 590, 500, 6, 30).noisy(5, 1);
    double[] lengths =
        Parallelization.runSingleThreaded(() -> sketch.trace(Feature.AUTO))
            .curves()
            .numbers("Length");
    assertEquals(2, lengths.length);
    assertArrayEquals(
        lengths,
        Parallelization.runWithNumThreads(3, () -> sketch.trace(Feature.AUTO))
            .curves()
            .numbers("Length"));
    for (int i = 0; i < sketch.pixels().length; i++) {
      sketch.pixels()[i] = (sketch.pixels()[i] - 500) * 1e-12f;
    }
    assertArrayEquals(lengths, sketch.trace(Feature.AUTO).curves().numbers("Length"), 0.1);
  }

  @Test
  void anySizeWithAnyGapsGivesFiniteCurvesInside() {
    int curves = 0;
    for (int seed = 0; seed < Integer.getInteger("curves.trials", 300); seed++) {
      Random random = new Random(seed);
      int width = 1 + random.nextInt(seed % 3 == 0 ? 6 : 130);
      int height = 1 + random.nextInt(seed % 5 == 0 ? 6 : 130);
      double period = random.nextDouble(1, 12);
      int gaps = random.nextInt(4);
      float[] pixels = new float[width * height];
      for (int i = 0; i < pixels.length; i++) {
        int x = i % width;
        int y = i / width;
        boolean gap = gaps == 1 ? random.nextInt(20) == 0 : gaps == 2 && (x / 30 + y / 20) % 3 == 0;
        double wave = Math.sin(x / period + 3 * Math.sin(y / 9.0 + seed));
        pixels[i] = gap ? Float.NaN : (float) (wave + random.nextGaussian() * (seed % 4) / 8);
      }
      CurvesResult found =
          CurvesOp.curves(
              Hyperstack.of(ArrayImgs.floats(pixels, width, height)),
              new CurvesOptions(
                  Feature.values()[random.nextInt(4)],
                  0,
                  0,
                  new Rules(random.nextInt(6), seed % 7 > 0, seed % 11 > 0, seed)));
      for (String column :
          List.of("Length", "Width", "Contrast", "Orientation", "Curvature", "X")) {
        assertTrue(
            Arrays.stream(found.curves().numbers(column))
                .allMatch(value -> value >= 0 && value < 1e6),
            column + seed);
      }
      for (Curve curve : found.planes().get(0).curves()) {
        curves++;
        for (int i = 0; i < curve.line().size(); i++) {
          assertEquals(width / 2.0, curve.line().x(i), width / 2.0, "seed " + seed);
          assertEquals(height / 2.0, curve.line().y(i), height / 2.0, "seed " + seed);
        }
      }
      float[] labels = found.labels().plane(0, 0, 0).values();
      for (int i = 0; i < labels.length; i++) {
        assertTrue(labels[i] == 0 || !Float.isNaN(pixels[i]), "seed " + seed);
      }
    }
    assertTrue(curves > 300);
  }
}
