package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.InputException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What {@link GraphsOp} compares.
 *
 * @param by the traits that count: size, brightness, shape, or columns of the object table; empty
 *     for place alone
 * @param children other objects, to be counted in these
 */
public record GraphsOptions(
    ObjectSource objects, List<String> by, @Nullable ObjectSource children) {
  public static final GraphsOptions DEFAULTS =
      new GraphsOptions(ObjectSource.DEFAULTS, List.of("size", "brightness", "shape"), null);

  public GraphsOptions {
    by = List.copyOf(by);
    if (by.stream().map(word -> word.toLowerCase(Locale.ROOT)).distinct().count() < by.size()) {
      throw new InputException("by names a trait twice: " + String.join(",", by) + ".");
    }
  }

  public GraphsOptions withObjects(ObjectSource other) {
    return new GraphsOptions(other, by, children);
  }

  public GraphsOptions withBy(List<String> other) {
    return new GraphsOptions(objects, other, children);
  }

  public GraphsOptions withChildren(@Nullable ObjectSource other) {
    return new GraphsOptions(objects, by, other);
  }
}
