package fiji.plugin.gestalt.curve.positon;

/** What a stride adds to a curve's evidence, in spreads of the noise. */
final class Evidence {
  /** The clarity at which a stride breaks even. Less follows fainter curves, and then grain. */
  static final float FILTER = 1.22f;

  /** The cost of a stride over another curve: enough to cross it, but not to follow it. */
  static final float CROSSING = -1.5f;

  /** Clarity beyond this counts in part only, so that one dark speck does not make a curve. */
  private static final float KNEE = 4;

  private static final float BEYOND_KNEE = 0.3f;

  /** A speck of the other sign counts no worse than this, so that it does not cut a curve. */
  private static final float WORST = -1;

  /** The cost of a turn, per radian and per its square. More cuts bends, and less follows noise. */
  private static final float TURN = 1.2f;

  private static final float TURN_SQUARED = 0.8f;

  private static final float[] TURNS = turns();

  private Evidence() {}

  static float of(float clarity) {
    return WORST
        + positive(clarity - WORST)
        - (1 - BEYOND_KNEE) * positive(clarity - KNEE)
        - FILTER;
  }

  static float turnCost(int from, int to) {
    return TURNS[from * Heading.COUNT + to];
  }

  /** The value or 0, without a branch, which noise would defeat. */
  static float positive(float value) {
    return (value + Math.abs(value)) / 2;
  }

  private static float[] turns() {
    float[] costs = new float[Heading.COUNT * Heading.COUNT];
    for (int i = 0; i < costs.length; i++) {
      float turn = (float) Heading.turn(i / Heading.COUNT, i % Heading.COUNT);
      costs[i] = turn * (TURN + TURN_SQUARED * turn);
    }
    return costs;
  }
}
