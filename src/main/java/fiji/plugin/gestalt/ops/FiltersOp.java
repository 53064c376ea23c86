package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.segment.Filters;
import fiji.plugin.gestalt.segment.FrameTrees;
import fiji.plugin.gestalt.segment.OutlinedExamples;
import java.util.List;
import java.util.stream.IntStream;

/** Chooses filters once, to be applied unchanged with {@link SegmentOptions#withFilters}. */
public final class FiltersOp {
  /** The frames of a movie, or the images of a folder, that have a say. */
  public static final int SAMPLES = 32;

  /** Far above the few that are needed. */
  private static final int MOST_EXAMPLES = 10_000;

  private FiltersOp() {}

  /** For all frames of an image; {@link Filters#pooled} joins those of several images. */
  public static Filters ofWhole(Hyperstack image, SegmentOptions options) {
    FrameTrees trees = new FrameTrees(image.frames(), options.find(), options.channel());
    return Filters.pooled(
        sample(image.layout().frames())
            .mapToObj(frame -> trees.grow(image.frame(frame)).filters())
            .toList());
  }

  /** Up to {@link #SAMPLES} of so many items, evenly spread. */
  public static IntStream sample(int items) {
    int count = Math.min(SAMPLES, items);
    return IntStream.range(0, count).map(i -> (int) ((i + 0.5) * items / count));
  }

  /** Those under which some outlined objects are typical. Their classes do not count. */
  public static Filters ofExamples(
      Hyperstack image, List<Example> examples, SegmentOptions options) {
    InputException.requireRange("The number of examples", examples.size(), 1, MOST_EXAMPLES);
    return OutlinedExamples.filters(
        image.frames(),
        Example.inImage(examples, image.layout()),
        options.find(),
        options.channel());
  }
}
