package fiji.plugin.gestalt.pattern;

import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Frames;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.measure.FrameObjects;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A value for each frame of a movie. */
final class TimeCourses {
  private TimeCourses() {}

  /** Of the object with an id, in the frames that have it; or for 0, the mean of the selection. */
  static Series of(Frames image, int id, Supplier<FrameObjects> source, PatternSettings options) {
    Layout layout = image.layout();
    int frames = layout.frames();
    if (frames == 1) {
      throw new InputException("of=time needs a movie. For a plain stack, add axis=time.");
    }
    FrameObjects objects = id > 0 ? source.get() : null;
    if (objects != null && !objects.finder().keepsIds()) {
      throw new InputException("object needs labels that last through time, such as Track's.");
    }
    double start =
        (double)
            (layout.planar() && layout.slices() > 1 ? layout.corner().z() : layout.corner().t());
    double interval = layout.planar() ? 0 : layout.scale().frameInterval();
    Series series =
        new Series(
            IntStream.range(0, frames)
                .mapToDouble(t -> interval > 0 ? (start + t) * interval : start + t + 1)
                .toArray(),
            missing(frames),
            missing(frames),
            missing(frames),
            IntStream.rangeClosed(1, frames).toArray());

    for (int t = 0; t < frames; t++) {
      if (objects == null) {
        Field values = Field.copyOf(PatternSearch.grey(image.frame(t), options.channel()));
        series.values()[t] = values.mean();
      } else {
        PatternObjects all = new PatternObjects(layout, objects.next(), options);
        int[] row = {all.rowOf(id)};
        if (row[0] >= 0) {
          series.values()[t] = all.values()[row[0]];
          series.xs()[t] = all.inPixels(0, row)[0];
          series.ys()[t] = all.inPixels(1, row)[0];
        }
      }
    }
    Series present = series.withoutGaps();
    if (present.count() == 0) {
      throw new InputException("There is no object " + id + " in any frame.");
    }
    return present;
  }

  private static double[] missing(int count) {
    return DoubleStream.generate(() -> Double.NaN).limit(count).toArray();
  }
}
