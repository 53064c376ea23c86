package fiji.plugin.gestalt.planted;

import fiji.plugin.gestalt.pattern.Evolution;
import fiji.plugin.gestalt.pattern.Stretch;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Scores expressions that are evolved from three of twelve planted stretches. */
public final class EvolutionScores {
  private static final int PLANTED = 12;
  private static final int MARKED = 3;

  private EvolutionScores() {}

  /** A start, a part that comes two to five times, and an end. */
  public enum Motif {
    ALTERNATION("", "ab", ""),
    RUN_BETWEEN("a", "b", "a"),
    TRIPLES("", "abb", ""),
    EITHER("e", "?", "e");

    private final String start;
    private final String repeated;
    private final String end;

    Motif(String start, String repeated, String end) {
      this.start = start;
      this.repeated = repeated;
      this.end = end;
    }

    private String drawn(Random random) {
      StringBuilder text = new StringBuilder(start);
      for (int i = random.nextInt(2, 6); i > 0; i--) {
        text.append(repeated.replace('?', random.nextBoolean() ? 'a' : 'b'));
      }
      return text.append(end).toString();
    }
  }

  /** Takes the first seed and the number of seeds. */
  public static void main(String[] arguments) {
    int first = Integer.parseInt(arguments[0]);
    for (Motif motif : Motif.values()) {
      IntStream seeds = IntStream.range(first, first + Integer.parseInt(arguments[1]));
      double mean = seeds.mapToDouble(seed -> score(motif, seed)).average().orElseThrow();
      System.out.printf(Locale.ROOT, "%s %.3f%n", motif, mean);
    }
  }

  /** F1 of the exact matches with the stretches that were not marked, among random letters. */
  public static double score(Motif motif, long seed) {
    Random random = new Random(new SplittableRandom(seed).nextLong());
    StringBuilder letters = new StringBuilder();
    List<Stretch> planted = new ArrayList<>();
    for (int i = 0; i < PLANTED; i++) {
      random.ints(12, 0, 6).forEach(letter -> letters.append("abccdd".charAt(letter)));
      String own = motif.drawn(random);
      planted.add(new Stretch(letters.length() + 1, letters.length() + 1 + own.length()));
      letters.append('c').append(own).append('d');
    }
    List<Stretch> marked = planted.subList(0, MARKED);
    List<Stretch> found =
        new ArrayList<>(
            Evolution.evolve(letters.toString(), marked, seed).find(letters.toString()));
    found.removeAll(marked);
    return 2.0
        * found.stream().filter(planted::contains).count()
        / (found.size() + PLANTED - MARKED);
  }
}
