package fiji.plugin.gestalt.crx;

import java.util.SplittableRandom;

/** The random neurons of one block that are not fixed. Sets of them are the bits of an int. */
final class RandomNeurons {
  static final int PER_CHAINED = 5;
  static final int PER_BLOCK = PER_CHAINED * NeuronLattice.PER_BLOCK;

  /** Fewer would often lie close together by chance. */
  static final int LEAST_IN_CLUSTER = 3;

  /** How near a chained neuron its cluster lies. Nearer makes a cluster slower to form. */
  static final float CLOSE = 0.15f;

  private final float[] xs = new float[PER_BLOCK];
  private final float[] ys = new float[PER_BLOCK];
  private int free;

  /** The move at which a chained neuron last drew on this set of random neurons. */
  private int lastDrawn;

  /** So many neurons, anywhere in the block. */
  RandomNeurons(int count, int now, SplittableRandom random) {
    lastDrawn = now;
    scatter(count, random);
  }

  int free() {
    return free;
  }

  float x(int neuron) {
    return xs[neuron];
  }

  float y(int neuron) {
    return ys[neuron];
  }

  int idleFor(int now) {
    return now - lastDrawn;
  }

  /** Takes back the neurons of a cluster, anywhere in the block. */
  void scatter(int count, SplittableRandom random) {
    for (int i = 0; i < count; i++) {
      int neuron = Integer.numberOfTrailingZeros(~free);
      free |= 1 << neuron;
      long bits = random.nextLong();
      xs[neuron] = NeuronLattice.BLOCK_SIDE * share(bits);
      ys[neuron] = NeuronLattice.BLOCK_SIDE * share(bits >>> 32);
    }
  }

  /** Moves each neuron at random by up to a reach. It bounces off the walls of the block. */
  void wander(float reach, int now, SplittableRandom random) {
    lastDrawn = now;
    float range = Math.min(reach, NeuronLattice.BLOCK_SIDE);
    for (int rest = free; rest != 0; rest &= rest - 1) {
      int neuron = Integer.numberOfTrailingZeros(rest);
      long bits = random.nextLong();
      xs[neuron] = confined(xs[neuron] + range * (2 * share(bits) - 1));
      ys[neuron] = confined(ys[neuron] + range * (2 * share(bits >>> 32) - 1));
    }
  }

  /**
   * Moves each neuron towards the nearest of some chained neurons.
   *
   * @param callers those, as bits
   * @return those that enough neurons have come close to for a cluster to be possible
   */
  int attract(int callers, float step) {
    // A byte for each chained neuron.
    int close = 0;
    for (int rest = free; rest != 0; rest &= rest - 1) {
      int neuron = Integer.numberOfTrailingZeros(rest);

      // The least squared distance, with its chained neuron in the last two bits. A seed's result
      // depends on that rounding.
      int least = Integer.MAX_VALUE;
      for (int others = callers; others != 0; others &= others - 1) {
        int chained = Integer.numberOfTrailingZeros(others);
        least =
            Math.min(
                least,
                (Float.floatToRawIntBits(squaredDistance(neuron, chained))
                        & -NeuronLattice.PER_BLOCK)
                    | chained);
      }
      int nearest = least & (NeuronLattice.PER_BLOCK - 1);
      float distance = (float) Math.sqrt(Float.intBitsToFloat(least));
      float share = step / Math.max(step, distance);
      xs[neuron] += share * (NeuronLattice.placeInBlock(nearest, 0) - xs[neuron]);
      ys[neuron] += share * (NeuronLattice.placeInBlock(nearest, 1) - ys[neuron]);
      // The sign bit counts a neuron that ends up close.
      close += Float.floatToRawIntBits(distance - step - CLOSE) >>> 31 << (Byte.SIZE * nearest);
    }
    int ready = 0;
    for (int chained = 0; chained < NeuronLattice.PER_BLOCK; chained++) {
      ready |= (close >> (Byte.SIZE * chained) & 0xff) >= LEAST_IN_CLUSTER ? 1 << chained : 0;
    }
    return ready;
  }

  /** Takes out the neurons that share a leaf and lie close to a chained one, and counts them. */
  int fix(int chained) {
    int close = 0;
    for (int rest = free; rest != 0; rest &= rest - 1) {
      int neuron = Integer.numberOfTrailingZeros(rest);
      // The sign bit marks a neuron that is close.
      close |=
          Float.floatToRawIntBits(squaredDistance(neuron, chained) - CLOSE * CLOSE)
              >>> 31
              << neuron;
    }
    int candidates = close;
    int[] cluster = {0};
    forEachLeaf(
        (left, top, side, points) -> {
          int count = Integer.bitCount(points & candidates);
          if (count >= LEAST_IN_CLUSTER && count > Integer.bitCount(cluster[0])) {
            cluster[0] = points & candidates;
          }
        });
    while (Integer.bitCount(cluster[0]) > Quadtree.MOST_IN_LEAF) {
      cluster[0] &= cluster[0] - 1;
    }
    free &= ~cluster[0];
    return Integer.bitCount(cluster[0]);
  }

  void forEachLeaf(Quadtree.LeafVisitor visitor) {
    Quadtree.forEachLeaf(xs, ys, free, visitor);
  }

  private float squaredDistance(int neuron, int chained) {
    float dx = NeuronLattice.placeInBlock(chained, 0) - xs[neuron];
    float dy = NeuronLattice.placeInBlock(chained, 1) - ys[neuron];
    return dx * dx + dy * dy;
  }

  private static float share(long bits) {
    return (bits & 0xffffff) * 0x1p-24f;
  }

  private static float confined(float place) {
    return NeuronLattice.BLOCK_SIDE - Math.abs(NeuronLattice.BLOCK_SIDE - Math.abs(place));
  }
}
