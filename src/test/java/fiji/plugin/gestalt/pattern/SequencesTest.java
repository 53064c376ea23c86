package fiji.plugin.gestalt.pattern;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.planted.EvolutionScores;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SequencesTest {
  private static final double[] ROW = {10, 10, 12, 11, 60, 110, 112, 111, 111, 40, 38, 38};

  private static String spans(Runs runs, Runs.Kind kind) {
    return runs.of(kind).stream()
        .map(
            run ->
                (run.sign() > 0 ? "+" : run.sign() < 0 ? "-" : "=")
                    + run.start()
                    + ","
                    + run.length())
        .collect(Collectors.joining(" "));
  }

  @Test
  void aRowFallsIntoRunsOfMatchAndOfDifference() {
    Runs runs = new Runs(ROW, 15);
    assertEquals("+0,3 -3,2 +5,3 -8,1 +9,2", spans(runs, Runs.Kind.MATCH));
    assertEquals("=0,1 +1,1 -2,1 +3,3 -6,1 =7,1 -8,2 =10,1", spans(runs, Runs.Kind.DIFFERENCE));
    assertEquals(new Runs.Run(Runs.Kind.MATCH, 0, -1, 3, 2, 181 / 3.0, 99, -69), runs.all().get(1));
    assertEquals(spans(runs, Runs.Kind.MATCH), spans(new Runs(ROW, 0), Runs.Kind.MATCH));
    assertEquals(
        "abca",
        Letters.ofRuns(
                new double[] {1, 1, 50, 50, 99, 1, 1},
                new Runs(new double[] {1, 1, 50, 50, 99, 1, 1}, 9),
                3)
            .text());
  }

  @Test
  void aFlickerWithinALevelIsNoLetterButAStepIs() {
    double[] row = {0, 0, 0, 90, 90, 90, 110, 90, 90, 90, 0, 0, 0, 90, 90, 90, 110, 110, 110};
    assertEquals("ababb", Letters.ofRuns(row, new Runs(row, 10), 2).text());
  }

  @Test
  void aLongerRangeFindsASlowSlopeAndTheDerivativeASteadyOne() {
    Runs slow = new Runs(new double[] {0, 0, 0, 0, 0, 8, 16, 24, 32}, 10);
    assertEquals("+0,8", spans(slow, Runs.Kind.MATCH));
    assertTrue(spans(slow, Runs.Kind.RANGE).startsWith("+0,4 -4,3"));
    Runs steep = new Runs(new double[] {0, 20, 40, 60, 110, 160, 210}, 10);
    assertEquals("-0,6", spans(steep, Runs.Kind.MATCH));
    assertEquals("+0,2 -2,1 +3,2", spans(steep, Runs.Kind.DERIVATIVE));
  }

  @Test
  void likeRunsFormAPatternOfPatterns() {
    double[] values =
        IntStream.range(0, 100)
            .mapToDouble(i -> i < 60 ? i / 5 % 2 * 50 : i < 62 ? 200 : 90)
            .toArray();
    Runs.Run first = new Runs(values, 10).of(Runs.Kind.PATTERNS).get(0);
    assertEquals(List.of(1, 0, 59), List.of(first.sign(), first.start(), first.length()));
  }

  @Test
  void matchesAreThoseOfJavasOwnEngine() {
    String letters =
        new Random(1)
            .ints(500, 0, 3)
            .mapToObj(i -> "abc".substring(i, i + 1))
            .collect(Collectors.joining());
    for (String regex : List.of("(ab){2,}", "(.*?a.*?b){2}", "c[ab]+c", "^.|a*")) {
      assertEquals(
          Pattern.compile(regex)
              .matcher(letters)
              .results()
              .map(own -> new Stretch(own.start(), own.end()))
              .filter(own -> own.length() > 0)
              .toList(),
          new Expression(regex).find(letters));
    }
  }

  @Test
  void noExpressionTakesForever() {
    String letters = "a".repeat(100_000);
    assertEquals(List.of(), new Expression("(a+)+b").find(letters));
    Function<String, String> refusal =
        regex ->
            assertThrows(InputException.class, () -> new Expression(regex).find(letters))
                .getMessage();
    assertTrue(refusal.apply("a*b{900}|a").contains("Limit a repeat"));
    assertTrue(refusal.apply("((a{1000}){1000}){1000}").contains("too large"));
    assertTrue(refusal.apply("(a)\\1").contains("cannot be read"));
  }

  @ParameterizedTest
  @EnumSource
  void anExpressionIsEvolvedFromThreeStretches(EvolutionScores.Motif motif) {
    assertTrue(EvolutionScores.score(motif, 1) > 0.7);
  }

  @Test
  void theSearchIsSeeded() {
    List<Stretch> marked = List.of(new Stretch(2, 6), new Stretch(8, 14));
    String first = Evolution.evolve("ccababccabababcc", marked, 4).text();
    assertEquals(first, Evolution.evolve("ccababccabababcc", marked, 4).text());
    assertEquals(marked, new Expression(first).find("ccababccabababcc"));
  }
}
