package fiji.plugin.gestalt.hierarchy;

/**
 * One comparison that went into a decision.
 *
 * @param value what was compared, most often as a ratio
 * @param evidence what it adds to the logarithm of the link value, or to the margin for keeping
 */
public record Factor(String name, double value, double evidence) {
  /** The name of what a decision starts with, before anything is compared. */
  public static final String PRIOR = "Prior";
}
