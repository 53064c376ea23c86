package fiji.plugin.gestalt.classify;

import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Marked;
import fiji.plugin.gestalt.measure.FrameObjects;
import fiji.plugin.gestalt.measure.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The objects of all frames, with their features and the examples that lie on them. */
public record DescribedObjects(
    Table table, Features features, ExampleMatcher examples, String unit) {
  /** The sum of the channels, one channel, and each pixel's object and part. */
  public static final int BYTES_PER_PIXEL = 14;

  public static DescribedObjects of(FrameObjects objects, List<Marked> marked) {
    Layout layout = objects.image().layout();
    ExampleMatcher examples = new ExampleMatcher(layout, marked);
    List<Features> described = new ArrayList<>();
    objects.forEach(
        measured -> {
          examples.find(measured.index(), measured.labels(), measured.table(), measured.before());
          described.add(Describer.describe(measured.frame(), measured.shapes(), measured.table()));
        });
    return new DescribedObjects(
        objects.tables().stacked(), Features.stacked(described), examples, layout.scale().unit());
  }

  /** By an earlier classifier with the examples added, or by a new one that takes some features. */
  public Naming name(@Nullable Classifier earlier, Set<Aspect> aspects) {
    List<Learner.LabelledObject> taught = examples.found();
    if (earlier != null && taught.isEmpty()) {
      return Naming.of(
          earlier, features, IntStream.range(0, features.count()).map(row -> -1).toArray());
    }
    Set<Aspect> by = EnumSet.copyOf(aspects);
    // A label image that stands in for the picture has ids where the brightness would be.
    if (by.size() > 1
        && table.columns().containsKey("Mean")
        && Arrays.equals(table.numbers("Mean"), table.numbers("Id"))) {
      by.remove(Aspect.INTENSITY);
    }
    return Learner.learn(earlier == null ? features.only(by) : features, taught, unit, earlier);
  }
}
