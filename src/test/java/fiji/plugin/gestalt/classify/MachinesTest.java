package fiji.plugin.gestalt.classify;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected texts are the figures of the two worked examples of the source. */
class MachinesTest {
  private static final String CAT = "the cat sat on the mat";
  private static final String MAN = "the man on the moon";

  private static Superposition kets(String letters) {
    return Superposition.of(letters.split(""));
  }

  private static Machines logic(double threshold) {
    return new Machines(
        Stream.of(
                IfThenMachine.of(
                    "node 1", Superposition.of("X or Y"), kets("X"), kets("Y"), kets("XY")),
                IfThenMachine.of("node 2", Superposition.of("X and Y"), kets("XY")),
                IfThenMachine.of("node 3", Superposition.of("X and Y and Z"), kets("XYZ")))
            .map(machine -> machine.withThreshold(threshold))
            .toList());
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          Y, 0, |node 1: 2> + 0.5|node 1: 3> + 0.5|node 2: 1> + 0.333|node 3: 1>
          XY, 0, |node 1: 3> + |node 2: 1> + 0.667|node 3: 1> + 0.5|node 1: 1> + 0.5|node 1: 2>
          XYZ, 0, |node 3: 1> + 0.667|node 1: 3> + 0.667|node 2: 1> + 0.333|node 1: 1> + 0.333|node 1: 2>
          Y, 0.8, |node 1: 2>
          XY, 0.8, |node 1: 3> + |node 2: 1>
          XYZ, 0.8, |node 3: 1>
          """)
  void similarInputAndDropBelow(String input, double threshold, String expected) {
    assertEquals(expected, logic(0).similarInput(kets(input)).dropBelow(threshold).toString());
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          X, 0.8, |X or Y>
          Y, 0.8, |X or Y>
          Z, 0.8, |>
          XY, 0.8, |X or Y> + |X and Y>
          XYZ, 0.8, |X and Y and Z>
          X, 0.6, |X or Y>
          Y, 0.6, |X or Y>
          Z, 0.6, |>
          XY, 0.6, |X or Y> + |X and Y> + 0.667|X and Y and Z>
          XYZ, 0.6, |X and Y and Z> + 0.667|X or Y> + 0.667|X and Y>
          """)
  void next(String input, double threshold, String expected) {
    assertEquals(expected, logic(threshold).next(kets(input)).toString());
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          'the ', 0.381, 0.37
          the cat, 0.548, 0.37
          the cat sat, 0.717, 0.356
          the cat sat on the, 0.862, 0.544
          the cat sat on the moon, 0.866, 0.675
          the man on the, 0.602, 0.805
          the cat sat on the mat, 1, 0.59
          the man on the moon, 0.59, 1
          """)
  void phrasesAreGuessedFromTheirLetters(String input, double cat, double man) {
    Machines phrases =
        new Machines(
            Stream.of(CAT, MAN)
                .map(
                    own ->
                        IfThenMachine.of(
                            own, Superposition.of(own), Superposition.ofNgrams(own, 3)))
                .toList());
    Superposition guess = phrases.next(Superposition.ofNgrams(input, 3));
    assertEquals(cat, guess.weight(CAT), 0.0005);
    assertEquals(man, guess.weight(MAN), 0.0005);
    assertEquals(cat > man ? CAT : MAN, guess.kets().keySet().iterator().next());
  }

  @Test
  void ngramsAreCounted() {
    assertTrue(
        Superposition.ofNgrams(CAT, 3)
            .toString()
            .startsWith("5|t> + 2|h> + 2|e> + 5| > + |c> + 3|a> + |s> + |o> + |n> + |m> + 2|th>"));
    assertTrue(
        Superposition.ofNgrams(MAN, 3)
            .toString()
            .endsWith("|an > + |n o> + | on> + |on > + |n t> + | th> + | mo> + |moo> + |oon>"));
  }

  @Test
  void twoMatchesCountTwiceUnlessNearDuplicatesAreAveraged() {
    Superposition first = Superposition.of(Map.of("A", 0.8, "B", 0.2));
    Superposition second = Superposition.of(Map.of("A", 0.92, "B", 0.08));
    IfThenMachine one = IfThenMachine.of("node", kets("S")).withThreshold(0.75).pooling(first, 1);
    assertEquals(
        "1.72|S>", new Machines(List.of(one.pooling(second, 0.9))).next(kets("A")).toString());
    assertEquals(
        "0.86|S>", new Machines(List.of(one.pooling(second, 0.8))).next(kets("A")).toString());
  }

  @Test
  void theThresholdAdaptsEitherWay() {
    List<Superposition> inputs =
        Stream.of("A", "AB", "ABC", "ABCD").map(MachinesTest::kets).toList();
    IfThenMachine raised = IfThenMachine.of("node", kets("S"), kets("A")).adaptedTo(inputs, 0.25);
    assertEquals(0.75, raised.threshold(), 1e-9);
    assertEquals((1 / 3.0 + 0.25) / 2, raised.adaptedTo(inputs, 0.75).threshold(), 1e-9);
  }

  @Test
  void aChainPredictsItsSequenceAndPoolsItUnderOneName() {
    Machines chain =
        Machines.ofSequence(
            Stream.of("AB", "CD", "EF", "GH").map(MachinesTest::kets).toList(), 0.6);
    assertEquals("|G> + |H>", chain.next(kets("ABX"), 3).toString());
    assertEquals(Superposition.EMPTY, chain.next(kets("AB"), 4));
    Machines pooled = new Machines(List.of(chain.pooledSequence("it", kets("AB"), 3)));
    assertEquals("|it>", pooled.next(kets("EF")).toString());
    assertEquals("|>", pooled.next(kets("AC")).toString());
  }
}
