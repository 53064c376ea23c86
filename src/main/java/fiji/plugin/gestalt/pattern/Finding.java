package fiji.plugin.gestalt.pattern;

/**
 * What one detector sees. Numbers that do not apply are NaN, and vectors empty.
 *
 * @param evidence what is set against the trials: it rises with the strength, but has no limits
 * @param period a length: a period, a spacing or a diameter
 * @param axis a direction
 */
public record Finding(
    PatternType type,
    double strength,
    double evidence,
    String detail,
    double period,
    double slope,
    double[] axis,
    double[] place) {
  /** The strength is cut to lie from 0 to 1; NaN, as of a constant signal, is none. */
  static Finding of(PatternType type, double strength) {
    double evidence = Double.isNaN(strength) ? 0 : strength;
    double[] none = {};
    return new Finding(
        type, Math.max(0, Math.min(1, evidence)), evidence, "", Double.NaN, Double.NaN, none, none);
  }

  Finding as(PatternType other) {
    return new Finding(other, strength, evidence, detail, period, slope, axis, place);
  }

  Finding withEvidence(double other) {
    double known = Double.isNaN(other) ? 0 : other;
    return new Finding(type, strength, known, detail, period, slope, axis, place);
  }

  Finding withDetail(String other) {
    return new Finding(type, strength, evidence, other, period, slope, axis, place);
  }

  Finding withPeriod(double other) {
    return new Finding(type, strength, evidence, detail, other, slope, axis, place);
  }

  Finding withSlope(double other) {
    return new Finding(type, strength, evidence, detail, period, other, axis, place);
  }

  Finding along(double[] other) {
    return new Finding(type, strength, evidence, detail, period, slope, other, place);
  }

  Finding at(double[] other) {
    return new Finding(type, strength, evidence, detail, period, slope, axis, other);
  }
}
