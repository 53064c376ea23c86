package fiji.plugin.gestalt.pattern;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Findings, each set against chance. */
public record Report(List<Tested> findings, Optional<Curve> curve) {
  /**
   * A finding beside its trials.
   *
   * @param p the share of the trials, and the input itself, that give as much evidence
   * @param random the strength that 95% of the trials stay within
   */
  public record Tested(Finding finding, double p, double random) {
    /** The significant ones first, and then by how far their strength exceeds that of chance. */
    public static final Comparator<Tested> LEADING_FIRST =
        Comparator.<Tested, Boolean>comparing(own -> !own.isSignificant())
            .thenComparingDouble(own -> own.random - own.finding.strength());

    public boolean isSignificant() {
      return p < 0.05;
    }
  }

  /** What was observed, and the band that holds 95% of the trials. */
  public record Curve(
      String xLabel, String yLabel, double[] xs, double[] observed, double[] low, double[] high) {}

  /** The first finding of a type. */
  public Tested of(PatternType type) {
    return findings.stream().filter(own -> own.finding().type() == type).findFirst().orElseThrow();
  }
}
