package fiji.plugin.gestalt.batch;

import fiji.plugin.gestalt.stats.Quantile;
import ij.util.Tools;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * An image with the reasons to look at it.
 *
 * @param doubts a sentence for each; a failure comes first
 * @param weight how strong the strongest is, where 1 is just enough to be told
 */
record Review(List<Receipt> steps, List<String> doubts, double weight) {
  /** Among fewer images there is no telling which is the odd one. */
  private static final int LEAST_IMAGES = 4;

  /** Robust standard deviations from the median. Fewer would name more ordinary images. */
  private static final double DEVIATIONS = 3.5;

  /** However alike the rest are, a smaller factor is not worth a look. */
  private static final double LEAST_FACTOR = 1.5;

  private static final double DEVIATION_PER_MEDIAN_MISS = 1.4826;

  /** Below this, an image's objects are as likely wrong as right. */
  private static final double LOW_CONFIDENCE = 0.5;

  /** With a larger share of unknown objects, the shares of the classes say little. */
  private static final double MOST_UNKNOWN = 0.25;

  private static final String COUNT = "count";

  /** What Gestalt chose or read for each image, and should be the same throughout. */
  private static final Map<String, String> CHOICES =
      new TreeMap<>(Map.of("Find", "find=", "Ch", "channel=", "Unit", "the unit "));

  /** Where the logarithm of a trait lies in most images, and how far it may stray. */
  private record Norm(double centre, double reach) {}

  /** In the same order. Images are compared by their first step, with those of the same command. */
  static List<Review> of(List<List<Receipt>> images) {
    Map<String, Map<String, Norm>> norms = new HashMap<>();
    Map<String, Map<String, String>> usual = new HashMap<>();
    images.stream()
        .map(steps -> steps.get(0))
        .filter(Receipt::isDone)
        .collect(Collectors.groupingBy(first -> first.task().command()))
        .forEach(
            (command, alike) -> {
              norms.put(command, norms(alike));
              usual.put(command, usualChoices(alike));
            });
    return images.stream()
        .map(
            steps -> {
              String command = steps.get(0).task().command();
              return of(
                  steps,
                  norms.getOrDefault(command, Map.of()),
                  usual.getOrDefault(command, Map.of()));
            })
        .toList();
  }

  String file() {
    return steps.get(0).task().file();
  }

  boolean failed() {
    return !steps.stream().allMatch(Receipt::isDone);
  }

  boolean isDoubtful() {
    return !failed() && !doubts.isEmpty();
  }

  /** NaN where there is none. */
  double count() {
    return number(steps.get(0), "Count");
  }

  private static Review of(
      List<Receipt> steps, Map<String, Norm> norms, Map<String, String> usual) {
    Map<String, Double> doubts = new LinkedHashMap<>();
    steps.stream()
        .filter(step -> !step.isDone())
        .forEach(step -> doubts.put(step.failure(), Double.POSITIVE_INFINITY));
    steps.stream()
        .filter(step -> !step.cause().isEmpty())
        .forEach(step -> doubts.putIfAbsent(step.cause(), Double.MAX_VALUE));
    Receipt first = steps.get(0);
    // Objects that form no graph or pattern are an answer, and no empty field.
    if (number(first, "Count") == 0 && !(number(first, "Objects") > 0)) {
      doubts.put("Nothing was found.", 1.0);
    } else if (first.isDone()) {
      compare(first, norms, usual, doubts);
    }
    for (Receipt step : steps) {
      double unknown = number(step, "Count unknown") / number(step, "Objects");
      if (unknown > MOST_UNKNOWN) {
        doubts.put(
            Math.round(100 * unknown) + "% of the objects fit no class.", unknown / MOST_UNKNOWN);
      }
    }
    double weight = doubts.values().stream().mapToDouble(own -> own).max().orElse(0);
    return new Review(steps, List.copyOf(doubts.keySet()), weight);
  }

  private static void compare(
      Receipt first,
      Map<String, Norm> norms,
      Map<String, String> usual,
      Map<String, Double> doubts) {
    double confidence = number(first, "Confidence");
    if (confidence < LOW_CONFIDENCE) {
      doubts.put(
          "The confidence is only " + Chart.rounded(confidence) + ".",
          LOW_CONFIDENCE / Math.max(confidence, 0.01));
    }
    traits(first)
        .forEach(
            (trait, value) -> {
              Norm norm = norms.get(trait);
              if (norm != null && Math.abs(Math.log(value) - norm.centre()) > norm.reach()) {
                doubts.put(
                    "The "
                        + trait
                        + " is "
                        + Chart.rounded(value)
                        + ", and about "
                        + Chart.rounded(Math.exp(norm.centre()))
                        + " in most images.",
                    Math.abs(Math.log(value) - norm.centre()) / norm.reach());
              }
            });
    usual.forEach(
        (fact, value) -> {
          String words = CHOICES.get(fact);
          if (!first.fact(fact).equals(value)) {
            doubts.put(
                "It has " + words + first.fact(fact) + ", and most images " + words + value + ".",
                2.0);
          }
        });
  }

  /** The positive ones, since images are compared by ratio. */
  private static Map<String, Double> traits(Receipt receipt) {
    Map<String, Double> traits = new TreeMap<>(receipt.result().objects().medians());
    traits.put(COUNT, number(receipt, "Count"));
    traits.put("noise", number(receipt, "Noise"));
    traits.values().removeIf(value -> !(value > 0));
    return traits;
  }

  private static Map<String, Norm> norms(List<Receipt> alike) {
    Map<String, List<Double>> values = new HashMap<>();
    for (Receipt image : alike) {
      traits(image)
          .forEach(
              (trait, value) ->
                  values.computeIfAbsent(trait, key -> new ArrayList<>()).add(Math.log(value)));
    }
    values.values().removeIf(own -> own.size() < LEAST_IMAGES);
    Map<String, Norm> norms = new HashMap<>();
    values.forEach(
        (trait, logs) -> {
          double centre = Quantile.median(logs.stream().mapToDouble(log -> log).toArray());
          double miss =
              Quantile.median(logs.stream().mapToDouble(log -> Math.abs(log - centre)).toArray());
          // Small counts scatter by chance alone.
          double chance = trait.equals(COUNT) ? Math.exp(-centre / 2) : 0;
          double deviation = Math.max(chance, DEVIATION_PER_MEDIAN_MISS * miss);
          norms.put(
              trait, new Norm(centre, Math.max(Math.log(LEAST_FACTOR), DEVIATIONS * deviation)));
        });
    return norms;
  }

  private static Map<String, String> usualChoices(List<Receipt> alike) {
    List<Receipt> filled = alike.stream().filter(image -> number(image, "Count") != 0).toList();
    Map<String, String> usual = new TreeMap<>();
    for (String fact : CHOICES.keySet()) {
      filled.stream()
          .collect(Collectors.groupingBy(image -> image.fact(fact), Collectors.counting()))
          .forEach(
              (value, times) -> {
                if (2 * times > filled.size()) {
                  usual.put(fact, value);
                }
              });
    }
    return usual;
  }

  private static double number(Receipt receipt, String fact) {
    return Tools.parseDouble(receipt.fact(fact));
  }
}
