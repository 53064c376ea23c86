package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Stroke;
import fiji.plugin.gestalt.measure.FrameObjects;
import fiji.plugin.gestalt.segment.SegmentedFrames;
import fiji.plugin.gestalt.track.TrackTables;
import fiji.plugin.gestalt.track.Tracks;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.Img;
import net.imglib2.type.numeric.IntegerType;
import net.imglib2.type.numeric.RealType;
import net.imglib2.type.numeric.integer.IntType;

/** Objects through time. */
public final class TrackOp {
  private TrackOp() {}

  /**
   * Tracks the objects of a label image whose last axis is time.
   *
   * @param image a movie of planes or of volumes
   * @param labels an image of the same size, with 0 for no object
   * @return the track of each pixel's object, 0 for none
   * @implNote op names="gestalt.track"
   */
  public static <T extends RealType<T>, L extends RealType<L>> Img<IntType> track(
      RandomAccessibleInterval<T> image, RandomAccessibleInterval<L> labels) {
    Hyperstack input = Hyperstack.movie(image);
    return track(input, TrackOptions.DEFAULTS.withObjects(ObjectSource.of(input.labels(labels))))
        .labels()
        .labelsOver(input);
  }

  /**
   * The same into an image of the caller's.
   *
   * @param image a movie of planes or of volumes
   * @param labels an image of the same size, with 0 for no object
   * @param into of the size of the result
   * @implNote op names="gestalt.track", type=Computer
   */
  public static <T extends RealType<T>, L extends RealType<L>, O extends IntegerType<O>> void track(
      RandomAccessibleInterval<T> image,
      RandomAccessibleInterval<L> labels,
      RandomAccessibleInterval<O> into) {
    Targets.labels(track(image, labels), into);
  }

  /** Reads one frame at a time, and keeps only its table. */
  public static TrackResult track(Hyperstack image, TrackOptions options) {
    Layout layout = image.layout();
    if (layout.planar() && layout.slices() > 1) {
      throw new InputException(
          "Track needs volumes or a movie, not axis=planes. Use axis=time for a plain stack.");
    }
    FrameObjects objects = options.objects().in(image);
    TrackTables output =
        TrackTables.of(objects, options.gap(), options.maxStep(), options.divisions());
    Tracks tracks = output.found();
    return new TrackResult(
        Layer.ofLabels(
            layout, "labels", tracks.count(), frame -> objects.painted(frame, tracks::trackOf)),
        output.objects(),
        output.tracks(),
        Layer.ofLabels(
            layout.withPlanes(layout.slices(), 1, false),
            "predicted",
            tracks.count(),
            frame -> output.predictedLabels()),
        output.predicted(),
        Stroke.Source.placed(layout, output::trails),
        output.divisions(),
        tracks.usualStep(),
        SegmentedFrames.chosenFor(objects));
  }
}
