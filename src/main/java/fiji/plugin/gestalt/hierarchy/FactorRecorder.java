package fiji.plugin.gestalt.hierarchy;

/**
 * Takes the factors of a decision as they are weighed, so that the code that decides also explains.
 */
@FunctionalInterface
public interface FactorRecorder {
  /** Keeps nothing. */
  FactorRecorder SILENT = (name, value, evidence) -> evidence;

  /**
   * Returns the evidence.
   *
   * @param value what was compared, most often as a ratio
   * @param evidence what that adds to the decision's logarithm
   */
  double weigh(String name, double value, double evidence);

  /** A ratio that counts to a power. */
  default double power(String name, double ratio, double power) {
    return weigh(name, ratio, power * Math.log(ratio));
  }
}
