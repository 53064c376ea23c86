package fiji.plugin.gestalt.batch;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.owasp.encoder.Encode;

/** Bar charts as HTML and inline SVG. */
final class Chart {
  private static final int HEIGHT = 100;

  private Chart() {}

  /**
   * One bar.
   *
   * @param label what it shows when it is pointed at
   * @param marked whether it stands out
   */
  record Bar(double value, String label, boolean marked) {}

  /** To three digits, and whole numbers in full. */
  static String rounded(double value) {
    if (!Double.isFinite(value)) {
      return "";
    }
    return Math.abs(value) >= 100
        ? Long.toString(Math.round(value))
        : new BigDecimal(value, new MathContext(3)).stripTrailingZeros().toPlainString();
  }

  /** A histogram of the bins from first to last, so that several can share an axis. */
  static String sizes(String caption, Map<Integer, Integer> sizes, int first, int last) {
    List<Bar> bars = new ArrayList<>();
    for (int bin = first; bin <= last; bin++) {
      int count = sizes.getOrDefault(bin, 0);
      bars.add(
          new Bar(
              count,
              count
                  + " from "
                  + rounded(ObjectSummary.lowerEdge(bin))
                  + " to "
                  + rounded(ObjectSummary.lowerEdge(bin + 1)),
              false));
    }
    double low = ObjectSummary.lowerEdge(first);
    double high = ObjectSummary.lowerEdge(last + 1);
    return bars(
        caption, bars, List.of(rounded(low), rounded(Math.sqrt(low * high)), rounded(high)));
  }

  /** Labels are spread evenly under the bars. */
  static String bars(String caption, List<Bar> bars, List<String> labels) {
    double most = bars.stream().mapToDouble(Bar::value).max().orElse(0);
    StringBuilder html = new StringBuilder("<figure><figcaption><span>");
    html.append(Encode.forHtml(caption)).append("</span><span>highest bar ").append(rounded(most));
    html.append(
        "</span></figcaption><svg role=\"img\" preserveAspectRatio=\"none\" viewBox=\"0 0 ");
    html.append(bars.size()).append(' ').append(HEIGHT).append("\">");
    for (int i = 0; i < bars.size(); i++) {
      Bar bar = bars.get(i);
      if (bar.value() > 0 || bar.marked()) {
        long height = Math.max(2, Math.round(HEIGHT * bar.value() / Math.max(most, 1)));
        html.append(
            String.format(
                Locale.ROOT,
                "<rect x=\"%d.05\" y=\"%d\" width=\".9\" height=\"%d\"%s><title>%s</title></rect>",
                i,
                HEIGHT - height,
                height,
                bar.marked() ? " class=\"marked\"" : "",
                Encode.forHtml(bar.label())));
      }
    }
    html.append("</svg><div class=\"axis\">");
    labels.forEach(label -> html.append("<span>").append(Encode.forHtml(label)).append("</span>"));
    return html.append("</div></figure>\n").toString();
  }
}
