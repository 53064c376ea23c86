package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.Internal;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Frames;
import fiji.plugin.gestalt.image.LabelReader;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.measure.FrameTables;
import fiji.plugin.gestalt.measure.Measurer;
import fiji.plugin.gestalt.measure.Shapes;
import fiji.plugin.gestalt.measure.Table;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.type.numeric.RealType;

/** The object table for labels or shapes from any source. */
public final class MeasureOp {

  private MeasureOp() {}

  /**
   * Measures the objects of a label image in a plane or a volume.
   *
   * @param image the image
   * @param labels an image of the same size, with 0 for no object
   * @return a row for each label
   * @implNote op names="gestalt.measure"
   */
  public static <T extends RealType<T>, L extends RealType<L>> Table measure(
      RandomAccessibleInterval<T> image, RandomAccessibleInterval<L> labels) {
    Hyperstack input = Hyperstack.of(image);
    return measure(input, input.labels(labels));
  }

  /**
   * A row for each label in each frame, inside the image's selection.
   *
   * @param labels as many planes as one channel of the image has; or one volume, or one plane, that
   *     serves for all
   */
  public static Table measure(Hyperstack image, Hyperstack labels) {
    Layout own = labels.layout();
    boolean onePlane = own.slices() * own.times() == 1;
    Hyperstack measured = onePlane ? image.planeByPlane() : image;
    LabelReader.requireFit(measured.frames(), labels.frames());
    return measureFrames(
        measured,
        (frame, index) ->
            Shapes.of(LabelReader.ofFrame(measured.layout(), index, frame, labels.frames())));
  }

  /**
   * The columns of size, position and form alone, which need no image.
   *
   * @param labels a plane or a volume, with 0 for no object
   * @return a row for each label
   * @implNote op names="gestalt.shapes"
   */
  public static <L extends RealType<L>> Table shapes(RandomAccessibleInterval<L> labels) {
    Frames image = Hyperstack.of(labels).frames();
    LabelReader.requireFit(image, image);
    FrameTables tables =
        FrameTables.of(
            image,
            (index, frame, before) ->
                Measurer.withIds(
                    Shapes.of(LabelReader.ofFrame(image.layout(), index, frame, image)),
                    new Frame(List.of(), false, frame.selection(), frame.scale(), frame.progress()),
                    0));
    return image.layout().frames() == 1 ? tables.of(0) : tables.stacked();
  }

  /** A row for each of the shapes that a function gives for each frame. */
  @Internal
  public static Table measure(Hyperstack image, IntFunction<Shapes> shapesOfFrame) {
    return measureFrames(image, (frame, index) -> shapesOfFrame.apply(index));
  }

  private static Table measureFrames(Hyperstack image, BiFunction<Frame, Integer, Shapes> source) {
    image.frames().requireMemory(Measurer.BYTES_PER_PIXEL);
    return FrameTables.of(
            image.frames(),
            (index, frame, before) -> Measurer.withIds(source.apply(frame, index), frame, 0))
        .stacked();
  }
}
