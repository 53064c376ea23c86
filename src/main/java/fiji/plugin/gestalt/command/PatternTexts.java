package fiji.plugin.gestalt.command;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.pattern.Stretch;
import ij.gui.PolygonRoi;
import ij.gui.Roi;
import ij.process.FloatPolygon;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the values of Patterns' keys that are lists of numbers. */
final class PatternTexts {
  private static final String NUMBER = "-?\\d{1,9}(?:\\.\\d+)?";
  private static final Pattern SEPARATOR = Pattern.compile("\\s*[,;]\\s*|\\s+");
  private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:-(\\d{1,9}))?");

  private PatternTexts() {}

  /** The numbers of a list, or none if the text is anything else. */
  static double[] numbers(String text) {
    List<String> words = words(text);
    return words.stream().allMatch(word -> word.matches(NUMBER))
        ? words.stream().mapToDouble(Double::parseDouble).toArray()
        : new double[0];
  }

  /** A line through x1,y1,x2,y2 and so on. */
  static Roi line(double[] numbers) {
    if (numbers.length < 4 || numbers.length % 2 == 1) {
      throw new InputException("roi needs an x and a y for at least two points, as in 0,5,99,5.");
    }
    FloatPolygon points = new FloatPolygon();
    for (int i = 0; i < numbers.length; i += 2) {
      points.addPoint(numbers[i], numbers[i + 1]);
    }
    return new PolygonRoi(points, Roi.POLYLINE);
  }

  /** Ranges of letters such as 3-8,20-25, counted from 1. */
  static List<Stretch> stretches(String text) {
    List<Stretch> stretches = new ArrayList<>();
    for (String word : words(text)) {
      Matcher range = RANGE.matcher(word);
      if (!range.matches()) {
        throw new InputException(
            "marked takes ranges of letters such as 3-8,20-25, or manager, overlay or a ROI file,"
                + " not \""
                + text
                + "\".");
      }
      String last = Objects.requireNonNullElse(range.group(2), range.group(1));
      stretches.add(new Stretch(Integer.parseInt(range.group(1)) - 1, Integer.parseInt(last)));
    }
    return stretches;
  }

  private static List<String> words(String text) {
    return SEPARATOR.splitAsStream(text.strip()).filter(word -> !word.isEmpty()).toList();
  }
}
