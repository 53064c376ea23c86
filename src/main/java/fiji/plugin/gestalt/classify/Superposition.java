package fiji.plugin.gestalt.classify;

import fiji.plugin.gestalt.image.InputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Labelled weights, none below 0, in the order in which they were added. Immutable. */
public final class Superposition {
  public static final Superposition EMPTY = new Superposition(Map.of());

  private final Map<String, Double> kets;
  private final double sum;

  private Superposition(Map<String, Double> kets) {
    this.kets = Collections.unmodifiableMap(kets);
    sum = kets.values().stream().mapToDouble(Double::doubleValue).sum();
  }

  /** Weight 1 for each time that a label is named. */
  public static Superposition of(String... labels) {
    Map<String, Double> kets = new LinkedHashMap<>();
    for (String label : labels) {
      kets.merge(label, 1.0, Double::sum);
    }
    return new Superposition(kets);
  }

  /** Kets of weight 0 are left out. */
  public static Superposition of(Map<String, Double> weights) {
    Map<String, Double> kets = new LinkedHashMap<>();
    weights.forEach(
        (label, weight) -> {
          if (!(weight >= 0 && Double.isFinite(weight))) {
            throw new InputException("The weight of " + label + " is " + weight + ".");
          } else if (weight > 0) {
            kets.put(label, weight);
          }
        });
    return new Superposition(kets);
  }

  /** Every stretch of a text of up to so many letters, weighted by how often it occurs. */
  public static Superposition ofNgrams(String text, int longest) {
    List<String> stretches = new ArrayList<>();
    for (int length = 1; length <= longest; length++) {
      for (int start = 0; start + length <= text.length(); start++) {
        stretches.add(text.substring(start, start + length));
      }
    }
    return of(stretches.toArray(String[]::new));
  }

  public Map<String, Double> kets() {
    return kets;
  }

  public double weight(String label) {
    return kets.getOrDefault(label, 0.0);
  }

  public Superposition plus(Superposition other) {
    Map<String, Double> both = new LinkedHashMap<>(kets);
    other.kets.forEach((label, weight) -> both.merge(label, weight, Double::sum));
    return new Superposition(both);
  }

  public Superposition times(double factor) {
    return mapped(weight -> weight * factor);
  }

  /** Scaled so that the weights sum to 1. */
  public Superposition normalized() {
    return mapped(weight -> weight / sum);
  }

  public Superposition dropBelow(double threshold) {
    // A match of 2/3 or of 1 must not fail its threshold by a rounding error.
    return mapped(weight -> weight >= threshold - 1e-12 ? weight : 0);
  }

  /** The heaviest kets first; equal ones keep their order. */
  public Superposition sorted() {
    Map<String, Double> sorted = new LinkedHashMap<>();
    kets.entrySet().stream()
        .sorted(Comparator.comparingDouble(ket -> -ket.getValue().floatValue()))
        .forEach(ket -> sorted.put(ket.getKey(), ket.getValue()));
    return new Superposition(sorted);
  }

  /** The sum of minima after scaling each to sum 1: from 0, for no shared label, to 1. */
  public double similarity(Superposition other) {
    double shared = 0;
    for (Map.Entry<String, Double> ket : kets.entrySet()) {
      double theirs = other.weight(ket.getKey());
      shared += theirs > 0 ? Math.min(ket.getValue() / sum, theirs / other.sum) : 0;
    }
    return shared;
  }

  private Superposition mapped(DoubleUnaryOperator change) {
    Map<String, Double> changed = new LinkedHashMap<>(kets);
    changed.replaceAll((label, weight) -> change.applyAsDouble(weight));
    return of(changed);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Superposition that && kets.equals(that.kets);
  }

  @Override
  public int hashCode() {
    return kets.hashCode();
  }

  /** In ket notation to three decimals, as in {@code |X> + 0.667|Y>}. */
  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(" + ").setEmptyValue("|>");
    kets.forEach(
        (label, weight) -> {
          String number = String.format(Locale.ROOT, "%.3f", weight).replaceFirst("\\.?0+$", "");
          text.add((number.equals("1") ? "" : number) + "|" + label + ">");
        });
    return text.toString();
  }
}
