package fiji.plugin.gestalt.curve.positon;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.geometry.SpatialHash;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The worked examples of the Positonics text, and the fast parts against plain ones. */
class PositonsTest {
  /** Of nine values, given from the top row down; y points up. */
  private static int code(float filter, float... fromTop) {
    return EdgeTable.code(fromTop, 4, 1, -3, 1, filter);
  }

  private static Set<List<Integer>> potentials(int heading) {
    int x = EdgeTable.potentialX(heading);
    int y = EdgeTable.potentialY(heading);
    return new HashSet<>(List.of(List.of(x, y), List.of(-x, -y)));
  }

  @Test
  void theNeighbourCodesAreThoseOfTheText() {
    assertEquals(248, code(0, 1, 1, 1, 1, 1, 1, 9, 9, 9));
    assertEquals(232, code(0, 1, 1, 1, 9, 1, 1, 9, 9, 9));
    assertEquals(233, code(0, 1, 1, 1, 9, 1, 1, 9, 9, 1));
    assertEquals(0, code(0, 9, 9, 9, 9, 1, 9, 9, 9, 9));
    assertEquals(255, code(8, 1, 1, 1, 1, 1, 1, 9, 9, 9), "within the noise filter");
  }

  @ParameterizedTest
  @CsvSource({"248, 2, 0, 28", "232, 2, -1, 6", "233, 2, -2, 7"})
  void theTableGivesThePotentialsAndTheGenesisOfTheText(int code, int x, int y, int direction) {
    int heading = EdgeTable.STEPS.heading(code);
    assertEquals(Set.of(List.of(x, y), List.of(-x, -y)), potentials(heading));
    assertTrue(heading == Heading.of(direction) || heading == Heading.of(-direction));
  }

  @Test
  void aPitAndAPlainHaveNoPotentials() {
    for (EdgeTable table : List.of(EdgeTable.STEPS, EdgeTable.VALLEYS)) {
      assertEquals(Set.of(List.of(0, 0)), potentials(table.heading(0)));
      assertEquals(EdgeTable.NONE, table.heading(255));
    }
  }

  @Test
  void aValleyGoesOnAlongItsFloorAndIsNoStep() {
    int valley = code(0, 1, 9, 9, 9, 1, 9, 9, 9, 1);
    assertEquals(
        Set.of(List.of(2, -2), List.of(-2, 2)), potentials(EdgeTable.VALLEYS.heading(valley)));
    assertEquals(EdgeTable.NONE, EdgeTable.STEPS.heading(valley));
    assertEquals(EdgeTable.NONE, EdgeTable.VALLEYS.heading(248));
  }

  @Test
  void aStepAtAnyAngleHasItsBrightSideAtTheLeft() {
    for (int degrees = 1; degrees < 360; degrees += 3) {
      double angle = Math.toRadians(degrees);
      float[] ramp = new float[9];
      for (int i = 0; i < ramp.length; i++) {
        int y = 1 - i / 3;
        ramp[i] = (float) (y * Math.cos(angle) - (i % 3 - 1) * Math.sin(angle));
      }
      double found = Heading.angle(EdgeTable.STEPS.heading(code(0.01f, ramp)));
      assertTrue(Math.cos(found - angle) > Math.cos(Math.toRadians(27)), "at " + degrees);
    }
  }

  @Test
  void theDirectionsAreThoseOfTheText() {
    int[] xs = {
      7, 6, 5, 4, 3, 2, 1, 1, 1, 1, 1, 1, 1, 0, -1, -1, -1, -1, -1, -1, -1, -2, -3, -4, -5, -6, -7,
      -1
    };
    int[] ys = {
      -1, -1, -1, -1, -1, -1, -1, -2, -3, -4, -5, -6, -7, -1, -7, -6, -5, -4, -3, -2, -1, -1, -1,
      -1, -1, -1, -1, 0
    };
    for (int d = 1; d <= 28; d++) {
      for (int sign : new int[] {1, -1}) {
        assertEquals(sign * xs[d - 1], Heading.x(Heading.of(sign * d)));
        assertEquals(sign * ys[d - 1], Heading.y(Heading.of(sign * d)));
      }
    }
  }

  @Test
  void aLineRepeatsItsUnit() {
    CurvePositon line = new CurvePositon(0, 4, -2).add(Heading.of(6), 2);
    assertEquals(List.of(8, -4), List.of(line.x(1), line.y(1)));
    line.add(Heading.of(6), 1);
    assertEquals(List.of(1, 10, -5), List.of(line.lines(), line.x(1), line.y(1)));
  }

  @Test
  void theCurveOfTheTextPassesItsLinesStartsAndEndsWhereItSays() {
    CurvePositon curve =
        new CurvePositon(0, -5, 0)
            .add(Heading.of(-28), 5)
            .add(Heading.of(7), 5)
            .add(Heading.of(8), 3)
            .add(Heading.of(9), 4);
    assertEquals(
        List.of(List.of(-5, 0), List.of(0, 0), List.of(5, -5), List.of(8, -11), List.of(12, -23)),
        IntStream.rangeClosed(0, 4).mapToObj(i -> List.of(curve.x(i), curve.y(i))).toList());
  }

  @Test
  void aCurveExpectsToGoOnOrToTurnACorner() {
    List<Integer> fan = Arrays.stream(Stride.of(Heading.of(9)).fan()).boxed().toList();
    assertTrue(fan.containsAll(List.of(Heading.of(9 + 14), Heading.of(-(9 + 14)))));
    assertTrue(fan.containsAll(List.of(Heading.of(7), Heading.of(14))));
  }

  @Test
  void successWidensAPathwayAndFailureNarrowsIt() {
    Pathway pathway = new Pathway(10, 30, 2, 0.5);
    pathway.record(10, 6);
    assertFalse(pathway.isOpen());
    assertEquals(10, pathway.adapt());
    assertTrue(pathway.isOpen());
    assertEquals(20, pathway.bandwidth());
    pathway.record(20, 1);
    pathway.adapt();
    assertEquals(16, pathway.bandwidth());
    pathway.record(1, 1);
    pathway.adapt();
    assertEquals(30, pathway.bandwidth());
  }

  @Test
  void potentialsComeBackWholeAndStrongestFirst() {
    long strong = Potentials.of(4, Integer.MAX_VALUE, 55, 1e30f);
    assertEquals(
        List.of(4, Integer.MAX_VALUE, 55),
        List.of(Potentials.level(strong), Potentials.at(strong), Potentials.heading(strong)));
    Random random = new Random(1);
    int[] places = random.ints(500, 0, 1000).toArray();
    Potentials waiting = new Potentials();
    for (int at : places) {
      waiting.add(Potentials.of(random.nextInt(5), at, random.nextInt(56), at));
    }
    assertEquals(
        Arrays.stream(places).boxed().sorted((a, b) -> b - a).toList(),
        LongStream.generate(waiting::takeStrongest).limit(500).mapToObj(Potentials::at).toList());
    assertTrue(waiting.isEmpty());
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void slicesInterpolateAndRepeatTheBorder(boolean hasMargin) {
    Random random = new Random(2);
    Field field = new Field(Grid.of(23, 17, 1));
    IntStream.range(0, 23 * 17).forEach(i -> field.values()[i] = random.nextFloat());
    BilinearSampler sampler =
        hasMargin
            ? new Octave(1, field).sampler()
            : new BilinearSampler(field.values(), field.grid(), 0, 2);
    float[] slice = new float[9];
    for (int trial = 0; trial < 500; trial++) {
      float x = random.nextFloat(46);
      float y = random.nextFloat(34);
      float reach = trial % 2 == 0 ? 8 : 1;
      float dx = random.nextFloat(-reach, reach);
      float dy = random.nextFloat(-reach, reach);
      sampler.slice(x, y, dx, dy, slice);
      for (int i = 0; i < slice.length; i++) {
        double u = Math.max(0, Math.min(22, (x + (i - 4) * dx) / 2 - 0.5));
        double v = Math.max(0, Math.min(16, (y + (i - 4) * dy) / 2 - 0.5));
        double expected = 0;
        for (int at = 0; at < 23 * 17; at++) {
          int row = at / 23;
          expected +=
              field.values()[at]
                  * Math.max(0, 1 - Math.abs(at % 23 - u))
                  * Math.max(0, 1 - Math.abs(row - v));
        }
        assertEquals(expected, slice[i], 1e-3);
      }
    }
  }

  @Test
  void bucketsFindAllThatIsNear() {
    Random random = new Random(3);
    double[] xs = random.doubles(300, -5, 105).toArray();
    double[] ys = random.doubles(300, -5, 65).toArray();
    SpatialHash nearby = new SpatialHash(100, 60);
    IntStream.range(0, xs.length).forEach(i -> nearby.add((float) xs[i], (float) ys[i]));
    for (int i = 0; i < xs.length; i++) {
      Set<Integer> found = new HashSet<>();
      nearby.near((float) xs[i], (float) ys[i], 11, other -> assertTrue(found.add(other)));
      for (int j = 0; j < xs.length; j++) {
        assertTrue(found.contains(j) || Math.hypot(xs[i] - xs[j], ys[i] - ys[j]) > 11);
      }
    }
  }
}
