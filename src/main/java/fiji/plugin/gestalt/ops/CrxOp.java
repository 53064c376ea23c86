package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.crx.FrameStream;
import fiji.plugin.gestalt.crx.ObjectClusters;
import fiji.plugin.gestalt.crx.Recurrence;
import fiji.plugin.gestalt.image.Frames;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Stroke;
import fiji.plugin.gestalt.measure.FrameObjects;
import fiji.plugin.gestalt.segment.Find;
import fiji.plugin.gestalt.segment.SegmentedFrames;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.Img;
import net.imglib2.type.numeric.RealType;
import net.imglib2.type.numeric.real.FloatType;

/** What persists in a stream of images, and what recurs among frames or objects. */
public final class CrxOp {

  private CrxOp() {}

  /**
   * What persists at the end of a movie whose last axis is time.
   *
   * @param movie planes or volumes
   * @return from 0 to 1 for each pixel of a frame
   * @implNote op names="gestalt.crx"
   */
  public static <T extends RealType<T>> Img<FloatType> persistent(
      RandomAccessibleInterval<T> movie) {
    Hyperstack input = Hyperstack.movie(movie);
    return frames(input, CrxOptions.DEFAULTS)
        .persistent()
        .toFloats(input.axes().replaceAll(input.layout().times() > 1 ? "[CT]" : "[ZCT]", ""), 0);
  }

  /**
   * The same into an image of the caller's.
   *
   * @param movie planes or volumes
   * @param into of the size of a frame
   * @implNote op names="gestalt.crx", type=Computer
   */
  public static <T extends RealType<T>, O extends RealType<O>> void persistent(
      RandomAccessibleInterval<T> movie, RandomAccessibleInterval<O> into) {
    Targets.values(persistent(movie), into);
  }

  /** Reads one frame at a time. The slices of an image that has no time are its frames. */
  public static CrxFrames frames(Hyperstack image, CrxOptions options) {
    Frames input = image.layout().times() == 1 ? image.frames().planeByPlane() : image.frames();
    Layout layout = input.layout();
    Find find = options.source().find();
    if (options.source().labels() != null || find == Find.CELLS || find == Find.REGIONS) {
      throw new InputException("labels, find=cells and find=regions are for inputs=objects.");
    }
    FrameStream stream =
        new FrameStream(
            input,
            new FrameStream.Settings(
                options.source().channel(),
                find == Find.AUTO ? Optional.empty() : Optional.of(find == Find.DARK),
                options.wiring(),
                options.lattice(),
                options.memory(),
                options.view()));
    FrameStream.Result found = stream.run();
    return new CrxFrames(
        Layer.ofValues(
            layout.withPlanes(layout.depth(), 1, false),
            List.of("persistent"),
            (level, frame) -> found.truth()),
        found.structures(),
        Layer.ofValues(
            layout,
            names("passed", image),
            (channel, frame) -> stream.masked(found.open(), true, channel, frame)),
        Layer.ofValues(
            layout,
            names("transient", image),
            (channel, frame) -> stream.masked(found.open(), false, channel, frame)),
        found.recurrence().table(),
        found.recurrence(),
        found.views(),
        found.dark(),
        found.memory());
  }

  /** Clusters the objects of all frames, with their position and rotation taken out. */
  public static CrxObjects objects(Hyperstack image, CrxOptions options) {
    FrameObjects objects = options.source().in(image);
    ObjectClusters clusters =
        ObjectClusters.of(objects, options.source().channel(), options.lattice(), options.wiring());
    Recurrence found = clusters.found();
    return new CrxObjects(
        Layer.ofLabels(
            image.layout(),
            "clusters",
            found.prototypes().size(),
            frame -> objects.painted(frame, row -> found.clusters()[row])),
        Stroke.Source.placed(image.layout(), clusters::outlines),
        clusters.table(),
        found,
        SegmentedFrames.chosenFor(objects));
  }

  private static List<String> names(String name, Hyperstack image) {
    return IntStream.rangeClosed(1, image.channels())
        .mapToObj(c -> image.channels() == 1 ? name : name + " C" + c)
        .toList();
  }
}
