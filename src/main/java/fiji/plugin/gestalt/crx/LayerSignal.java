package fiji.plugin.gestalt.crx;

import java.util.Arrays;

/**
 * Scaled values on a lattice, as the layers see them: each layer uses up an equal share of a value,
 * so a value reaches as many layers as it is high.
 *
 * @param layers for each layer, the chained neurons that are active there
 */
public record LayerSignal(long[][] layers) {
  /** From values between 0 and 1, row after row. NaN is 0. */
  public static LayerSignal of(NeuronLattice lattice, float[] values, int layers) {
    long[][] active = new long[layers][];
    Arrays.setAll(active, layer -> lattice.above(values, (layer + 0.5f) / layers));
    return new LayerSignal(active);
  }

  /** A full value on some neurons. */
  static LayerSignal full(long[] active, int layers) {
    long[][] same = new long[layers][];
    Arrays.fill(same, active);
    return new LayerSignal(same);
  }

  /** The values, row after row. */
  public float[] values(NeuronLattice lattice) {
    return lattice.values(
        neuron -> {
          int reached = 0;
          for (long[] layer : layers) {
            reached += NeuronLattice.has(layer, neuron) ? 1 : 0;
          }
          return (double) reached / layers.length;
        });
  }

  /** What a network of a pattern passes. */
  LayerSignal gated(LayerSignal pattern) {
    long[][] passed = new long[layers.length][layers[0].length];
    for (int layer = 0; layer < layers.length; layer++) {
      long[] own = layers[layer];
      long[] open = pattern.layers[layer];
      Arrays.setAll(passed[layer], word -> own[word] & open[word]);
    }
    return new LayerSignal(passed);
  }

  long[] last() {
    return layers[layers.length - 1];
  }

  /** The sum of the minima over the sum of the maxima; 0 for two blanks. */
  double match(LayerSignal other) {
    int both = 0;
    int either = 0;
    for (int layer = 0; layer < layers.length; layer++) {
      long[] own = layers[layer];
      long[] others = other.layers[layer];
      for (int word = 0; word < own.length; word++) {
        both += Long.bitCount(own[word] & others[word]);
        either += Long.bitCount(own[word] | others[word]);
      }
    }
    return (double) both / Math.max(1, either);
  }

  /** The match to be expected if the values of one were shuffled. */
  double chance(LayerSignal other, NeuronLattice lattice) {
    double both = 0;
    double sum = 0;
    for (int layer = 0; layer < layers.length; layer++) {
      int own = count(layers[layer]);
      int others = count(other.layers[layer]);
      both += (double) own * others / lattice.width() / lattice.height();
      sum += own + others;
    }
    return both / Math.max(1, sum - both);
  }

  boolean isBlank() {
    return count(layers[0]) == 0;
  }

  private static int count(long[] bits) {
    return Arrays.stream(bits).mapToInt(Long::bitCount).sum();
  }
}
