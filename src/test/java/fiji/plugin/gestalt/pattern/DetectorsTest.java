package fiji.plugin.gestalt.pattern;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.planted.PatternScores;
import fiji.plugin.gestalt.planted.Planted;
import fiji.plugin.gestalt.planted.Scene;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.imglib2.parallel.Parallelization;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DetectorsTest {
  private static Finding found(Signal signal, PatternType type) {
    return signal.findings().stream().filter(own -> own.type() == type).findFirst().orElseThrow();
  }

  private static Finding onLine(PatternType type, IntToDoubleFunction value) {
    return found(PatternScores.profile(IntStream.range(0, 200).mapToDouble(value).toArray()), type);
  }

  private static Finding inSpace(PatternType type, int depth, Scene.Formula value) {
    Field field = new Scene(30, 24, depth, 0).add(value).field();
    return found(Signal.ofRegion(field, Labels.uniform(field.grid(), 1)), type);
  }

  @ParameterizedTest
  @EnumSource
  void eachDetectorRanksItsOwnPatternFirst(PatternScores.Medium medium) {
    PatternScores.wins(medium, 0, 5)
        .forEach((type, share) -> assertTrue(share > 0.5, type + " " + share));
  }

  /** With 39 trials the share is 2.5%, and four deviations of 150 inputs are 5%. */
  @ParameterizedTest
  @EnumSource
  void randomInputsSeldomHaveAPattern(PatternScores.Medium medium) {
    Map<PatternType, Double> alarms = PatternScores.alarms(medium, 0, 150, 39);
    alarms.forEach((type, share) -> assertTrue(share < 0.08, type + " " + share));
    assertEquals(0.025, alarms.values().stream().mapToDouble(own -> own).average().orElse(0), 0.02);
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"DENSE", "SPARSE", "SPACING", "UNIFORM"})
  void aPlantedProfileIsSignificant(PatternType type) {
    Signal signal = PatternScores.profile(Planted.profile(type, new Random(3)));
    assertTrue(signal.test(new Chance(99, 1)).of(type).isSignificant());
  }

  @Test
  void blurAloneIsSmoothAndNoEdge() {
    Map<PatternType, Integer> alarms = PatternScores.blurredAlarms(0, 30);
    assertEquals(30, alarms.get(PatternType.SMOOTH));
    assertTrue(alarms.get(PatternType.EDGE) < 4 && alarms.get(PatternType.ON_CENTRE) < 4);
  }

  @Test
  void detailsOfProfilesAreThoseDrawn() {
    assertEquals(
        13.3,
        onLine(PatternType.ALTERNATING, i -> Math.sin(2 * Math.PI * i / 13.3)).period(),
        0.03);
    assertEquals(1, onLine(PatternType.ALTERNATING, i -> i % 2).strength(), 1e-6);
    assertEquals(2, onLine(PatternType.ALTERNATING, i -> i % 2).period(), 1e-6);
    assertEquals(-0.5, onLine(PatternType.DECREASING, i -> 7 - 0.5 * i).slope(), 1e-9);
    assertEquals("exponential", onLine(PatternType.INCREASING, i -> Math.exp(i / 66.0)).detail());
    assertEquals(1 / 66.0, onLine(PatternType.INCREASING, i -> Math.exp(i / 66.0)).slope(), 1e-3);
    assertEquals(59.5, onLine(PatternType.EDGE, i -> i < 60 ? 1 : 5).place()[0], 1e-9);
    assertEquals(40, onLine(PatternType.OFF_CENTRE, i -> i >= 50 && i < 90 ? 1 : 5).period(), 2);
    assertEquals(
        "high to low 3:1", onLine(PatternType.PROPORTION, i -> i % 20 < 15 ? 9 : 1).detail());
    assertEquals(20, onLine(PatternType.REGULAR, i -> i % 20 == 3 ? 9 : 1).period(), 1e-9);
    assertEquals(77, onLine(PatternType.UNUSUAL, i -> i == 77 ? -9 : i % 3).place()[0]);
  }

  @Test
  void aRandomWalkFallsAsOneOverFSquared() {
    Random random = new Random(5);
    double[] walk = DoubleStream.iterate(0, at -> at + random.nextGaussian()).limit(4096).toArray();
    Finding fractal = found(PatternScores.profile(walk), PatternType.FRACTAL);
    assertEquals(-2, fractal.slope(), 0.25);
    assertTrue(fractal.strength() > 0.7);
  }

  @Test
  void detailsOfPlanesAndVolumesAreThoseDrawn() {
    Finding stripes =
        inSpace(
            PatternType.ALTERNATING,
            1,
            (x, y, z) -> Math.cos(2 * Math.PI * (0.6 * x + 0.8 * y) / 5));
    assertEquals(5, stripes.period(), 0.05);
    assertArrayEquals(new double[] {0.6, 0.8}, stripes.axis(), 0.02);
    assertArrayEquals(
        new double[] {0, 0, 1}, inSpace(PatternType.INCREASING, 8, (x, y, z) -> z).axis(), 1e-9);
    Finding spot =
        inSpace(PatternType.ON_CENTRE, 1, (x, y, z) -> Math.hypot(x - 10, y - 14) < 5 ? 1 : 0);
    assertArrayEquals(new double[] {10.5, 14.5}, spot.place(), 1.5);
    Finding mirror =
        inSpace(PatternType.SYMMETRIC, 1, (x, y, z) -> Math.sin(x * x * Math.abs(y - 11.5)));
    assertArrayEquals(new double[] {0, 1}, mirror.axis(), 1e-9);
  }

  @Test
  void aConstantIsUniformAndNothingElse() {
    double[] flat = DoubleStream.generate(() -> 0.1).limit(30).toArray();
    for (Report.Tested tested : PatternScores.profile(flat).test(new Chance(20, 1)).findings()) {
      PatternType type = tested.finding().type();
      double expected = type == PatternType.UNIFORM || type == PatternType.SMOOTH ? 1 : 0;
      assertEquals(expected, tested.finding().strength(), 1e-9, type.key());
      assertTrue(tested.p() == 1 || type == PatternType.UNUSUAL, type.key());
    }
  }

  @Test
  void theRegionDecidesWhatIsClusteredWhateverTheThreads() {
    double[][] places = PatternScores.discsInArc(150, 0, new Random(1));
    Labels arc = PatternScores.arc();
    BiFunction<Labels, Integer, Double> p =
        (region, threads) ->
            Parallelization.runWithNumThreads(
                threads,
                () ->
                    new Arrangement(places, new double[150], region)
                        .test(new Chance(99, 1))
                        .of(PatternType.CLUSTERED)
                        .p());
    assertEquals(0.01, p.apply(Labels.uniform(arc.grid(), 1), 1));
    assertTrue(p.apply(arc, 1) > 0.05);
    assertEquals(p.apply(arc, 1), p.apply(arc, 3));
  }

  @Test
  void theTransformIsTheSumThatDefinesIt() {
    double[] values = new Random(1).doubles(8 * 4 * 2).toArray();
    double[] power = new Fourier(new int[] {8, 4, 2}).toPower(values.clone());
    for (int k = 0; k < values.length; k++) {
      double real = 0;
      double imaginary = 0;
      for (int i = 0; i < values.length; i++) {
        int eighths = (k & 7) * (i & 7) + 2 * (k >> 3 & 3) * (i >> 3 & 3) + 4 * (k >> 5) * (i >> 5);
        real += values[i] * Math.cos(Math.PI * eighths / 4);
        imaginary += values[i] * Math.sin(Math.PI * eighths / 4);
      }
      assertEquals(real * real + imaginary * imaginary, power[k], 1e-9);
    }
  }

  @Test
  void aPictureIsFoundAtItsScaleAndPlaceEitherWayRound() {
    DoubleBinaryOperator picture = (x, y) -> Math.sin(x * x / 900 + y / 9) + Math.cos(x * y / 700);
    Field whole =
        new Scene(160, 120, 1, 0)
            .add((x, y, z) -> picture.applyAsDouble(x, y))
            .noise(0.1, 1)
            .field();
    Field part =
        new Scene(100, 80, 1, 50)
            .add((x, y, z) -> 3 * picture.applyAsDouble(70 + 0.6 * x, 40 + 0.6 * y))
            .field();
    Likeness within = Likeness.of(whole, part);
    assertTrue(within.strength() > 0.98);
    assertEquals(0.6, within.scale(), 0.02);
    assertArrayEquals(new double[] {70, 40}, new double[] {within.left(), within.top()}, 1);
    assertEquals(1 / 0.6, Likeness.of(part, whole).scale(), 0.05);
    assertTrue(Likeness.of(whole, new Scene(60, 60, 1, 0).noise(1, 2).field()).strength() < 0.3);
  }
}
