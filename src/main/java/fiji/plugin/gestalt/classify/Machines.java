package fiji.plugin.gestalt.classify;

import fiji.plugin.gestalt.image.InputException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A layer of if-then machines, which all see the same input. */
public record Machines(List<IfThenMachine> machines) {
  public Machines {
    machines = List.copyOf(machines);
    if (machines.stream().map(IfThenMachine::name).distinct().count() < machines.size()) {
      throw new InputException("Each machine of a layer needs a name of its own.");
    }
  }

  /** A chain in which each element predicts the one after it. */
  public static Machines ofSequence(List<Superposition> sequence, double threshold) {
    return new Machines(
        IntStream.range(1, sequence.size())
            .mapToObj(
                i ->
                    new IfThenMachine(
                        "node " + i, List.of(sequence.get(i - 1)), sequence.get(i), threshold))
            .toList());
  }

  /** The labels of all patterns, by falling similarity to an input. */
  public Superposition similarInput(Superposition input) {
    return sum(machine -> machine.similarInput(input));
  }

  /** The outputs that labels of patterns stand for. Patterns of one machine add up. */
  public Superposition then(Superposition labels) {
    return sum(
        machine ->
            machine
                .then()
                .times(
                    IntStream.range(0, machine.patterns().size())
                        .mapToDouble(pattern -> labels.weight(machine.label(pattern)))
                        .sum()));
  }

  /** Similar-input, drop-below each machine's threshold, and then. */
  public Superposition next(Superposition input) {
    return then(sum(machine -> machine.similarInput(input).dropBelow(machine.threshold())));
  }

  /** The prediction so many steps ahead. */
  public Superposition next(Superposition input, int steps) {
    Superposition state = input;
    for (int step = 0; step < steps; step++) {
      state = next(state);
    }
    return state;
  }

  /** A machine that fires a name on an input, and on all that follows it within so many steps. */
  public IfThenMachine pooledSequence(String name, Superposition first, int steps) {
    return new IfThenMachine(
        name,
        Stream.iterate(first, this::next).limit(steps + 1L).toList(),
        Superposition.of(name),
        machines.stream().mapToDouble(IfThenMachine::threshold).max().orElse(0));
  }

  private Superposition sum(Function<IfThenMachine, Superposition> part) {
    return machines.stream().map(part).reduce(Superposition.EMPTY, Superposition::plus).sorted();
  }
}
