package fiji.plugin.gestalt.imagej;

import fiji.plugin.gestalt.pattern.Finding;
import fiji.plugin.gestalt.pattern.Report;
import ij.ImagePlus;
import ij.gui.Plot;
import ij.process.ColorProcessor;
import ij.process.ImageProcessor;
import java.awt.Color;
import java.awt.Font;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** For each thing that was looked at, its patterns and its curve beside those of chance. */
public final class PatternPlot {
  private static final int PANEL = 460;
  private static final int ROW = 17;
  private static final int HEIGHT = 350;

  /** Where the bars start, and the length of a strength of 1. */
  private static final int LEFT = 190;

  private static final int BAR = 190;

  private static final Color OBSERVED = new Color(0x0b62a4);
  private static final Color BY_CHANCE = new Color(0xc4c4c4);

  private PatternPlot() {}

  public static ImagePlus of(Map<String, Report> reports) {
    boolean curves = reports.values().stream().anyMatch(report -> report.curve().isPresent());
    ColorProcessor canvas = new ColorProcessor(PANEL * (curves ? 2 : 1), HEIGHT * reports.size());
    canvas.setColor(Color.WHITE);
    canvas.fill();
    canvas.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 12));
    canvas.setAntialiasedText(true);
    int top = 0;
    for (Map.Entry<String, Report> entry : reports.entrySet()) {
      bars(entry.getKey(), entry.getValue(), canvas, top);
      Optional<Report.Curve> curve = entry.getValue().curve();
      if (curve.isPresent()) {
        canvas.insert(plot(curve.get()), PANEL, top);
      }
      top += HEIGHT;
    }
    return new ImagePlus("patterns", canvas);
  }

  private static void bars(String name, Report report, ColorProcessor canvas, int top) {
    canvas.setColor(Color.BLACK);
    canvas.drawString(
        name + ": strength from 0 to 1; 95% of trials end left of the mark", 10, top + 26);
    int y = top + 36;
    for (Report.Tested tested :
        report.findings().stream().sorted(Report.Tested.LEADING_FIRST).toList()) {
      Finding finding = tested.finding();
      canvas.setColor(Color.BLACK);
      String label =
          finding.type().key() + (finding.detail().isEmpty() ? "" : ", " + finding.detail());
      canvas.drawString(
          label.length() > 27 ? label.substring(0, 24) + ".." : label, 10, y + ROW - 2);
      canvas.drawString(
          String.format(Locale.ROOT, "P %.3f", tested.p()), LEFT + BAR + 10, y + ROW - 2);
      canvas.setColor(new Color(0xf2f2f2));
      canvas.fillRect(LEFT, y + 2, BAR, ROW - 4);
      canvas.setColor(tested.isSignificant() ? OBSERVED : BY_CHANCE);
      canvas.fillRect(LEFT, y + 2, Math.max(1, (int) (BAR * finding.strength())), ROW - 4);
      canvas.setColor(Color.BLACK);
      canvas.fillRect(LEFT + (int) (BAR * tested.random()), y + 1, 2, ROW - 2);
      y += ROW;
    }
  }

  private static ImageProcessor plot(Report.Curve curve) {
    Plot plot = new Plot("", curve.xLabel(), curve.yLabel());
    plot.setColor(Color.GRAY);
    plot.add("line", curve.xs(), curve.low());
    plot.add("line", curve.xs(), curve.high());
    plot.setColor(OBSERVED);
    plot.setLineWidth(2);
    plot.add("line", curve.xs(), curve.observed());
    plot.setLineWidth(1);
    plot.setColor(Color.BLACK);
    plot.addLabel(0, 0, "Observed in blue; 95% of trials between the grey lines");
    plot.setFrameSize(PANEL - 110, HEIGHT - 80);
    DoubleSummaryStatistics range =
        Stream.of(curve.low(), curve.high(), curve.observed())
            .flatMapToDouble(Arrays::stream)
            .summaryStatistics();
    double margin = 0.05 * (range.getMax() - range.getMin()) + 1e-6;
    plot.setLimits(
        curve.xs()[0],
        curve.xs()[curve.xs().length - 1],
        range.getMin() - margin,
        range.getMax() + margin);
    return plot.getProcessor().convertToRGB();
  }
}
