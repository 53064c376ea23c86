package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.hierarchy.Factor;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * Why one decision fell as it did.
 *
 * @param value the link value of a merge or a split, or the odds for keeping
 * @param filter what that value was compared with
 * @param factors the comparisons whose evidence adds up to the logarithm of the value
 */
public record Reason(Decision decision, double value, double filter, List<Factor> factors) {
  /** What became of a node. */
  public enum Decision {
    KEPT,
    DROPPED,
    MERGED,
    SPLIT;

    /** The name in tables. */
    public String key() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** The logarithm of the ratio by which the value cleared the filter. */
  public double margin() {
    return Math.abs(Math.log(value / filter));
  }

  /** From 0, where the decision could have gone either way, to 1. */
  public double confidence() {
    return Math.tanh(margin() / 2);
  }

  /** The decision and the factor that weighed most for dropping or splitting: "split by Neck". */
  public String summary() {
    int side = decision == Decision.KEPT || decision == Decision.DROPPED ? -1 : 1;
    String joint = decision == Decision.KEPT || decision == Decision.MERGED ? " despite " : " by ";
    return factors.stream()
        .filter(factor -> side * factor.evidence() > 0 && !factor.name().equals(Factor.PRIOR))
        .max(Comparator.comparingDouble(factor -> side * factor.evidence()))
        .map(factor -> decision.key() + joint + factor.name())
        .orElse(decision.key());
  }
}
