package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.segment.Filters;
import fiji.plugin.gestalt.segment.Segmenter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Chooses filters once, to be applied unchanged with {@link SegmentOptions#withFilters}. */
public final class FiltersOp {
  /** The frames of a movie, or the images of a folder, that have a say. */
  public static final int SAMPLES = 32;

  /** Far above the few that are needed. */
  private static final int MOST_EXAMPLES = 10_000;

  /** An outline of fewer pixels is a point or a slip of the hand. */
  private static final int LEAST_PIXELS = 4;

  private FiltersOp() {}

  /** For all frames of an image; {@link Filters#pooled} joins those of several images. */
  public static Filters ofWhole(Hyperstack image, SegmentOptions options) {
    FrameTrees trees = new FrameTrees(image, options.find(), options.channel());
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
    image.requireChannel(options.channel());
    Layout layout = image.layout();
    Map<Integer, List<Example>> byFrame = new TreeMap<>();
    for (Example example : examples) {
      if (example.slice() >= layout.slices() || example.time() >= layout.times()) {
        throw new InputException(
            "The example " + example.name() + " lies on a plane that the image does not have.");
      }
      byFrame
          .computeIfAbsent(
              layout.frameAt(example.slice(), example.time()), frame -> new ArrayList<>())
          .add(example);
    }
    List<Filters> filters = new ArrayList<>();
    byFrame.forEach(
        (frame, own) ->
            filters.add(
                Segmenter.learn(
                    image.frame(frame), options.find(), options.channel(), labels(own, layout))));
    return Filters.pooled(filters);
  }

  private static Labels labels(List<Example> examples, Layout layout) {
    Grid grid = layout.grid();
    int[] pixels = new int[grid.size()];
    for (int i = 0; i < examples.size(); i++) {
      Example example = examples.get(i);
      int top = layout.planar() ? 0 : example.slice() * grid.height();
      int inside = 0;
      for (int pixel = 0; pixel < example.xs().length; pixel++) {
        int x = example.xs()[pixel];
        int y = example.ys()[pixel];
        if (x >= 0 && y >= 0 && x < grid.width() && y < grid.height()) {
          pixels[(top + y) * grid.width() + x] = i + 1;
          inside++;
        }
      }
      if (inside < LEAST_PIXELS) {
        throw new InputException(
            "The example " + example.name() + " must be an outline inside the image.");
      }
    }
    return Labels.of(grid, pixels);
  }
}
