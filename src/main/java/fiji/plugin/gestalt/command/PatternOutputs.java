package fiji.plugin.gestalt.command;

import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.imagej.Drawing;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.PatternPlot;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.ops.PatternsResult;
import fiji.plugin.gestalt.pattern.Report;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The files, the summary and the notes of Patterns. */
final class PatternOutputs {
  /** A note shows so many letters, and so many patterns of each thing looked at. */
  private static final int LETTERS_SHOWN = 200;

  private static final int PATTERNS_SHOWN = 3;

  /** A spreadsheet's cell holds no more. */
  private static final int LETTERS_SAVED = 32_000;

  private PatternOutputs() {}

  /** Takes the frame that was looked at, and the channel to picture. */
  static Outputs of(PatternsResult found, Layout layout, int frame, int channel) {
    Outputs outputs = new Outputs().table(Product.PATTERNS, found.patterns());
    found.notes().forEach(outputs::note);
    long count = 0;
    for (Map.Entry<String, Report> entry : found.reports().entrySet()) {
      List<Report.Tested> significant =
          entry.getValue().findings().stream()
              .filter(Report.Tested::isSignificant)
              .sorted(Report.Tested.LEADING_FIRST)
              .toList();
      count += significant.size();
      String leading =
          significant.stream()
              .map(tested -> tested.finding().type().key())
              .distinct()
              .limit(PATTERNS_SHOWN)
              .collect(Collectors.joining(", "));
      outputs.note(
          "Of " + entry.getKey() + ": " + (leading.isEmpty() ? "no pattern" : leading) + ".");
    }
    if (!found.reports().isEmpty()) {
      outputs.fact("Count", Long.toString(count));
      outputs.picture(Product.PATTERN_PLOT, () -> PatternPlot.of(found.reports()));
    } else if (found.patterns().rows() == 1) {
      String similarity = Choices.rounded(found.patterns().numbers("Strength")[0]);
      outputs.fact("Similarity", similarity).note("The similarity is " + similarity + ".");
    }
    found.sequence().ifPresent(sequence -> add(sequence, outputs));
    if (outputs.tables().containsKey(Product.MATCHES)
        || found.strokes().apply(frame).findAny().isPresent()) {
      outputs.drawn(new Drawing(layout, found.strokes(), frame, channel, true));
    }
    return outputs;
  }

  private static void add(PatternsResult.Sequence sequence, Outputs outputs) {
    String letters = sequence.letters().text();
    outputs
        .table(Product.RUNS, sequence.runs())
        .fact("Filter", Choices.rounded(sequence.filter()))
        .fact("Letters", shortened(letters, LETTERS_SAVED))
        .note(
            "Letters: "
                + shortened(letters, LETTERS_SHOWN)
                + " ("
                + sequence.letters().legend()
                + ").");
    if (!sequence.regex().isEmpty()) {
      int matches = sequence.matches().rows();
      outputs
          .table(Product.MATCHES, sequence.matches())
          .fact("Count", Integer.toString(matches))
          .fact("Regex", sequence.regex())
          .note("Matches of " + sequence.regex() + ": " + matches + ".");
    }
  }

  private static String shortened(String letters, int most) {
    return letters.length() > most ? letters.substring(0, most) + "..." : letters;
  }
}
