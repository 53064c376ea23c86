package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.measure.FrameTables;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.segment.Candidates;
import fiji.plugin.gestalt.segment.Filters;
import fiji.plugin.gestalt.segment.FrameTrees;
import fiji.plugin.gestalt.segment.NumberedCut;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.Img;
import net.imglib2.type.numeric.IntegerType;
import net.imglib2.type.numeric.RealType;
import net.imglib2.type.numeric.integer.IntType;

/** The main job: objects as a cut through the merge tree. */
public final class SegmentOp {

  private SegmentOp() {}

  /**
   * The objects of a plane or a volume, with every choice left to Gestalt.
   *
   * @param image the image
   * @return the label of each pixel's object, 0 for none
   * @implNote op names="gestalt.segment"
   */
  public static <T extends RealType<T>> Img<IntType> segment(RandomAccessibleInterval<T> image) {
    Hyperstack input = Hyperstack.of(image);
    return segment(input, SegmentOptions.DEFAULTS).labels().labelsOver(input);
  }

  /**
   * The same into an image of the caller's.
   *
   * @param image the image
   * @param into of the size of the result
   * @implNote op names="gestalt.segment", type=Computer
   */
  public static <T extends RealType<T>, O extends IntegerType<O>> void segment(
      RandomAccessibleInterval<T> image, RandomAccessibleInterval<O> into) {
    Targets.labels(segment(image), into);
  }

  public static Segmentation segment(Hyperstack image, SegmentOptions options) {
    FrameTrees trees = options.trees(image);
    List<Labels> frames = new ArrayList<>();
    List<Table> reasons = new ArrayList<>();
    List<Filters> filters = new ArrayList<>();
    AtomicBoolean aboveNoise = new AtomicBoolean();
    FrameTables objects =
        FrameTables.of(
            image.frames(),
            (index, frame, before) -> {
              Candidates candidates = trees.grow(frame);
              aboveNoise.set(aboveNoise.get() || !candidates.isEmpty());
              NumberedCut found = NumberedCut.of(candidates, frame, options.limits(), before + 1);
              frames.add(found.labels());
              reasons.add(options.reasons() ? found.reasons() : new Table(0));
              filters.add(candidates.filters());
              return found.table(frame);
            });
    return new Segmentation(
        image.layout(),
        frames,
        objects.stacked(),
        Table.stacked(reasons),
        filters,
        aboveNoise.get());
  }

  /** The objects of one frame, from 0, numbered from 1 and with their reasons. */
  public static Explanation explain(Hyperstack image, int frame, SegmentOptions options) {
    InputException.requireRange("frame", frame, 0, image.layout().frames() - 1.0);
    FrameTrees trees = options.trees(image);
    Frame read = image.frame(frame);
    return new Explanation(
        NumberedCut.of(trees.grow(read), read, options.limits(), 1),
        image.onlyFrame(frame).layout().corner());
  }
}
