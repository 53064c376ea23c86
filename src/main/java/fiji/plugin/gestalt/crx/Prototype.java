package fiji.plugin.gestalt.crx;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * What the second network of a cluster holds, with some of the inputs that it came from. All are
 * values from 0 to 1 on the lattice, row after row.
 *
 * @param members evenly spread from the best match to the worst, in the prototype's pose
 */
public record Prototype(float[] values, List<float[]> members) {
  private static final int MOST_SHOWN = 16;

  /** The most outputs that are merged. A second network forgets those before. */
  private static final int MOST_MERGED = 64;

  /** Slower than the first networks, so that it holds what they have in common. */
  private static final LearningRates RATES =
      new LearningRates(FirstNetworks.RATES.travel(), 0.1f, 0.1f, 0.1f);

  /**
   * Merges the outputs for a cluster's inputs, which are ranked from the best match.
   *
   * @param patterns the pattern of the network that each settled in
   */
  static Prototype merged(
      int count,
      IntFunction<Input> inputs,
      IntFunction<LayerSignal> patterns,
      NeuronLattice lattice,
      Wiring wiring) {
    Network second =
        new Network(lattice, wiring.layers(), RATES, new SplittableRandom(wiring.seed()));
    LayerSignal lead = patterns.apply(0);
    for (int i = MOST_MERGED - 1; i >= 0; i--) {
      int rank = (int) ((long) i * count / MOST_MERGED);
      LayerSignal pose = inputs.apply(rank).facing(patterns.apply(rank));
      // A network that holds the pattern in another pose would blur it.
      if (pose.equals(inputs.apply(rank).facing(lead))) {
        second.takeByWiggle(pose.gated(patterns.apply(rank)));
      }
    }
    int shown = Math.min(MOST_SHOWN, count);
    return new Prototype(
        second.truth(),
        IntStream.range(0, shown)
            .mapToObj(
                i -> inputs.apply((int) ((long) i * count / shown)).facing(lead).values(lattice))
            .toList());
  }
}
