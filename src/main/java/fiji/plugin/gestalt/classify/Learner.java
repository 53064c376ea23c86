package fiji.plugin.gestalt.classify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes a classifier from examples, and from the objects among which they were picked. */
public final class Learner {
  /** Of a feature's usual variance, this much is taken to lie within classes whatever they show. */
  private static final double LEAST_WITHIN = 0.1;

  /** With a single example of each class this much more is, and less as examples are added. */
  private static final double DOUBT = 1.5;

  /** Weights grow slowly up to this ratio of variances, which chance can give, and fast beyond. */
  private static final double DECISIVE = 4;

  /** A feature that tells no classes apart keeps this weight, and so can still show a stranger. */
  private static final double LEAST_WEIGHT = 0.05;

  /**
   * A machine fires up to so many times its mean miss. More names strangers, less drops its own.
   */
  private static final double TOLERANCE = 2;

  /** And on this much more, since the misses of very alike objects have a long tail. */
  private static final double SLACK = 0.05;

  /** The same for a single class: more lets its one telling feature outvote the many others. */
  private static final double LONE_POWER = 1.5;

  /** Heaps are looked for among at most so many objects, and among no fewer than so many. */
  private static final int SAMPLED = 2000;

  private static final int FEWEST = 12;

  private Learner() {}

  /**
   * An object whose class is given.
   *
   * @param object its row, from 0
   */
  public record LabelledObject(int object, String name, String className) {}

  /**
   * Learns, and names the objects. Classes keep the order in which they first come.
   *
   * @param earlier a classifier to go on from
   */
  public static Naming learn(
      Features objects,
      List<LabelledObject> taughtObjects,
      String unit,
      @Nullable Classifier earlier) {
    List<Coding> features = new ArrayList<>();
    Map<String, List<Classifier.Example>> pools = new LinkedHashMap<>();
    float[][] columns;
    if (earlier == null) {
      columns = objects.columns().stream().map(Features.Column::values).toArray(float[][]::new);
      objects.columns().forEach(column -> features.add(Coding.of(column)));
    } else {
      columns = earlier.columns(objects);
      for (int i = 0; i < columns.length; i++) {
        features.add(earlier.features().get(i).joined(columns[i]));
      }
      earlier.classes().forEach(pool -> pools.put(pool.name(), new ArrayList<>(pool.examples())));
      // An object that is shown again would count twice, or stay in the class that it was taken
      // from.
      for (LabelledObject labelled : taughtObjects) {
        float[] values = Classifier.row(columns, labelled.object());
        pools
            .values()
            .forEach(pool -> pool.removeIf(known -> Arrays.equals(known.values(), values)));
      }
    }
    pools
        .entrySet()
        .removeIf(
            pool ->
                pool.getValue().isEmpty()
                    && taughtObjects.stream()
                        .noneMatch(
                            labelled -> labelled.className().equalsIgnoreCase(pool.getKey())));
    int[] given = new int[objects.count()];
    Arrays.fill(given, -1);
    for (LabelledObject labelled : taughtObjects) {
      String name =
          pools.keySet().stream()
              .filter(labelled.className()::equalsIgnoreCase)
              .findFirst()
              .orElse(labelled.className());
      pools
          .computeIfAbsent(name, key -> new ArrayList<>())
          .add(new Classifier.Example(labelled.name(), Classifier.row(columns, labelled.object())));
      given[labelled.object()] = List.copyOf(pools.keySet()).indexOf(name);
    }
    List<Classifier.Pool> classes = new ArrayList<>();
    pools.forEach((name, examples) -> classes.add(new Classifier.Pool(name, 0, examples)));
    for (int i = 0; i < features.size(); i++) {
      Coding feature = features.get(i);
      features.set(
          i, feature.withWeight(weight(feature, i, classes, looseness(feature, columns[i]))));
    }
    Naming naming = Naming.of(new Classifier(unit, features, classes), objects, given);
    for (int i = 0; i < classes.size(); i++) {
      Classifier.Pool pool = classes.get(i);
      classes.set(i, new Classifier.Pool(pool.name(), adapted(naming, i, given), pool.examples()));
    }
    return naming.withThresholdsOf(new Classifier(unit, features, classes));
  }

  /** By how much more a feature varies between classes than within them. */
  private static double weight(
      Coding feature, int column, List<Classifier.Pool> classes, double looseness) {
    double[] means = new double[classes.size()];
    double within = 0;
    int freedom = 0;
    for (int i = 0; i < means.length; i++) {
      double[] highs =
          classes.get(i).examples().stream()
              .mapToDouble(example -> feature.high(example.values()[column]))
              .toArray();
      means[i] = Arrays.stream(highs).average().orElseThrow();
      within += squares(highs);
      freedom += highs.length - 1;
    }

    double assumed = Coding.USUAL_VARIANCE * (LEAST_WITHIN + looseness * DOUBT / (freedom + 1));
    within = within / (freedom + means.length) + assumed;
    if (means.length == 1) {
      // A lone class is set against all objects, whose variance is no matter of chance.
      return LEAST_WEIGHT + Math.pow(feature.variance() / within, LONE_POWER);
    }
    // Two heaps that the classes do not account for may be a kind that has no example.
    double heaps = (1 - looseness) * feature.variance();
    double ratio = Math.max(heaps, squares(means) / means.length) / within;
    return LEAST_WEIGHT + Math.sqrt(ratio) * (1 + Math.pow(ratio / DECISIVE, 2));
  }

  /** Near 0 where all objects fall into two tight heaps in a feature, and 1 for one bell. */
  private static double looseness(Coding feature, float[] values) {
    int count = Math.min(values.length, SAMPLED);
    double[] highs =
        IntStream.range(0, count)
            .map(i -> (int) ((long) i * values.length / count))
            .filter(object -> Float.isFinite(values[object]))
            .mapToDouble(object -> feature.high(values[object]))
            .toArray();
    return highs.length < FEWEST
        ? 1
        : Math.min(1, (1 - OtsuSplit.of(highs).separation()) / (1 - OtsuSplit.OF_A_BELL));
  }

  private static double squares(double[] values) {
    double mean = Arrays.stream(values).average().orElseThrow();
    return Arrays.stream(values).map(value -> (value - mean) * (value - mean)).sum();
  }

  /**
   * The threshold starts where the examples match each other, and is lowered for as long as the
   * machine fires too little: while an object that it drops is about as like as those that it
   * takes.
   */
  private static double adapted(Naming naming, int pool, int[] given) {
    double[] misses =
        IntStream.range(0, given.length)
            .filter(object -> given[object] < 0 && naming.best()[object] == pool)
            .mapToDouble(object -> 1 - naming.similarity()[object])
            .sorted()
            .toArray();
    double start =
        missAmongExamples(naming.classifier(), pool).orElse(misses.length > 0 ? misses[0] : 0);
    double limit = SLACK + TOLERANCE * start;
    double sum = 0;
    for (int taken = 0; taken < misses.length && misses[taken] <= limit; taken++) {
      sum += misses[taken];
      limit = Math.max(limit, SLACK + TOLERANCE * sum / (taken + 1));
    }
    return Math.max(0, 1 - limit);
  }

  /** The mean miss of an example with the one most like it. */
  private static OptionalDouble missAmongExamples(Classifier classifier, int pool) {
    List<Superposition> examples =
        classifier.classes().get(pool).examples().stream()
            .map(example -> classifier.superposition(example.values()))
            .toList();
    return IntStream.range(0, examples.size())
        .mapToObj(
            own ->
                IntStream.range(0, examples.size())
                    .filter(other -> other != own)
                    .mapToDouble(other -> 1 - examples.get(own).similarity(examples.get(other)))
                    .min())
        .flatMapToDouble(OptionalDouble::stream)
        .average();
  }
}
