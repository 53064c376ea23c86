package fiji.plugin.gestalt.crx;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * One layer of a network. Only blocks where something changes cost time: random neurons that
 * nothing has drawn for a while are evenly spread, so their places are forgotten and drawn again
 * when needed.
 */
final class NeuronLayer {
  /** A longer travel is made in steps, so that neurons can be fixed on the way. */
  private static final float LONGEST_STEP = 0.2f;

  /** A shorter travel is saved up over several inputs, which spares most moves in a long movie. */
  private static final float SHORTEST_STEP = 0.1f;

  /** The random move, over the attraction. More loses a half-formed cluster sooner. */
  private static final float RESTLESSNESS = 0.5f;

  /**
   * A set of random neurons is spread again after the time in which attraction would carry it this
   * far.
   */
  private static final float FORGOTTEN_AFTER = 0.5f;

  private static final int FULL_HOLD = Character.MAX_VALUE;
  private static final int BLOCK_BITS = (1 << NeuronLattice.PER_BLOCK) - 1;

  private final LearningRates rates;
  private final SplittableRandom random;
  private final long[] clustered;

  /** Clusters at their full hold, which a renewal does not change. */
  private final long[] full;

  /** The first bit of each block that has a set of random neurons. */
  private final long[] awake;

  private final char[] holds;
  private final byte[] fixed;
  private final @Nullable RandomNeurons[] randomNeurons;

  /** The inputs from one move to the next, and the travel in a move. */
  private final int interval;

  private final float travel;
  private int inputs;

  /** Counts moves. */
  private int now;

  NeuronLayer(NeuronLattice lattice, LearningRates rates, SplittableRandom random) {
    this.rates = rates;
    this.random = random;
    interval = (int) Math.ceil(SHORTEST_STEP / rates.travel());
    travel = interval * rates.travel();
    clustered = new long[lattice.words()];
    full = new long[clustered.length];
    awake = new long[clustered.length];
    holds = new char[lattice.blocks() * NeuronLattice.PER_BLOCK];
    fixed = new byte[holds.length];
    randomNeurons = new RandomNeurons[lattice.blocks()];
  }

  /** Learns from the active chained neurons, and leaves those set that pass their value on. */
  void take(long[] active) {
    boolean moves = ++inputs % interval == 0;
    now = inputs / interval;
    int renewal = (int) Math.ceil(rates.renewal() * FULL_HOLD);
    int decay = (int) Math.ceil(rates.decay() * FULL_HOLD);
    for (int word = 0; word < active.length; word++) {
      long calling = active[word] & ~clustered[word];
      long changing = clustered[word] & ~(active[word] & full[word]);
      for (; changing != 0; changing &= changing - 1) {
        int neuron = word * Long.SIZE + Long.numberOfTrailingZeros(changing);
        hold(neuron, holds[neuron] + (NeuronLattice.has(active, neuron) ? renewal : -decay));
      }
      for (long busy = calling | awake[word]; moves && busy != 0; ) {
        int shift = Long.numberOfTrailingZeros(busy) & -NeuronLattice.PER_BLOCK;
        busy &= ~((long) BLOCK_BITS << shift);
        move(word * Long.SIZE + shift, (int) (calling >>> shift) & BLOCK_BITS);
      }
      active[word] &= clustered[word];
    }
  }

  /** The chained neurons that have a cluster. Not a copy. */
  long[] clustered() {
    return clustered;
  }

  /** From 0 without a cluster to 1. */
  float hold(int neuron) {
    return (float) holds[neuron] / FULL_HOLD;
  }

  /** The random neurons in a chained neuron's cluster. */
  int fixed(int neuron) {
    return fixed[neuron];
  }

  /** The free neurons of a block. Forgotten places come from the given source. */
  RandomNeurons neurons(int block, SplittableRandom places) {
    RandomNeurons known = randomNeurons[block];
    if (known != null) {
      return known;
    }
    int free = RandomNeurons.PER_BLOCK;
    for (int i = 0; i < NeuronLattice.PER_BLOCK; i++) {
      free -= fixed[block * NeuronLattice.PER_BLOCK + i];
    }
    return new RandomNeurons(free, now - 1, places);
  }

  private void hold(int neuron, int hold) {
    long bit = 1L << neuron;
    int word = neuron >> 6;
    holds[neuron] = (char) Math.max(0, Math.min(FULL_HOLD, hold));
    full[word] = hold >= FULL_HOLD ? full[word] | bit : full[word] & ~bit;
    if (hold > 0) {
      clustered[word] |= bit;
      return;
    }
    clustered[word] &= ~bit;
    RandomNeurons neurons = randomNeurons[neuron / NeuronLattice.PER_BLOCK];
    if (neurons != null) {
      neurons.scatter(fixed[neuron], random);
    }
    fixed[neuron] = 0;
  }

  /**
   * Attracts, partitions and fixes in one block.
   *
   * @param first its first chained neuron
   * @param callers its active chained neurons that lack a cluster, as bits
   */
  private void move(int first, int callers) {
    int block = first / NeuronLattice.PER_BLOCK;
    RandomNeurons neurons = neurons(block, random);
    if (callers == 0) {
      if (neurons.idleFor(now) * travel > FORGOTTEN_AFTER) {
        randomNeurons[block] = null;
        awake[first >> 6] &= ~(1L << first);
      }
      return;
    }
    randomNeurons[block] = neurons;
    awake[first >> 6] |= 1L << first;
    int steps = (int) Math.ceil(travel / LONGEST_STEP);
    float step = travel / steps;
    int waiting = callers;
    for (int i = 0; i < steps && waiting != 0; i++) {
      // The random moves of the inputs that drew nothing here are made up for in one.
      double moves = Math.max(1, steps * neurons.idleFor(now) - steps + 1);
      neurons.wander((float) (RESTLESSNESS * step * Math.sqrt(moves)), now, random);
      waiting &= ~fix(neurons, first, neurons.attract(waiting, step));
    }
  }

  /** Returns the callers that now have a cluster. */
  private int fix(RandomNeurons neurons, int first, int callers) {
    int served = 0;
    for (int rest = callers; rest != 0; rest &= rest - 1) {
      int chained = Integer.numberOfTrailingZeros(rest);
      int count = neurons.fix(chained);
      if (count > 0) {
        fixed[first + chained] = (byte) count;
        hold(first + chained, (int) Math.ceil(rates.firstHold() * FULL_HOLD));
        served |= 1 << chained;
      }
    }
    return served;
  }
}
