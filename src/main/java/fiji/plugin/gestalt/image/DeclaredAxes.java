package fiji.plugin.gestalt.image;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.type.numeric.integer.UnsignedByteType;
import org.jspecify.annotations.Nullable;

/**
 * The axes and the scale of an ImgPlus or a Dataset of ImageJ2. Their classes are not on Maven
 * Central, so their methods are called by name.
 */
public final class DeclaredAxes {
  private static final Map<String, String> LETTERS =
      Map.of("X", "X", "Y", "Y", "Z", "Z", "Channel", "C", "Time", "T");

  /** Steps that differ by a smaller share than this are equal but for rounding. */
  private static final double EVEN = 1e-6;

  private static final Axis PLAIN = new Axis("", "", 0, 1, true);

  private final RandomAccessibleInterval<?> image;
  private final List<Axis> axes;

  /** The unit is empty where there is none, and the offset is the position of coordinate 0. */
  private record Axis(String label, String unit, double offset, double step, boolean even) {
    double origin() {
      return offset == 0 ? 0 : -offset / step;
    }
  }

  private DeclaredAxes(RandomAccessibleInterval<?> image) {
    this.image = image;
    axes = IntStream.range(0, image.numDimensions()).mapToObj(d -> axis(image, d)).toList();
  }

  /** Nothing for an image that says nothing of its axes. */
  public static Optional<DeclaredAxes> of(RandomAccessibleInterval<?> image) {
    return method(image, "axis", int.class).isPresent()
            && method(image, "getCompositeChannelCount").isPresent()
        ? Optional.of(new DeclaredAxes(image))
        : Optional.empty();
  }

  /** A letter for each axis, as {@link Axes} takes them. */
  public String letters() {
    StringBuilder letters = new StringBuilder();
    for (Axis axis : axes) {
      String letter = LETTERS.get(axis.label);
      if (letter == null) {
        throw new InputException(
            "Axis "
                + (letters.length() + 1)
                + " of the image is \""
                + axis.label
                + "\", and not X, Y, Z, Channel or Time. Set its type, or name the axes with Hyperstack.of(image, \"XYZ\").");
      }
      letters.append(letter);
    }
    return letters.toString();
  }

  /**
   * The image's frames with its scale and colours, where its axes are taken to have some letters.
   */
  public Frames applyTo(Frames frames, String letters) {
    Axis x = axis(letters, 'X');
    Axis y = axis(letters, 'Y');
    Axis z = frames.layout().slices() > 1 ? axis(letters, 'Z') : new Axis("", x.unit, 0, 1, true);
    Axis t = axis(letters, 'T');
    for (Axis other : List.of(y, z)) {
      if (!length(other).equals(length(x))) {
        throw new InputException(
            "The axes have different units ("
                + length(x)
                + " and "
                + length(other)
                + "). Give them one.");
      }
    }
    // The spacing of slices that are taken as frames is no time.
    boolean timed = t.label.equals("Time") && !t.unit.isEmpty();
    Frames scaled =
        frames.withScale(
            new Scale(
                x.step,
                y.step,
                z.step,
                length(x),
                new Scale.Origin(x.origin(), y.origin(), z.origin()),
                false,
                timed ? t.step : 0,
                timed ? t.unit : Scale.PIXELS.timeUnit()));
    return frames.channels() == 3 && isRgb() ? scaled.asRgb() : scaled;
  }

  private boolean isRgb() {
    return method(image, "isRGBMerged").isPresent()
        ? Boolean.TRUE.equals(call(image, "isRGBMerged"))
        : image.getType() instanceof UnsignedByteType
            && Integer.valueOf(3).equals(call(image, "getCompositeChannelCount"));
  }

  private Axis axis(String letters, char letter) {
    Axis axis = letters.indexOf(letter) < 0 ? PLAIN : axes.get(letters.indexOf(letter));
    if (!axis.even) {
      throw new InputException(
          "The steps along the " + axis.label + " axis are uneven. Resample the image.");
    }
    return axis;
  }

  private static String length(Axis axis) {
    return axis.unit.isEmpty() ? Scale.PIXELS.unit() : Units.spelt(axis.unit);
  }

  private static Axis axis(RandomAccessibleInterval<?> image, int dimension) {
    Object axis = Objects.requireNonNull(call(image, "axis", dimension));
    double first = (double) image.min(dimension);
    double last = Math.max(first + 1, (double) image.max(dimension));
    double step = number(axis, "averageScale", first, first + 1);
    return new Axis(
        String.valueOf(call(Objects.requireNonNull(call(axis, "type")), "getLabel")),
        Objects.toString(call(axis, "unit"), "").strip(),
        number(axis, "calibratedValue", first) - first * step,
        step,
        Math.abs(number(axis, "averageScale", first, last) - step) <= EVEN * Math.abs(step));
  }

  private static double number(Object owner, String name, Object... arguments) {
    return (Double) Objects.requireNonNull(call(owner, name, arguments));
  }

  private static @Nullable Object call(Object owner, String name, Object... arguments) {
    Class<?>[] types =
        Stream.of(arguments)
            .map(argument -> argument instanceof Integer ? int.class : double.class)
            .toArray(Class<?>[]::new);
    try {
      Method method = owner.getClass().getMethod(name, types);
      // The method is public, but the class that has it need not be.
      method.trySetAccessible();
      return method.invoke(owner, arguments);
    } catch (ReflectiveOperationException e) {
      throw new InputException(
          "Cannot read the axes of the image (" + e + "). Give the image that it wraps.", e);
    }
  }

  private static Optional<Method> method(Object owner, String name, Class<?>... types) {
    try {
      return Optional.of(owner.getClass().getMethod(name, types));
    } catch (NoSuchMethodException e) {
      return Optional.empty();
    }
  }
}
