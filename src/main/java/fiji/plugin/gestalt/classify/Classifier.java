package fiji.plugin.gestalt.classify;

import fiji.plugin.gestalt.Internal;
import fiji.plugin.gestalt.image.InputException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * An if-then machine for each class, and all that is needed to make it again.
 *
 * @param unit the unit of length of the images that it learnt from
 */
public record Classifier(String unit, @Internal List<Coding> features, List<Pool> classes) {
  /** What an object is called that fires no machine. */
  public static final String UNKNOWN = "unknown";

  /** Every object is compared with every example. */
  public static final int MOST_EXAMPLES = 1000;

  /** Examples this similar are averaged. Less saves time, and blurs a class of many forms. */
  private static final double DUPLICATE = 0.98;

  /** Each pattern is drawn so far to its class's average: more forgets a class's rarer forms. */
  private static final double AVERAGED = 0.4;

  /** An object whose class was given, with a value for each feature. */
  public record Example(String name, float[] values) {}

  /** A class, which fires from a similarity on. */
  public record Pool(String name, double threshold, List<Example> examples) {
    public Pool {
      examples = List.copyOf(examples);
      InputException.requireRange("threshold", threshold, 0, 1);
    }
  }

  @Internal
  public Classifier {
    features = List.copyOf(features);
    classes = List.copyOf(classes);
    if (features.isEmpty() || classes.isEmpty()) {
      throw new InputException("A classifier needs a feature and a class.");
    }
    requireFew(classes.stream().mapToInt(pool -> pool.examples().size()).sum());
    for (Pool pool : classes) {
      int length = features.size();
      if (pool.examples().isEmpty()
          || pool.examples().stream().anyMatch(example -> example.values().length != length)) {
        throw new InputException(
            "The class " + pool.name() + " needs examples with a value for each feature.");
      }
    }
  }

  public static void requireFew(int examples) {
    if (examples > MOST_EXAMPLES) {
      throw new InputException(
          "There are " + examples + " examples, and a classifier holds at most 1,000.");
    }
  }

  /** The same with one threshold for all classes. */
  public Classifier withThreshold(double threshold) {
    return new Classifier(
        unit,
        features,
        classes.stream().map(pool -> new Pool(pool.name(), threshold, pool.examples())).toList());
  }

  /** An object as kets, from its value of each feature. */
  public Superposition superposition(float[] values) {
    Map<String, Double> kets = new LinkedHashMap<>();
    for (int i = 0; i < values.length; i++) {
      Coding feature = features.get(i);
      double high = feature.high(values[i]);
      kets.put(feature.lowKet(), feature.weight() * (1 - high));
      kets.put(feature.highKet(), feature.weight() * high);
    }
    return Superposition.of(kets).normalized();
  }

  public IfThenMachine machine(Pool pool) {
    IfThenMachine machine = IfThenMachine.of(pool.name(), Superposition.of(pool.name()));
    for (Example example : pool.examples()) {
      machine = machine.pooling(superposition(example.values()), DUPLICATE);
    }
    Superposition average =
        machine.patterns().stream().reduce(Superposition::plus).orElseThrow().normalized();
    return new IfThenMachine(
        machine.name(),
        machine.patterns().stream()
            .map(own -> own.normalized().times(1 - AVERAGED).plus(average.times(AVERAGED)))
            .toList(),
        machine.then(),
        pool.threshold());
  }

  /** The columns that it needs, in its own order. */
  @Internal
  public float[][] columns(Features objects) {
    return features.stream()
        .map(
            feature ->
                objects
                    .column(feature.name())
                    .orElseThrow(
                        () ->
                            new InputException(
                                "The classifier needs the feature "
                                    + feature.name()
                                    + ". It was made for images with other channels or dimensions."))
                    .values())
        .toArray(float[][]::new);
  }

  /** One object's values from {@link #columns}. */
  public static float[] row(float[][] columns, int object) {
    float[] values = new float[columns.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = columns[i][object];
    }
    return values;
  }
}
