package fiji.plugin.gestalt.pattern;

import java.util.List;
import java.util.function.BiPredicate;

/**
 * How values become letters, and what is looked for in them.
 *
 * @param markedAreas tests of x and y, in pixels that are counted from the image's corner
 */
public record LetterSearch(
    double filter,
    int levels,
    String regex,
    List<Stretch> marked,
    List<BiPredicate<Double, Double>> markedAreas) {

  public boolean searches() {
    return !regex.isEmpty() || !marked.isEmpty() || !markedAreas.isEmpty();
  }
}
