package fiji.plugin.gestalt.pattern;

import fiji.plugin.gestalt.image.InputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Breeds a regular expression that finds some marked stretches, and little else. */
public final class Evolution {
  private static final int MOST_MARKS = 20;
  private static final int LONGEST_MARK = 200;

  /** Letters on each side of a mark that an expression is tried on. More judge better, slowly. */
  private static final int CONTEXT = 100;

  /** More of either find harder expressions, and take longer. */
  private static final int POPULATION = 100;

  private static final int GENERATIONS = 50;

  /** The best so many live on unchanged, and a parent is the best of so many. */
  private static final int ELITE = 4;

  private static final int TOURNAMENT = 3;
  private static final int MOST_TERMS = 10;

  /** What matching all unmarked letters costs. It is low, since not all that is alike is marked. */
  private static final double STRAY_COST = 0.25;

  /** What a character costs: more gives shorter and more general expressions. */
  private static final double CHARACTER_COST = 0.004;

  private static final List<String> COUNTS =
      List.of("", "", "+", "+", "*", "?", "{2,}", "{3,}", "{2}");

  /** A letter, a set or a group, and how often it comes. */
  private record Term(String atom, String count) {}

  private final SplittableRandom random;
  private final String excerpt;
  private final List<Stretch> marks = new ArrayList<>();
  private final Map<String, Double> fitness = new HashMap<>();

  private Evolution(String letters, List<Stretch> marked, long seed) {
    random = new SplittableRandom(seed);
    StringBuilder kept = new StringBuilder();
    int done = 0;
    for (Stretch mark : marked.stream().sorted(Comparator.comparingInt(Stretch::start)).toList()) {
      int from = Math.max(done, mark.start() - CONTEXT);
      // No expression that is bred matches a line break.
      kept.append(from > done ? "\n" : "");
      int shift = kept.length() - from;
      marks.add(new Stretch(mark.start() + shift, mark.end() + shift));
      done = Math.max(done, Math.min(letters.length(), mark.end() + CONTEXT));
      kept.append(letters, from, done);
    }
    excerpt = kept.toString();
  }

  public static Expression evolve(String letters, List<Stretch> marked, long seed) {
    InputException.requireRange("The number of marked stretches", marked.size(), 1, MOST_MARKS);
    for (Stretch mark : marked) {
      if (mark.start() < 0 || mark.end() > letters.length() || mark.length() < 1) {
        throw new InputException(
            String.format(
                "The marked stretch %d-%d does not lie within the letters 1-%d.",
                mark.start() + 1, mark.end(), letters.length()));
      }
      InputException.requireRange("A marked stretch's length", mark.length(), 1, LONGEST_MARK);
    }
    return new Expression(text(new Evolution(letters, marked, seed).fittest()));
  }

  private List<Term> fittest() {
    List<List<Term>> population = ranked(Stream.generate(this::founder).limit(POPULATION));
    for (int generation = 0; generation < GENERATIONS; generation++) {
      List<List<Term>> parents = population;
      Stream<List<Term>> children =
          Stream.generate(() -> mutated(crossed(parent(parents), parent(parents))));
      population = ranked(Stream.concat(parents.stream().limit(ELITE), children.limit(POPULATION)));
    }
    return population.get(0);
  }

  private List<List<Term>> ranked(Stream<List<Term>> all) {
    return all.distinct()
        .sorted(Comparator.comparingDouble(own -> -fitness.computeIfAbsent(text(own), this::score)))
        .toList();
  }

  private double score(String text) {
    List<Stretch> found = new Expression(text).find(excerpt);
    double overlap = 0;
    for (Stretch mark : marks) {
      overlap += found.stream().mapToDouble(mark::overlap).max().orElse(0) / marks.size();
    }
    double stray =
        found.stream().filter(own -> !marks.contains(own)).mapToInt(Stretch::length).sum();
    return overlap - STRAY_COST * stray / excerpt.length() - CHARACTER_COST * text.length();
  }

  /** A marked stretch, with the repeats of some of its pieces folded. */
  private List<Term> founder() {
    String word = word();
    List<Term> terms = new ArrayList<>();
    for (int at = 0; at < word.length() && terms.size() < MOST_TERMS; ) {
      String piece = word.substring(at, Math.min(word.length(), at + random.nextInt(1, 5)));
      piece = word.startsWith(piece, at + piece.length()) ? piece : piece.substring(0, 1);
      int times = 0;
      for (; word.startsWith(piece, at); at += piece.length()) {
        times++;
      }
      terms.add(new Term(grouped(piece), times > 1 || random.nextInt(4) == 0 ? "+" : ""));
    }
    return terms;
  }

  private List<Term> parent(List<List<Term>> ranked) {
    return ranked.get(random.ints(TOURNAMENT, 0, ranked.size()).min().orElseThrow());
  }

  private List<Term> crossed(List<Term> first, List<Term> second) {
    if (random.nextBoolean()) {
      return first;
    }
    return Stream.concat(
            first.stream().limit(random.nextInt(first.size()) + 1),
            second.stream().skip(random.nextInt(second.size())))
        .limit(MOST_TERMS)
        .toList();
  }

  private List<Term> mutated(List<Term> parent) {
    List<Term> terms = new ArrayList<>(parent);
    do {
      int at = random.nextInt(terms.size());
      Term term = terms.get(at);
      String count = COUNTS.get(random.nextInt(COUNTS.size()));
      switch (random.nextInt(4)) {
        case 0 -> terms.set(at, new Term(term.atom, count));
        case 1 -> terms.set(at, new Term(atom(), term.count));
        case 2 -> terms.add(at + random.nextInt(2), new Term(atom(), count));
        default -> terms.subList(at, terms.size() > 1 ? at + 1 : at).clear();
      }
    } while (random.nextInt(3) == 0);
    return terms.stream().limit(MOST_TERMS).toList();
  }

  /** Any letter; or a piece of a marked stretch, in its order or as a set. */
  private String atom() {
    String word = word();
    int start = random.nextInt(word.length());
    String piece = word.substring(start, Math.min(word.length(), start + random.nextInt(1, 4)));
    return switch (random.nextInt(6)) {
      case 0 -> ".";
      case 1, 2 ->
          (piece + word().charAt(0))
              .chars()
              .distinct()
              .sorted()
              .mapToObj(Character::toString)
              .collect(Collectors.joining("", "[", "]"));
      default -> grouped(piece);
    };
  }

  private String word() {
    Stretch mark = marks.get(random.nextInt(marks.size()));
    return excerpt.substring(mark.start(), mark.end());
  }

  private static String grouped(String piece) {
    return piece.length() == 1 ? piece : "(" + piece + ")";
  }

  private static String text(List<Term> terms) {
    return terms.stream().map(term -> term.atom + term.count).collect(Collectors.joining());
  }
}
