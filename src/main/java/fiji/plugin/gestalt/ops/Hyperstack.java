package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.Internal;
import fiji.plugin.gestalt.image.Axes;
import fiji.plugin.gestalt.image.DeclaredAxes;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Frames;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.ImgPixels;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Scale;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import net.imglib2.Interval;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.type.numeric.RealType;

/**
 * The input of an op: an image of any real type with its axes, scale and selection. Positions are
 * in the image's own coordinates, wherever its interval starts. Frames are fetched one at a time,
 * so a movie need not fit in memory. Immutable.
 */
public final class Hyperstack {
  private final Frames frames;

  /** Those of the ImgLib2 image, in its order. */
  private final String axes;

  private Hyperstack(Frames frames, String axes) {
    this.frames = frames;
    this.axes = axes;
  }

  @Internal
  public static Hyperstack of(Layout layout, int channels, Frames.Source source) {
    return new Hyperstack(Frames.of(layout, channels, source), "XYZCT");
  }

  /**
   * A plane or a volume of one channel; or an ImgPlus or a Dataset, with its own axes and scale.
   */
  public static <T extends RealType<T>> Hyperstack of(RandomAccessibleInterval<T> image) {
    return of(
        image, DeclaredAxes.of(image).map(DeclaredAxes::letters).orElseGet(() -> spatial(image)));
  }

  /**
   * An image whose dimensions are named. An ImgPlus or a Dataset keeps its scale.
   *
   * @param axes one letter for each dimension, in any order, such as "XYCT": X and Y, and any of Z,
   *     C (channel) and T (time)
   */
  public static <T extends RealType<T>> Hyperstack of(
      RandomAccessibleInterval<T> image, String axes) {
    String named = axes.toUpperCase(Locale.ROOT);
    Frames plain = Axes.frames(image, named);
    return new Hyperstack(
        DeclaredAxes.of(image).map(declared -> declared.applyTo(plain, named)).orElse(plain),
        named);
  }

  /**
   * An image whose last axis is time; or an ImgPlus or a Dataset, whose slices are frames if it has
   * no time.
   */
  static <T extends RealType<T>> Hyperstack movie(RandomAccessibleInterval<T> image) {
    return of(
        image,
        DeclaredAxes.of(image)
            .map(DeclaredAxes::letters)
            .map(own -> own.contains("T") ? own : own.replace('Z', 'T'))
            .orElse(image.numDimensions() > 3 ? "XYZT" : "XYT"));
  }

  /**
   * Labels for this image. Those that do not name their axes have this image's, less its channels,
   * as a short op gives them.
   */
  <L extends RealType<L>> Hyperstack labels(RandomAccessibleInterval<L> labels) {
    String own = axes.replace("C", "");
    return DeclaredAxes.of(labels).isEmpty() && labels.numDimensions() == own.length()
        ? of(labels, own)
        : of(labels);
  }

  private static String spatial(Interval image) {
    if (image.numDimensions() > 3) {
      throw new InputException("An image of more than three dimensions needs its axes named.");
    }
    if (image.numDimensions() < 2) {
      throw new InputException("An image needs at least two dimensions.");
    }
    return "XYZ".substring(0, image.numDimensions());
  }

  public Hyperstack withScale(Scale scale) {
    return with(frames.withScale(scale));
  }

  /** Each slice as a plane of its own. */
  public Hyperstack planeByPlane() {
    return with(frames.planeByPlane());
  }

  /** Declares the three channels to be red, green and blue, from 0 to 255. */
  public Hyperstack asRgb() {
    if (channels() != 3) {
      throw new InputException("An RGB image has 3 channels, not " + channels() + ".");
    }
    return with(frames.asRgb());
  }

  /**
   * Limits the work, in every plane, to where a planar mask is above 0. They lie corner on corner.
   */
  public <T extends RealType<T>> Hyperstack withSelection(RandomAccessibleInterval<T> mask) {
    Grid plane = Grid.of(layout().width(), layout().height(), 1);
    if (!Arrays.equals(mask.dimensionsAsLongArray(), new long[] {plane.width(), plane.height()})) {
      throw new InputException("The selection must be one plane of the image's size.");
    }
    return with(frames.withSelection(Labels.positive(ImgPixels.channel(mask, plane, null).raw())));
  }

  public Hyperstack withoutSelection() {
    return with(frames.withSelection(null));
  }

  /** Reports the share of an op's work that is done, from 0 to 1. */
  public Hyperstack withProgress(DoubleConsumer listener) {
    return with(frames.withProgress(listener));
  }

  /** One frame, from 0, as an image of its own. */
  public Hyperstack onlyFrame(int frame) {
    return with(frames.only(frame));
  }

  public Layout layout() {
    return frames.layout();
  }

  public int channels() {
    return frames.channels();
  }

  @Internal
  public Frames frames() {
    return frames;
  }

  @Internal
  public Frame frame(int index) {
    return frames.frame(index);
  }

  String axes() {
    return axes;
  }

  private Hyperstack with(Frames other) {
    return new Hyperstack(other, axes);
  }
}
