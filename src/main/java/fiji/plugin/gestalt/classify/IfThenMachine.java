package fiji.plugin.gestalt.classify;

import fiji.plugin.gestalt.image.InputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * If an input is like one of the pooled patterns, then an output.
 *
 * @param threshold the least similarity at which it fires
 */
public record IfThenMachine(
    String name, List<Superposition> patterns, Superposition then, double threshold) {
  public IfThenMachine {
    patterns = List.copyOf(patterns);
    InputException.requireRange("threshold", threshold, 0, 1);
  }

  /** A machine that fires on any match. */
  public static IfThenMachine of(String name, Superposition then, Superposition... patterns) {
    return new IfThenMachine(name, List.of(patterns), then, 0);
  }

  public IfThenMachine withThreshold(double other) {
    return new IfThenMachine(name, patterns, then, other);
  }

  /** The label of a pattern, from 0, such as "node 1: 3". */
  public String label(int pattern) {
    return name + ": " + (pattern + 1);
  }

  /** The label of each pattern, weighted by its similarity to an input. */
  public Superposition similarInput(Superposition input) {
    Map<String, Double> similar = new LinkedHashMap<>();
    for (int pattern = 0; pattern < patterns.size(); pattern++) {
      similar.put(label(pattern), input.similarity(patterns.get(pattern)));
    }
    return Superposition.of(similar).sorted();
  }

  /** The similarity of an input to the pattern that is most like it. */
  public double similarity(Superposition input) {
    return patterns.stream().mapToDouble(input::similarity).max().orElse(0);
  }

  /**
   * Pools one more pattern. A near duplicate of a pooled one is added to that, which averages the
   * two and keeps one input from being counted twice.
   *
   * @param duplicate the similarity from which two patterns are one
   */
  public IfThenMachine pooling(Superposition pattern, double duplicate) {
    double[] similar = patterns.stream().mapToDouble(pattern::similarity).toArray();
    List<Superposition> pooled = new ArrayList<>(patterns);
    IntStream.range(0, similar.length)
        .boxed()
        .filter(i -> similar[i] >= duplicate)
        .max(Comparator.comparingDouble(i -> similar[i]))
        .ifPresentOrElse(
            i -> pooled.set(i, pooled.get(i).plus(pattern.normalized())),
            () -> pooled.add(pattern.normalized()));
    return new IfThenMachine(name, pooled, then, threshold);
  }

  /** With the threshold raised if it fires on more than a share of some inputs, else lowered. */
  public IfThenMachine adaptedTo(List<Superposition> inputs, double share) {
    InputException.requireRange("share", share, 0, 1);
    double[] similar = inputs.stream().mapToDouble(this::similarity).sorted().toArray();
    int silent = (int) Math.round((1 - share) * similar.length);
    double below = silent > 0 ? similar[silent - 1] : 0;
    double above = silent < similar.length ? similar[silent] : 1;
    return withThreshold(Math.min(1, (below + above) / 2));
  }
}
