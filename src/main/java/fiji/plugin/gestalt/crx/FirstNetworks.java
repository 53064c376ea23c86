package fiji.plugin.gestalt.crx;

import fiji.plugin.gestalt.image.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The networks that take the inputs. Each input settles in the one that passes most of it. */
final class FirstNetworks {
  /**
   * An input dwells until its clusters have formed; a level seen in under half of the inputs fades.
   */
  static final LearningRates RATES = new LearningRates(3, 0.2f, 0.2f, 0.2f);

  /** Times through the loop. More change little. */
  private static final int ROUNDS = 2;

  /**
   * Sets of networks that learn apart. Their patterns overlap, which shows what belongs together.
   */
  private static final int BANKS = 3;

  /** How often a returned output is taken, so that one unlike input does not disperse it. */
  private static final int RETURNS = 2;

  /** The most inputs that are learnt from in a round; each round draws its own. */
  private static final int MOST_LEARNT = 3000;

  private final NeuronLattice lattice;
  private final Wiring wiring;
  private final SplittableRandom random;
  private final List<Network> networks = new ArrayList<>();
  private final List<LayerSignal> patterns = new ArrayList<>();
  private final int[] sightings;

  private FirstNetworks(NeuronLattice lattice, Wiring wiring, int most, SplittableRandom random) {
    this.lattice = lattice;
    this.wiring = wiring;
    this.random = random;
    sightings = new int[most];
  }

  /**
   * The patterns that the networks hold after the loop.
   *
   * @param filter the miss beyond which an input recruits a new network
   */
  static List<LayerSignal> learn(
      List<Input> inputs, NeuronLattice lattice, Wiring wiring, double filter) {
    SplittableRandom random = new SplittableRandom(wiring.seed());
    int banks = Math.min(BANKS, wiring.networks());
    List<LayerSignal> patterns = new ArrayList<>();
    for (int bank = 0; bank < banks; bank++) {
      patterns.addAll(
          loop(
              inputs,
              filter,
              wiring.returns(),
              () -> new FirstNetworks(lattice, wiring, wiring.networks() / banks, random)));
    }
    return patterns;
  }

  private static List<LayerSignal> loop(
      List<Input> inputs, double filter, boolean returns, Supplier<FirstNetworks> dispersed) {
    int[] order = IntStream.range(0, inputs.size()).toArray();
    List<LayerSignal> returned = List.of();
    for (int round = 0; round < ROUNDS; round++) {
      FirstNetworks first = dispersed.get();
      for (LayerSignal output : returned) {
        int network = first.recruit();
        for (int i = 0; i < RETURNS; i++) {
          first.lead(output, network);
        }
      }
      for (int i = 0; i < Math.min(order.length, MOST_LEARNT); i++) {
        int drawn = first.random.nextInt(i, order.length);
        int input = order[drawn];
        order[drawn] = order[i];
        order[i] = input;
        first.settle(inputs.get(input), filter);
      }
      if (!returns) {
        return first.patterns;
      }
      returned = first.seenOften();
    }
    return returned;
  }

  private void settle(Input input, double filter) {
    Workers.checkCancelled();
    BestNetworks best = BestNetworks.of(input, patterns, 1);
    boolean isNew = best.leastMiss() > filter && networks.size() < sightings.length;
    if (!input.poses().get(0).isBlank()) {
      int network = isNew ? recruit() : best.networks()[0];
      lead(input.facing(patterns.get(network)), network);
      sightings[network]++;
    }
  }

  private int recruit() {
    Network network = new Network(lattice, wiring.layers(), RATES, random);
    networks.add(network);
    patterns.add(network.pattern());
    return networks.size() - 1;
  }

  private void lead(LayerSignal signal, int network) {
    networks.get(network).take(signal);
    patterns.set(network, networks.get(network).pattern());
  }

  private List<LayerSignal> seenOften() {
    return IntStream.range(0, patterns.size())
        .filter(network -> sightings[network] >= Wiring.SIGHTINGS)
        .mapToObj(patterns::get)
        .toList();
  }
}
