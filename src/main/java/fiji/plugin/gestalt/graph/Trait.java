package fiji.plugin.gestalt.graph;

import java.util.Arrays;

/**
 * A parameter that nodes are compared by.
 *
 * @param values a finite magnitude above 0 for each node
 */
public record Trait(String name, double[] values) {
  public double[] logarithms() {
    return Arrays.stream(values).map(Math::log).toArray();
  }
}
