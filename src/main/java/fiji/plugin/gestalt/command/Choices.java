package fiji.plugin.gestalt.command;

import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.file.text.Csv;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.segment.Filters;
import fiji.plugin.gestalt.segment.Find;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;

/** Tells the user what Gestalt chose. */
final class Choices {
  private Choices() {}

  /** Puts the filters in the summary. */
  static Outputs record(Outputs outputs, Filters filters, Hyperstack input) {
    outputs.fact("Find", filters.find().key()).fact("Ch", Integer.toString(filters.channel()));
    filters.settings().forEach(setting -> outputs.fact(setting.column(), rounded(setting.value())));
    return outputs.fact("Unit", input.layout().scale().unit());
  }

  /** Notes the choices that the user left open. */
  static Outputs announce(
      Outputs outputs, Filters filters, Hyperstack input, Find find, int channel) {
    return announce(
        outputs,
        input,
        find != filters.find() ? filters.find().key() : "",
        channel,
        filters.channel());
  }

  /** The same by value; {@code chosenFind} is empty if the user set it. */
  static Outputs announce(
      Outputs outputs, Hyperstack input, String chosenFind, int askedChannel, int usedChannel) {
    List<String> chosen = new ArrayList<>();
    if (!chosenFind.isEmpty()) {
      chosen.add("find=" + chosenFind);
    }
    if (askedChannel != usedChannel && input.channels() > 1) {
      chosen.add("channel=" + usedChannel);
    }
    return chosen.isEmpty() ? outputs : outputs.note("Chose " + String.join(" ", chosen) + ".");
  }

  /** To four digits, which is more than an estimate holds; empty for NaN. */
  static String rounded(double value) {
    return Double.isFinite(value)
        ? Csv.number(new BigDecimal(value, new MathContext(4)).doubleValue())
        : "";
  }
}
