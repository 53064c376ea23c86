package fiji.plugin.gestalt.crx;

import java.util.Arrays;
import java.util.SplittableRandom;

/** Layers, each of which passes on only the values whose chained neurons have a cluster. */
final class Network {
  private final NeuronLattice lattice;
  private final NeuronLayer[] layers;

  Network(NeuronLattice lattice, int depth, LearningRates rates, SplittableRandom random) {
    this.lattice = lattice;
    layers = new NeuronLayer[depth];
    Arrays.setAll(layers, layer -> new NeuronLayer(lattice, rates, random.split()));
  }

  /** Leads an input from layer to layer, and returns the output of each. */
  LayerSignal take(LayerSignal input) {
    long[][] outputs = new long[layers.length][];
    for (int layer = 0; layer < layers.length; layer++) {
      long[] active = input.layers()[layer].clone();
      for (int word = 0; layer > 0 && word < active.length; word++) {
        active[word] &= outputs[layer - 1][word];
      }
      layers[layer].take(active);
      outputs[layer] = active;
    }
    return new LayerSignal(outputs);
  }

  /**
   * The wiggle connection: each layer takes the output of the same layer of another network, past
   * the open neurons of the layers before it.
   */
  LayerSignal takeByWiggle(LayerSignal outputs) {
    long[][] merged = new long[layers.length][];
    for (int layer = 0; layer < layers.length; layer++) {
      merged[layer] = outputs.layers()[layer].clone();
      layers[layer].take(merged[layer]);
    }
    return new LayerSignal(merged);
  }

  /** The most that the network would pass now. */
  LayerSignal pattern() {
    long[][] open = new long[layers.length][];
    for (int layer = 0; layer < layers.length; layer++) {
      open[layer] = layers[layer].clustered().clone();
      for (int word = 0; layer > 0 && word < open[layer].length; word++) {
        open[layer][word] &= open[layer - 1][word];
      }
    }
    return new LayerSignal(open);
  }

  /** The mean hold of each chained neuron's clusters over the layers, row after row. */
  float[] truth() {
    return lattice.values(
        neuron -> {
          double sum = 0;
          for (NeuronLayer layer : layers) {
            sum += layer.hold(neuron);
          }
          return sum / layers.length;
        });
  }

  NeuronLayer layer(int index) {
    return layers[index];
  }
}
