package fiji.plugin.gestalt.crx;

import java.util.SplittableRandom;

/** Two networks in a closed loop, which keep what a stream of aligned frames goes on renewing. */
public final class Persistence {

  /** A cluster's hold has 16 bits. */
  public static final int MOST_MEMORY = 20_000;

  /** A cluster loses this much more in a frame than it gains: it needs 4 of 5 frames to last. */
  private static final float DECAY = 4;

  /** The memories that it takes until all layers have a cluster. Less lets long blinks through. */
  private static final float FORMATION = 0.7f;

  /** How far neurons usually travel until a cluster forms, in steps of the lattice. */
  private static final float USUAL_WAY = 0.3f;

  /** Enough for a new cluster to outlast a stray miss. */
  private static final float FIRST_HOLD = 0.1f;

  private final NeuronLattice lattice;
  private final Wiring wiring;
  private final Network first;
  private final Network last;

  /** The outputs that have been seen once, twice and three times in a row. */
  private final long[][] seen;

  /**
   * @param memory the frames in which a new cluster reaches its full hold
   */
  public Persistence(NeuronLattice lattice, Wiring wiring, double memory) {
    this.lattice = lattice;
    this.wiring = wiring;
    float renewal = (float) (1 / memory);
    LearningRates rates =
        new LearningRates(
            USUAL_WAY * wiring.layers() * renewal / FORMATION,
            FIRST_HOLD,
            renewal,
            DECAY * renewal);
    SplittableRandom random = new SplittableRandom(wiring.seed());
    first = new Network(lattice, wiring.layers(), rates, random);
    last = wiring.wiggle() ? new Network(lattice, wiring.layers(), rates, random) : first;
    seen = new long[Wiring.SIGHTINGS][lattice.words()];
  }

  /** The chained neurons that a frame makes active, given row after row as values above 0. */
  public long[] active(float[] values) {
    return lattice.above(values, 0);
  }

  /** Takes the active neurons of a frame, and returns those that all layers let through now. */
  public long[] take(long[] active) {
    long[] input = active.clone();
    long[] returned = seen[Wiring.SIGHTINGS - 1];
    for (int word = 0; wiring.returns() && word < input.length; word++) {
      input[word] |= returned[word];
    }
    LayerSignal outputs = first.take(LayerSignal.full(input, wiring.layers()));
    long[] output = (wiring.wiggle() ? last.takeByWiggle(outputs) : outputs).last();
    for (int word = 0; word < input.length; word++) {
      // Only the frames count as sightings, or an output would keep itself alive.
      long sighted = output[word] & active[word];
      for (int times = Wiring.SIGHTINGS - 1; times >= 0; times--) {
        seen[times][word] = times == 0 ? sighted : sighted & seen[times - 1][word];
      }
    }
    return last.pattern().last();
  }

  /** The smallest truth: for each chained neuron, row after row, from 0 to 1. */
  public float[] truth() {
    return last.truth();
  }

  /** A layer of the first network, from 0. */
  NeuronLayer layer(int index) {
    return first.layer(index);
  }
}
