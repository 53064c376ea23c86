package fiji.plugin.gestalt.command.adapter;

import fiji.plugin.gestalt.image.InputException;
import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * One key of a command.
 *
 * @param choices the words that it takes, if it is a choice
 * @param defaultText its default, as a user would type it
 */
public record Option(
    String key,
    Kind kind,
    String label,
    String description,
    List<String> choices,
    String defaultText) {
  /** What an option takes. */
  public enum Kind {
    SWITCH,
    CHOICE,
    WHOLE_NUMBER,
    NUMBER,
    TEXT,
    FOLDER
  }

  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][+-]?\\d+)?");

  /** A thousands separator to some and a decimal comma to others. */
  private static final Pattern AMBIGUOUS = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");

  /** The value for the command's field. */
  Object parse(String text) {
    return switch (kind) {
      case SWITCH -> choose(key, text, List.of("true", "false", "1", "0")).matches("true|1");
      case CHOICE -> choose(key, text, choices);
      case WHOLE_NUMBER -> wholeNumber(text);
      case NUMBER -> number(text);
      case TEXT -> text;
      case FOLDER -> new File(text);
    };
  }

  static String choose(String key, String text, List<String> choices) {
    String word = text.strip().toLowerCase(Locale.ROOT);
    if (!choices.contains(word)) {
      throw new InputException(
          key + " must be one of " + String.join(", ", choices) + ", not \"" + text + "\".");
    }
    return word;
  }

  private int wholeNumber(String text) {
    double value = number(text);
    if (value != (int) value) {
      throw new InputException(key + " must be a whole number, not " + text + ".");
    }
    return (int) value;
  }

  private double number(String text) {
    String digits = text.strip();
    if (digits.equalsIgnoreCase("infinity") || digits.equalsIgnoreCase("inf")) {
      return Double.POSITIVE_INFINITY;
    } else if (AMBIGUOUS.matcher(digits).matches()) {
      throw new InputException(
          key
              + "="
              + digits
              + " is ambiguous. Write "
              + digits.replace(",", "")
              + " or "
              + digits.replace(',', '.')
              + ".");
    } else if (!NUMBER.matcher(digits).matches()) {
      throw new InputException(key + " must be a number, not \"" + text + "\".");
    }
    return Double.parseDouble(digits.replace(',', '.'));
  }
}
