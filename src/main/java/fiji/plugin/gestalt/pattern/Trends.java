package fiji.plugin.gestalt.pattern;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The detectors of a linear or exponential rise or fall, in any direction. */
final class Trends {
  /** The exponents over the whole extent that are tried; 0 stands for a straight line. */
  private static final double[] EXPONENTS = {0, 2, -2, 3, -3, 4.5, -4.5, 7, -7};

  /** A curve must explain this many times what a line does. Less calls noise on a line curved. */
  private static final double CURVED = 1.02;

  private final Cells cells;
  private final List<Template> templates = new ArrayList<>();

  /** A rising value for each cell, whose mean over the sites is 0. */
  private record Template(
      double[] direction, double exponent, double length, double[] values, double squares) {}

  Trends(Cells cells) {
    this.cells = cells;
    for (double[] direction : cells.lattice().directions()) {
      double[] along =
          Arrays.stream(cells.centres()).mapToDouble(at -> Lattice.dot(at, direction)).toArray();
      DoubleSummaryStatistics range = Arrays.stream(along).summaryStatistics();
      double length = range.getMax() - range.getMin();
      for (double exponent : length > 0 ? EXPONENTS : new double[0]) {
        double[] values =
            Arrays.stream(along)
                .map(position -> (position - range.getMin()) / length)
                .map(share -> exponent == 0 ? share : Math.exp(exponent * share) / exponent)
                .toArray();
        double mean = sum(cell -> values[cell]) / cells.ofSite().length;
        Arrays.setAll(values, cell -> values[cell] - mean);
        templates.add(
            new Template(
                direction, exponent, length, values, sum(cell -> values[cell] * values[cell])));
      }
    }
  }

  /** The best rise and the best fall, from each cell's sum and the signal's sum of squares. */
  List<Fit> fit(double[] sums, double squares) {
    Fit[] best = {Fit.none(PatternType.INCREASING), Fit.none(PatternType.DECREASING)};
    double[] most = new double[2];
    for (Template template : templates) {
      double gain = Lattice.dot(template.values, sums) / template.squares;
      double share = gain * gain * template.squares / squares;
      int side = gain > 0 ? 0 : 1;
      boolean straight = template.exponent == 0;
      if (share / (straight ? 1 : CURVED) > most[side]) {
        most[side] = share / (straight ? 1 : CURVED);
        best[side] =
            new Fit(
                Finding.of(best[side].finding().type(), share)
                    .withDetail(straight ? "linear" : "exponential")
                    .withSlope((straight ? gain : template.exponent) / template.length)
                    .along(template.direction),
                site -> gain * template.values[cells.ofSite()[site]]);
      }
    }
    return List.of(best);
  }

  private double sum(IntToDoubleFunction ofCell) {
    return IntStream.range(0, cells.count())
        .mapToDouble(cell -> cells.counts()[cell] * ofCell.applyAsDouble(cell))
        .sum();
  }
}
