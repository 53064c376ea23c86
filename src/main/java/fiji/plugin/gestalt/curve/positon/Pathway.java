package fiji.plugin.gestalt.curve.positon;

/**
 * A way in which potentials arise. Its bandwidth limits how many are tested, and follows success.
 */
final class Pathway {
  /** Failure narrows a pathway more slowly than success widens it, so that it can recover. */
  private static final double NARROWING = 0.8;

  private final double least;
  private final double most;
  private final double widening;
  private final double expected;
  private double bandwidth;
  private int tests;
  private int successes;

  /**
   * Opens a pathway at its least bandwidth.
   *
   * @param widening the factor by which a successful generation widens it
   * @param expected the share of tests that must succeed for that
   */
  public Pathway(double least, double most, double widening, double expected) {
    this.least = least;
    this.most = most;
    this.widening = widening;
    this.expected = expected;
    bandwidth = least;
  }

  /** Narrows it below its least for this generation. */
  void throttle(double limit) {
    bandwidth = Math.min(bandwidth, limit);
  }

  public double bandwidth() {
    return bandwidth;
  }

  /** Whether this generation may test another potential. */
  public boolean isOpen() {
    return tests < bandwidth;
  }

  public void record(int tested, int succeeded) {
    tests += tested;
    successes += succeeded;
  }

  /** Ends a generation, and gives the number of its tests. */
  public int adapt() {
    int tested = tests;
    double factor = tested == 0 ? 1 : successes > expected * tested ? widening : NARROWING;
    bandwidth = Math.max(least, Math.min(most, bandwidth * factor));
    tests = 0;
    successes = 0;
    return tested;
  }
}
