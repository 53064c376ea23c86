package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.InputException;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A value for each frame of a movie. */
final class TimeCourses {
  private TimeCourses() {}

  /** Of the object with an id, in the frames that have it; or for 0, the mean of the selection. */
  static Series of(Hyperstack image, int id, PatternsOptions options) {
    Layout layout = image.layout();
    int frames = layout.frames();
    if (frames == 1) {
      throw new InputException("of=time needs a movie. For a plain stack, add axis=time.");
    } else if (id > 0 && options.objects().labels() == null) {
      throw new InputException("object needs labels that last through time, such as Track's.");
    }
    double interval = layout.planar() ? 0 : layout.scale().frameInterval();
    Series series =
        new Series(
            IntStream.range(0, frames)
                .mapToDouble(t -> interval > 0 ? t * interval : t + 1)
                .toArray(),
            missing(frames),
            missing(frames),
            missing(frames),
            IntStream.rangeClosed(1, frames).toArray());
    FrameObjects objects = id > 0 ? new FrameObjects(image, options.objects()) : null;
    for (int t = 0; t < frames; t++) {
      if (objects == null) {
        Field values = Field.copyOf(PatternsOp.grey(image.frame(t), options.channel()));
        series.values()[t] = values.mean();
      } else {
        Population all = new Population(layout, objects, options);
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
