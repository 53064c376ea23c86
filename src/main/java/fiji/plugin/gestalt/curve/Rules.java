package fiji.plugin.gestalt.curve;

import fiji.plugin.gestalt.image.InputException;

/**
 * How the positons live.
 *
 * @param detail each step up halves the evidence that a curve needs
 * @param raptored whether curves and lines propose potentials for their prey
 * @param suppression whether curves consume the potentials around them
 * @param seed where the protean potentials fall
 */
public record Rules(double detail, boolean raptored, boolean suppression, int seed) {
  public static final Rules DEFAULTS = new Rules(0, true, true, 1);

  private static final double MOST_DETAIL = 5;

  public Rules {
    InputException.requireRange("detail", detail, -MOST_DETAIL, MOST_DETAIL);
    InputException.requireRange("seed", seed, 0, Double.POSITIVE_INFINITY);
  }

  public Rules withDetail(double other) {
    return new Rules(other, raptored, suppression, seed);
  }

  public Rules withRaptored(boolean other) {
    return new Rules(detail, other, suppression, seed);
  }

  public Rules withSuppression(boolean other) {
    return new Rules(detail, raptored, other, seed);
  }

  public Rules withSeed(int other) {
    return new Rules(detail, raptored, suppression, other);
  }
}
