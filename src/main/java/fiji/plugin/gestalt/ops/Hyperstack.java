package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.Channel;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.ImgPixels;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Memory;
import fiji.plugin.gestalt.image.Scale;
import fiji.plugin.gestalt.image.Workers;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.type.numeric.RealType;
import net.imglib2.view.Views;
import org.jspecify.annotations.Nullable;

/**
 * The input of an op: an image of any real type with its axes, scale and selection. Frames are
 * fetched one at a time, so a movie need not fit in memory. Immutable.
 */
public final class Hyperstack {
  private static final String AXES = "XYZCT";

  private static final Pattern AXES_ONCE_EACH =
      Pattern.compile("(?=.*X)(?=.*Y)(?!.*(.).*\\1)[XYZCT]+");

  /** Fetches pixels. All numbers count from 0. */
  @FunctionalInterface
  public interface Source {
    /** Some slices of one channel at one time, on the grid of a frame. */
    Channel read(int channel, int firstSlice, int time, Grid grid);
  }

  private final Layout layout;
  private final int channels;
  private final boolean rgb;
  private final Source source;
  private final @Nullable Labels selection;
  private final DoubleConsumer progress;

  private Hyperstack(
      Layout layout,
      int channels,
      boolean rgb,
      Source source,
      @Nullable Labels selection,
      DoubleConsumer progress) {
    this.layout = layout;
    this.channels = channels;
    this.rgb = rgb;
    this.source = source;
    this.selection = selection;
    this.progress = progress;
  }

  public static Hyperstack of(Layout layout, int channels, Source source) {
    return new Hyperstack(layout, channels, false, source, null, done -> {});
  }

  /** A plane or a volume of one channel. */
  public static <T extends RealType<T>> Hyperstack of(RandomAccessibleInterval<T> image) {
    if (image.numDimensions() > 3) {
      throw new InputException("An image of more than three dimensions needs its axes named.");
    }
    if (image.numDimensions() < 2) {
      throw new InputException("An image needs at least two dimensions.");
    }
    return of(image, AXES.substring(0, image.numDimensions()));
  }

  /**
   * An image whose dimensions are named.
   *
   * @param axes one letter for each dimension, in any order, such as "XYCT": X and Y, and any of Z,
   *     C (channel) and T (time)
   */
  public static <T extends RealType<T>> Hyperstack of(
      RandomAccessibleInterval<T> image, String axes) {
    String named = axes.toUpperCase(Locale.ROOT);
    if (named.length() != image.numDimensions() || !AXES_ONCE_EACH.matcher(named).matches()) {
      throw new InputException(
          "\""
              + axes
              + "\" must name each of the "
              + image.numDimensions()
              + " dimensions once: X and Y, and any of Z, C and T.");
    }
    int[] size = new int[AXES.length()];
    Arrays.setAll(size, axis -> length(image, named.indexOf(AXES.charAt(axis))));
    return of(
        new Layout(size[0], size[1], size[2], size[4], false, Scale.PIXELS),
        size[3],
        (channel, firstSlice, time, grid) -> {
          int[] fixed = {-1, -1, grid.depth() > 1 ? -1 : firstSlice, channel, time};
          return ImgPixels.channel(spatial(image, named, fixed), grid, null);
        });
  }

  private static int length(RandomAccessibleInterval<?> image, int dimension) {
    return dimension < 0 ? 1 : Math.toIntExact(image.dimension(dimension));
  }

  /**
   * The view whose dimensions are X, Y and perhaps Z, in that order.
   *
   * @param fixed the position on each of {@link #AXES}, or -1 to keep the axis
   */
  private static <T> RandomAccessibleInterval<T> spatial(
      RandomAccessibleInterval<T> image, String axes, int[] fixed) {
    RandomAccessibleInterval<T> view = image;
    StringBuilder order = new StringBuilder(axes);
    for (int dimension = axes.length() - 1; dimension >= 0; dimension--) {
      int position = fixed[AXES.indexOf(axes.charAt(dimension))];
      if (position >= 0) {
        view = Views.hyperSlice(view, dimension, view.min(dimension) + position);
        order.deleteCharAt(dimension);
      }
    }
    for (int axis = 0; axis < 2; axis++) {
      int at = order.indexOf(AXES.substring(axis, axis + 1));
      if (at != axis) {
        view = Views.permute(view, axis, at);
        order.setCharAt(at, order.charAt(axis));
        order.setCharAt(axis, AXES.charAt(axis));
      }
    }
    return view;
  }

  public Hyperstack withScale(Scale scale) {
    return with(
        new Layout(
            layout.width(),
            layout.height(),
            layout.slices(),
            layout.times(),
            layout.planar(),
            scale));
  }

  /** Each slice as a plane of its own. */
  public Hyperstack planeByPlane() {
    return with(
        new Layout(
            layout.width(),
            layout.height(),
            layout.slices(),
            layout.times(),
            true,
            layout.scale()));
  }

  /** Declares the three channels to be red, green and blue, from 0 to 255. */
  public Hyperstack asRgb() {
    if (channels != 3) {
      throw new InputException("An RGB image has 3 channels, not " + channels + ".");
    }
    return new Hyperstack(layout, channels, true, source, selection, progress);
  }

  /** Limits the work, in every plane, to where a planar mask is above 0. */
  public <T extends RealType<T>> Hyperstack withSelection(RandomAccessibleInterval<T> mask) {
    if (!Arrays.equals(
        mask.dimensionsAsLongArray(), new long[] {layout.width(), layout.height()})) {
      throw new InputException("The selection must be one plane of the image's size.");
    }
    Grid plane = Grid.of(layout.width(), layout.height(), 1);
    Labels selected = Labels.positive(ImgPixels.channel(mask, plane, null).raw());
    return new Hyperstack(layout, channels, rgb, source, selected, progress);
  }

  public Hyperstack withoutSelection() {
    return new Hyperstack(layout, channels, rgb, source, null, progress);
  }

  /** Reports the share of an op's work that is done, from 0 to 1. */
  public Hyperstack withProgress(DoubleConsumer listener) {
    return new Hyperstack(layout, channels, rgb, source, selection, listener);
  }

  /** One frame as an image of its own. */
  public Hyperstack onlyFrame(int frame) {
    return new Hyperstack(
        new Layout(layout.width(), layout.height(), layout.depth(), 1, false, layout.scale()),
        channels,
        rgb,
        (channel, slice, time, grid) ->
            source.read(channel, layout.firstSliceOf(frame) + slice, layout.timeOf(frame), grid),
        selection,
        progress);
  }

  public Layout layout() {
    return layout;
  }

  public int channels() {
    return channels;
  }

  public Frame frame(int index) {
    Workers.checkCancelled();
    Grid grid = layout.grid();
    DoubleConsumer within = done -> progress.accept((index + done) / layout.frames());
    within.accept(0);
    List<Channel> read =
        IntStream.range(0, channels)
            .mapToObj(c -> source.read(c, layout.firstSliceOf(index), layout.timeOf(index), grid))
            .toList();
    Labels selected = selection == null ? Labels.uniform(grid, 1) : selection.repeatedOn(grid);
    return new Frame(read, rgb, selected, layout.scale(), within);
  }

  /** Refuses a channel number, from 1, that the image does not have. */
  void requireChannel(int number) {
    if (number > channels) {
      throw new InputException(
          "channel="
              + number
              + ", but the image has "
              + channels
              + (channels == 1 ? " channel." : " channels."));
    }
  }

  /** Refuses at once a frame whose work cannot fit. */
  void requireMemory(double bytesPerPixel) {
    Memory.require(bytesPerPixel * layout.grid().size(), "A frame of " + describeFrame());
  }

  private String describeFrame() {
    String depth = layout.depth() > 1 ? " x " + layout.depth() : "";
    return layout.width() + " x " + layout.height() + depth + " pixels";
  }

  private Hyperstack with(Layout other) {
    return new Hyperstack(other, channels, rgb, source, selection, progress);
  }
}
