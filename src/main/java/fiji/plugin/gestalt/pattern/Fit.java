package fiji.plugin.gestalt.pattern;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * A template laid over a signal whose mean is 0.
 *
 * @param finding its strength is the share of the signal's variance that the template explains
 * @param fitted the template's value at each site
 */
record Fit(Finding finding, IntToDoubleFunction fitted) {
  static Fit none(PatternType type) {
    return new Fit(Finding.of(type, 0), site -> 0);
  }

  static Fit best(List<Fit> fits) {
    return Collections.max(fits, Comparator.comparingDouble(fit -> fit.finding.evidence()));
  }

  /** What the template leaves of the values. */
  double[] rest(double[] values) {
    double[] rest = new double[values.length];
    Arrays.setAll(rest, site -> values[site] - fitted.applyAsDouble(site));
    return centred(rest);
  }

  /** Less their mean; exact zeros if all are equal. */
  static double[] centred(double[] values) {
    double sum = 0;
    for (double value : values) {
      sum += value - values[0];
    }
    double mean = sum / values.length;
    double[] centred = new double[values.length];
    Arrays.setAll(centred, site -> values[site] - values[0] - mean);
    return centred;
  }
}
