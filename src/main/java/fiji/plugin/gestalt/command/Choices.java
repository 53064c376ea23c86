package fiji.plugin.gestalt.command;

import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.file.Csv;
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
    List<String> chosen = new ArrayList<>();
    if (find != filters.find()) {
      chosen.add("find=" + filters.find().key());
    }
    if (channel != filters.channel() && input.channels() > 1) {
      chosen.add("channel=" + filters.channel());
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
