package fiji.plugin.gestalt.crx;

import java.util.function.IntToDoubleFunction;

/**
 * The chained neurons of a layer, in blocks of two by two. Sets of them are bits in words, block
 * after block, so that a layer can pass over 16 idle blocks at once.
 */
public record NeuronLattice(int width, int height) {
  static final int BLOCK_SIDE = 2;
  static final int PER_BLOCK = BLOCK_SIDE * BLOCK_SIDE;

  /** Off the middle of its square, so that no line of a quadtree runs through a chained neuron. */
  private static final float OFFSET = 0.47f;

  /** Where in its block a chained neuron stands along an axis, in steps of the lattice. */
  static float placeInBlock(int neuron, int axis) {
    return (neuron >> axis & 1) + OFFSET;
  }

  int blocksAcross() {
    return (width + 1) / BLOCK_SIDE;
  }

  int blocks() {
    return blocksAcross() * ((height + 1) / BLOCK_SIDE);
  }

  int words() {
    return (int) (((long) blocks() * PER_BLOCK + Long.SIZE - 1) / Long.SIZE);
  }

  /** The number of the chained neuron at a point. */
  int neuron(int x, int y) {
    return ((y >> 1) * blocksAcross() + (x >> 1)) * PER_BLOCK + (y & 1) * BLOCK_SIDE + (x & 1);
  }

  /** The neurons whose value, given row after row, is above a level. */
  long[] above(float[] values, float level) {
    long[] bits = new long[words()];
    for (int y = 0; y < height; y++) {
      int first = neuron(0, y);
      for (int x = 0; x < width; x++) {
        if (values[y * width + x] > level) {
          int neuron = first + (x >> 1) * PER_BLOCK + (x & 1);
          bits[neuron >> 6] |= 1L << neuron;
        }
      }
    }
    return bits;
  }

  /** A value for each neuron, row after row. */
  float[] values(IntToDoubleFunction ofNeuron) {
    float[] values = new float[width * height];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        values[y * width + x] = (float) ofNeuron.applyAsDouble(neuron(x, y));
      }
    }
    return values;
  }

  static boolean has(long[] bits, int neuron) {
    return (bits[neuron >> 6] >>> neuron & 1) != 0;
  }
}
