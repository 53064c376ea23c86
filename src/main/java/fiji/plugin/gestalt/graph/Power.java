package fiji.plugin.gestalt.graph;

import fiji.plugin.gestalt.match.Match;

/** How two magnitudes are compared. Each level uses the inverse of the operation that formed it. */
public enum Power {
  /** For objects. */
  DIVISION,
  /** For graphs. */
  LOGARITHM;

  /** From 0 to 1. */
  public double match(double from, double to) {
    return this == DIVISION ? Match.ofRatio(from, to) : Match.ofLogarithms(from, to);
  }

  /** The ratio, or its natural logarithm. */
  public double miss(double from, double to) {
    return this == DIVISION ? to / from : Math.log(to / from);
  }
}
