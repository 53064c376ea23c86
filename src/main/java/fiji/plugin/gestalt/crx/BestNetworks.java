package fiji.plugin.gestalt.crx;

import java.util.Arrays;
import java.util.List;

/**
 * The networks that pass most of an input, the best first.
 *
 * @param misses one minus the match with each
 */
record BestNetworks(int[] networks, double[] misses) {
  static BestNetworks of(Input input, List<LayerSignal> patterns, int most) {
    int[] networks = new int[Math.min(most, patterns.size())];
    double[] misses = new double[networks.length];
    Arrays.fill(misses, Double.POSITIVE_INFINITY);
    for (int network = 0; network < patterns.size(); network++) {
      double miss = input.miss(patterns.get(network));
      for (int rank = networks.length - 1; rank >= 0 && miss < misses[rank]; rank--) {
        if (rank + 1 < networks.length) {
          networks[rank + 1] = networks[rank];
          misses[rank + 1] = misses[rank];
        }
        networks[rank] = network;
        misses[rank] = miss;
      }
    }
    return new BestNetworks(networks, misses);
  }

  double leastMiss() {
    return misses.length == 0 ? Double.POSITIVE_INFINITY : misses[0];
  }
}
