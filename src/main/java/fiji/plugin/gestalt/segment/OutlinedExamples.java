package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.image.Frames;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Marked;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Takes filters from objects that the user outlined. */
public final class OutlinedExamples {

  /** An outline of fewer pixels is a point or a slip of the hand. */
  private static final int LEAST_PIXELS = 4;

  private OutlinedExamples() {}

  /** Those under which the examples are typical. */
  public static Filters filters(Frames image, List<Marked> examples, Find find, int channel) {
    image.requireChannel(channel);
    Layout layout = image.layout();
    Map<Integer, List<Marked>> byFrame = new TreeMap<>();
    for (Marked example : examples) {
      if (!example.fits(layout)) {
        throw new InputException(
            "The example " + example.name() + " lies on a plane that the image does not have.");
      }
      byFrame.computeIfAbsent(example.frame(layout), frame -> new ArrayList<>()).add(example);
    }
    List<Filters> filters = new ArrayList<>();
    byFrame.forEach(
        (frame, own) ->
            filters.add(Segmenter.learn(image.frame(frame), find, channel, labels(own, layout))));
    return Filters.pooled(filters);
  }

  private static Labels labels(List<Marked> examples, Layout layout) {
    Grid grid = layout.grid();
    int[] pixels = new int[grid.size()];
    for (int i = 0; i < examples.size(); i++) {
      Marked example = examples.get(i);
      int top = layout.planar() ? 0 : example.slice().orElse(0) * grid.height();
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
