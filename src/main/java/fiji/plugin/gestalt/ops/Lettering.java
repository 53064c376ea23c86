package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.Corner;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.pattern.LetterSearch;
import fiji.plugin.gestalt.pattern.Letters;
import fiji.plugin.gestalt.pattern.Stretch;
import java.util.List;
import java.util.function.BiPredicate;

/**
 * How a row of values or objects becomes letters, and what is looked for in them.
 *
 * @param filter the difference from which neighbouring values miss, or 0 to choose it
 * @param levels the number of letters for a measurement
 * @param regex an expression to find, or none
 * @param marked stretches of letters to evolve an expression from
 * @param markedAreas or tests of whether a place, in pixels, lies in such a stretch
 */
public record Lettering(
    double filter, int levels, String regex, List<Stretch> marked, List<Mark> markedAreas) {
  public static final Lettering DEFAULTS = new Lettering(0, 2, "", List.of(), List.of());

  /** An area around a stretch. */
  @FunctionalInterface
  public interface Mark {
    boolean contains(double x, double y);
  }

  public Lettering {
    marked = List.copyOf(marked);
    markedAreas = List.copyOf(markedAreas);
    InputException.requireRange("filter", filter, 0, Double.POSITIVE_INFINITY);
    InputException.requireRange("letters", levels, 2, Letters.MOST);
    if (!regex.isEmpty() && !(marked.isEmpty() && markedAreas.isEmpty())) {
      throw new InputException("Give regex or marked, not both.");
    }
  }

  LetterSearch from(Corner corner) {
    return new LetterSearch(
        filter,
        levels,
        regex,
        marked,
        markedAreas.stream()
            .<BiPredicate<Double, Double>>map(
                area -> (x, y) -> area.contains(x + corner.x(), y + corner.y()))
            .toList());
  }

  public Lettering withFilter(double other) {
    return new Lettering(other, levels, regex, marked, markedAreas);
  }

  public Lettering withLevels(int other) {
    return new Lettering(filter, other, regex, marked, markedAreas);
  }

  public Lettering withRegex(String other) {
    return new Lettering(filter, levels, other, marked, markedAreas);
  }

  public Lettering withMarked(List<Stretch> other) {
    return new Lettering(filter, levels, regex, other, markedAreas);
  }

  public Lettering withMarkedAreas(List<Mark> other) {
    return new Lettering(filter, levels, regex, marked, other);
  }
}
