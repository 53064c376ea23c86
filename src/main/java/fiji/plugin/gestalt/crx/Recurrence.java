package fiji.plugin.gestalt.crx;

import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.measure.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The clusters of the inputs that recur.
 *
 * @param clusters of each input, from 1 for the largest; 0 where nothing recurs
 * @param matches of each input with the network that passes most of it
 * @param filter the least match at which an input settled in a network
 */
public record Recurrence(
    NeuronLattice lattice,
    int[] clusters,
    double[] matches,
    double filter,
    List<Prototype> prototypes) {
  /** The filter over the usual miss to a near neighbour. More gives fewer and broader networks. */
  private static final double TOLERANCE = 1.35;

  /** Inputs that differ by less than this are the same, however exact the others are. */
  private static final double LEAST_FILTER = 0.1;

  /** An input whose miss is this many filters belongs to nothing. */
  private static final double STRANGE = 1.4;

  /** How far a match must be from chance towards 1. More loses very noisy patterns. */
  private static final double ABOVE_CHANCE = 0.15;

  /** Inputs, and those they are compared with, that the usual miss is taken from. */
  private static final int PROBES = 200;

  private static final int OTHERS = 1000;

  /** Each stored pattern has a whole network, so their lattice stays small. */
  static final int MOST_SIDE = 64;

  public static Recurrence of(List<Input> inputs, NeuronLattice lattice, Wiring wiring) {
    double filter = Math.max(LEAST_FILTER, TOLERANCE * usualMiss(inputs));
    List<LayerSignal> patterns = FirstNetworks.learn(inputs, lattice, wiring, filter);
    BestNetworks[] choices = new BestNetworks[inputs.size()];
    Workers.forBands(
        choices.length,
        256,
        (from, to) -> {
          for (int i = from; i < to; i++) {
            choices[i] = BestNetworks.of(inputs.get(i), patterns, WiggleConnection.CHOICES);
          }
        });
    List<Integer> settled =
        IntStream.range(0, choices.length)
            .filter(i -> choices[i].leastMiss() <= STRANGE * filter)
            .filter(
                i -> isAboveChance(inputs.get(i), patterns.get(choices[i].networks()[0]), lattice))
            .boxed()
            .sorted(Comparator.comparingDouble(i -> choices[i].leastMiss()))
            .toList();
    int[] second =
        wiring.wiggle()
            ? WiggleConnection.of(settled.stream().map(i -> choices[i]).toList(), patterns.size())
            : IntStream.range(0, patterns.size()).toArray();
    List<List<Integer>> groups =
        settled.stream()
            .collect(Collectors.groupingBy(i -> second[choices[i].networks()[0]]))
            .values()
            .stream()
            .filter(members -> members.size() >= Wiring.SIGHTINGS)
            .sorted(
                Comparator.<List<Integer>>comparingInt(members -> -members.size())
                    .thenComparing(members -> Collections.min(members)))
            .toList();
    int[] clusters = new int[choices.length];
    List<Prototype> prototypes = new ArrayList<>();
    for (List<Integer> members : groups) {
      prototypes.add(
          Prototype.merged(
              members.size(),
              rank -> inputs.get(members.get(rank)),
              rank -> patterns.get(choices[members.get(rank)].networks()[0]),
              lattice,
              wiring));
      members.forEach(member -> clusters[member] = prototypes.size());
    }
    double[] matches =
        Arrays.stream(choices).mapToDouble(own -> Math.max(0, 1 - own.leastMiss())).toArray();
    return new Recurrence(lattice, clusters, matches, Math.max(0, 1 - filter), prototypes);
  }

  /** A row for each input. */
  public Table table() {
    return new Table(clusters.length)
        .add("Input", row -> row + 1)
        .add("Cluster", row -> clusters[row])
        .add("Match", row -> matches[row]);
  }

  /**
   * The median miss between an input and the other input with which it would have been seen three
   * times.
   */
  private static double usualMiss(List<Input> inputs) {
    List<Input> seen = inputs.stream().filter(input -> !input.poses().get(0).isBlank()).toList();
    int otherCount = Math.min(OTHERS, seen.size());
    List<LayerSignal> others =
        IntStream.range(0, otherCount)
            .mapToObj(i -> seen.get((int) ((long) i * seen.size() / otherCount)).poses().get(0))
            .toList();
    int probes = Math.min(PROBES, otherCount);
    double[] misses =
        IntStream.range(0, probes)
            .mapToObj(
                i -> seen.get((int) ((long) (i * otherCount / probes) * seen.size() / otherCount)))
            .map(probe -> BestNetworks.of(probe, others, Wiring.SIGHTINGS).misses())
            .mapToDouble(nearest -> nearest[nearest.length - 1])
            .sorted()
            .toArray();
    return probes == 0 ? 0 : misses[probes / 2];
  }

  private static boolean isAboveChance(Input input, LayerSignal pattern, NeuronLattice lattice) {
    LayerSignal pose = input.facing(pattern);
    double chance = pose.chance(pattern, lattice);
    return pose.match(pattern) >= chance + ABOVE_CHANCE * (1 - chance);
  }
}
