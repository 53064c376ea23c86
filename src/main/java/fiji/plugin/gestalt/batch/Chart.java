package fiji.plugin.gestalt.batch;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A bar chart, as {@code chart.mustache} draws it. */
record Chart(
    String caption, String highest, int width, int height, List<Box> boxes, List<String> labels) {
  private static final int HEIGHT = 100;

  /** A bar as it is drawn. */
  record Box(int x, long y, long height, boolean marked, String label) {}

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
  static Chart sizes(String caption, Map<Integer, Integer> sizes, int first, int last) {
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
  static Chart bars(String caption, List<Bar> bars, List<String> labels) {
    double most = bars.stream().mapToDouble(Bar::value).max().orElse(0);
    List<Box> boxes = new ArrayList<>();
    for (int i = 0; i < bars.size(); i++) {
      Bar bar = bars.get(i);
      if (bar.value() > 0 || bar.marked()) {
        long height = Math.max(2, Math.round(HEIGHT * bar.value() / Math.max(most, 1)));
        boxes.add(new Box(i, HEIGHT - height, height, bar.marked(), bar.label()));
      }
    }
    return new Chart(caption, rounded(most), bars.size(), HEIGHT, boxes, labels);
  }
}
