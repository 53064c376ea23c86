package fiji.plugin.gestalt.pattern;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Workers;
import java.util.ArrayList;
import java.util.List;

/** A regular expression over letters in either case. It never backtracks. */
public final class Expression {
  static final int MOST_CHARACTERS = 500;

  /** The time for each letter grows with the steps of the expression's program. */
  private static final int MOST_STEPS = 2000;

  /** Counts multiply when they are nested, and RE2 writes them all out before it knows the sum. */
  private static final double MOST_WRITTEN_OUT = 2e6;

  /**
   * One search is linear, but each match starts another, which may read to the end. Reading is
   * limited to so many times the text, and on top of that so many steps, a second's worth or two.
   */
  private static final int MOST_PASSES = 20;

  private static final long SPARE_STEPS = 200_000_000;

  private static final Pattern COUNT = Pattern.compile("(\\)?)\\{(?:\\d+,)?(\\d+),?}");

  private final Pattern pattern;

  public Expression(String text) {
    pattern = compile(text);
  }

  /** Refuses, before any work, a text that is no expression or too large a one. */
  public static void requireValid(String text) {
    compile(text);
  }

  private static Pattern compile(String text) {
    if (text.length() > MOST_CHARACTERS || writtenOut(text) > MOST_WRITTEN_OUT) {
      throw tooLarge();
    }
    Pattern pattern;
    try {
      pattern = Pattern.compile(text, Pattern.CASE_INSENSITIVE);
    } catch (PatternSyntaxException e) {
      throw new InputException(
          "regex cannot be read: "
              + e.getDescription()
              + " in "
              + text
              + ". It takes RE2 syntax,"
              + " which has no back references and no lookaround.",
          e);
    }
    if (pattern.programSize() > MOST_STEPS) {
      throw tooLarge();
    }
    return pattern;
  }

  public String text() {
    return pattern.pattern();
  }

  /** The matches from left to right, less the empty ones. They do not overlap. */
  public List<Stretch> find(String letters) {
    List<Stretch> found = new ArrayList<>();
    long reads = (long) MOST_PASSES * letters.length() + SPARE_STEPS / pattern.programSize();
    for (Matcher matcher = pattern.matcher(new Rationed(letters, reads)); matcher.find(); ) {
      if (matcher.end() > matcher.start()) {
        found.add(new Stretch(matcher.start(), matcher.end()));
      }
    }
    return found;
  }

  /** No less than the length of the text with its counts written out. */
  private static double writtenOut(String text) {
    double ofGroups = 1;
    double ofLetters = 1;
    for (Matcher count = COUNT.matcher(text); count.find(); ) {
      double times = Math.max(1, Double.parseDouble(count.group(2)));
      ofGroups *= count.group(1).isEmpty() ? 1 : times;
      ofLetters = Math.max(ofLetters, count.group(1).isEmpty() ? times : 1);
    }
    return text.length() * ofGroups * ofLetters;
  }

  private static InputException tooLarge() {
    return new InputException(
        "regex is too large: it may have 500 characters, and 2,000 steps with its counts written"
            + " out. Use + or * in place of large counts.");
  }

  /** Text that can be read only so often. */
  private static final class Rationed implements CharSequence {
    private final String text;
    private long reads;

    Rationed(String text, long reads) {
      this.text = text;
      this.reads = reads;
    }

    @Override
    public char charAt(int index) {
      Workers.checkCancelled();
      if (reads-- < 0) {
        throw new InputException(
            "regex reads far beyond each of its many matches, which takes too long on "
                + text.length()
                + " letters. Limit a repeat in it, as in a{0,20} for a*.");
      }
      return text.charAt(index);
    }

    @Override
    public int length() {
      return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return text.subSequence(start, end);
    }

    @Override
    public String toString() {
      return text;
    }
  }
}
