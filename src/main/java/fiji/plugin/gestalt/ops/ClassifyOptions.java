package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.classify.Aspect;
import fiji.plugin.gestalt.classify.Classifier;
import fiji.plugin.gestalt.image.InputException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What {@link ClassifyOp} names, and from what.
 *
 * @param classifier one to apply; with examples, one to add them to
 * @param by the features that a new classifier takes
 * @param threshold the least similarity for a name, or 0 to let each class adapt its own
 */
public record ClassifyOptions(
    ObjectSource objects,
    List<Example> examples,
    @Nullable Classifier classifier,
    Set<Aspect> by,
    double threshold) {
  public static final ClassifyOptions DEFAULTS =
      new ClassifyOptions(ObjectSource.DEFAULTS, List.of(), null, Set.of(Aspect.values()), 0);

  public ClassifyOptions {
    examples = List.copyOf(examples);
    by = Set.copyOf(by);
    InputException.requireRange("threshold", threshold, 0, 1);
    if (by.isEmpty()) {
      throw new InputException("by must name at least one kind of feature.");
    }
  }

  public ClassifyOptions withObjects(ObjectSource other) {
    return new ClassifyOptions(other, examples, classifier, by, threshold);
  }

  public ClassifyOptions withExamples(List<Example> other) {
    return new ClassifyOptions(objects, other, classifier, by, threshold);
  }

  public ClassifyOptions withClassifier(@Nullable Classifier other) {
    return new ClassifyOptions(objects, examples, other, by, threshold);
  }

  public ClassifyOptions withBy(Set<Aspect> other) {
    return new ClassifyOptions(objects, examples, classifier, other, threshold);
  }

  public ClassifyOptions withThreshold(double other) {
    return new ClassifyOptions(objects, examples, classifier, by, other);
  }
}
