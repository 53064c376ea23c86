package fiji.plugin.gestalt.crx;

import fiji.plugin.gestalt.image.InputException;

/**
 * How networks are built and connected.
 *
 * @param layers the layers of each network
 * @param networks the most networks that take input, when inputs are clustered
 * @param wiggle whether outputs go on to a second network and merge there
 * @param returns whether an output that is seen three times returns as input
 */
public record Wiring(int layers, int networks, boolean wiggle, boolean returns, long seed) {
  public static final Wiring DEFAULTS = new Wiring(10, 750, true, true, 1);

  /** An output returns when it has been seen this often. */
  static final int SIGHTINGS = 3;

  private static final int MOST_LAYERS = 100;
  private static final int MOST_NETWORKS = 1500;

  public Wiring {
    InputException.requireRange("layers", layers, 1, MOST_LAYERS);
    InputException.requireRange("networks", networks, 1, MOST_NETWORKS);
    InputException.requireRange("seed", (double) seed, 0, Double.POSITIVE_INFINITY);
  }

  public Wiring withLayers(int other) {
    return new Wiring(other, networks, wiggle, returns, seed);
  }

  public Wiring withNetworks(int other) {
    return new Wiring(layers, other, wiggle, returns, seed);
  }

  public Wiring withWiggle(boolean other) {
    return new Wiring(layers, networks, other, returns, seed);
  }

  public Wiring withReturns(boolean other) {
    return new Wiring(layers, networks, wiggle, other, seed);
  }

  public Wiring withSeed(long other) {
    return new Wiring(layers, networks, wiggle, returns, other);
  }
}
