package fiji.plugin.gestalt.image;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.type.numeric.RealType;
import net.imglib2.view.Views;

/** The dimensions of an ImgLib2 image by their letters, such as "XYCT". */
public final class Axes {
  private static final String ALL = "XYZCT";
  private static final Pattern ONCE_EACH = Pattern.compile("(?=.*X)(?=.*Y)(?!.*(.).*\\1)[XYZCT]+");

  private Axes() {}

  /** The frames of an image, which start where it starts. */
  public static <T extends RealType<T>> Frames frames(
      RandomAccessibleInterval<T> image, String axes) {
    if (axes.length() != image.numDimensions() || !ONCE_EACH.matcher(axes).matches()) {
      throw new InputException(
          "\""
              + axes
              + "\" must name each of the "
              + image.numDimensions()
              + " dimensions once: X and Y, and any of Z, C and T.");
    }
    int[] dimensions = ALL.chars().map(axes::indexOf).toArray();
    int[] size =
        Arrays.stream(dimensions)
            .map(d -> d < 0 ? 1 : Math.toIntExact(image.dimension(d)))
            .toArray();
    long[] min = Arrays.stream(dimensions).mapToLong(d -> d < 0 ? 0 : image.min(d)).toArray();
    return Frames.of(
        new Layout(
            size[0],
            size[1],
            size[2],
            size[4],
            false,
            Scale.PIXELS,
            new Corner(min[0], min[1], min[2], min[4])),
        size[3],
        (channel, firstSlice, time, grid) -> {
          int[] steps = {0, 0, firstSlice, channel, time};
          return ImgPixels.channel(
              arranged(
                  image, axes, grid.depth() > 1 ? "XYZ" : "XY", axis -> steps[ALL.indexOf(axis)]),
              grid,
              null);
        });
  }

  /**
   * The view that has some of an image's axes, in a new order.
   *
   * @param steps for the letter of each other axis, how far from its start the view lies
   */
  public static <T> RandomAccessibleInterval<T> arranged(
      RandomAccessibleInterval<T> image, String axes, String wanted, IntUnaryOperator steps) {
    RandomAccessibleInterval<T> view = image;
    StringBuilder order = new StringBuilder(axes);
    for (int dimension = axes.length() - 1; dimension >= 0; dimension--) {
      if (wanted.indexOf(axes.charAt(dimension)) < 0) {
        view =
            Views.hyperSlice(
                view, dimension, view.min(dimension) + steps.applyAsInt(axes.charAt(dimension)));
        order.deleteCharAt(dimension);
      }
    }
    for (int axis = 0; axis < wanted.length(); axis++) {
      int at = order.indexOf(wanted.substring(axis, axis + 1));
      if (at != axis) {
        view = Views.permute(view, axis, at);
        order.setCharAt(at, order.charAt(axis));
        order.setCharAt(axis, wanted.charAt(axis));
      }
    }
    return view;
  }
}
