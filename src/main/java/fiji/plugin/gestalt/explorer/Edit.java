package fiji.plugin.gestalt.explorer;

import fiji.plugin.gestalt.classify.Classifier;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.file.text.Csv;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One thing that the user did by hand. As text it is like {@code merge 10,12 30,12 at -0.5} or
 * {@code mark 10,12,3 as dividing}, where a third number is the plane from 1.
 *
 * @param detail the detail that was shown, which settles what the objects at the spots were
 * @param className for a mark; else empty
 */
public record Edit(Kind kind, List<Spot> spots, double detail, String className) {
  /** What was done. */
  public enum Kind {
    SPLIT,
    MERGE,
    DELETE,
    KEEP,
    /** Makes an object an example of a class. */
    MARK
  }

  private static final String SPOT = "(\\d{1,9}),(\\d{1,9})(?:,(\\d{1,9}))?";
  private static final Pattern SPOTS = Pattern.compile(SPOT);
  private static final Pattern FORM =
      Pattern.compile(
          "(?i)(split|merge|delete|keep|mark)\\s+([\\d,\\s]+?)(?:\\s+at\\s+(-?\\d+\\.?\\d*)|\\s+as\\s+(.+))?");

  public Edit {
    spots = List.copyOf(spots);
    if (kind == Kind.MARK
        && (className.isBlank() || className.equalsIgnoreCase(Classifier.UNKNOWN))) {
      throw new InputException("A mark needs a class, and one that is not called unknown.");
    }
  }

  /** Edits with semicolons between them. One that names no detail is at 0. */
  public static List<Edit> parse(String text) {
    return Stream.of(text.split(";", -1))
        .map(String::strip)
        .filter(one -> !one.isEmpty())
        .map(Edit::parseOne)
        .toList();
  }

  static String text(List<Edit> edits) {
    return edits.stream().map(Edit::text).collect(Collectors.joining("; "));
  }

  private static Edit parseOne(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches()
        || !SPOTS.splitAsStream(parts.group(2)).allMatch(String::isBlank)
        || !SPOTS.matcher(parts.group(2)).find()) {
      throw new InputException(
          "The edit \""
              + text
              + "\" must be split, merge, delete, keep or mark, and then pixels as x,y.");
    }
    List<Spot> spots =
        SPOTS
            .matcher(parts.group(2))
            .results()
            .map(
                at ->
                    new Spot(
                        Integer.parseInt(at.group(1)),
                        Integer.parseInt(at.group(2)),
                        at.group(3) == null ? 0 : Integer.parseInt(at.group(3)) - 1))
            .toList();
    try {
      return new Edit(
          Kind.valueOf(parts.group(1).toUpperCase(Locale.ROOT)),
          spots,
          parts.group(3) == null ? 0 : Double.parseDouble(parts.group(3)),
          parts.group(4) == null ? "" : URLDecoder.decode(parts.group(4), StandardCharsets.UTF_8));
    } catch (IllegalArgumentException e) {
      throw new InputException("In the edit \"" + text + "\", write % as %25.", e);
    }
  }

  /**
   * A class is written as in a web address, so that no name can end an edit or a macro's string.
   */
  private String text() {
    StringJoiner text = new StringJoiner(" ").add(kind.name().toLowerCase(Locale.ROOT));
    spots.forEach(
        at -> text.add(at.x() + "," + at.y() + (at.plane() > 0 ? "," + (at.plane() + 1) : "")));
    if (kind == Kind.MARK) {
      text.add("as " + URLEncoder.encode(className, StandardCharsets.UTF_8));
    } else if (detail != 0) {
      text.add("at " + Csv.number(detail));
    }
    return text.toString();
  }
}
