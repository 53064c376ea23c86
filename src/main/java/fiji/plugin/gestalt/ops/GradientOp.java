package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.gradient.Gradient;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Pixels;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.Img;
import net.imglib2.type.numeric.RealType;
import net.imglib2.type.numeric.real.FloatType;

/** Pixels compared with their neighbours by subtraction. */
public final class GradientOp {
  /** A copy of the image and of one output, for the filter. */
  private static final int BYTES_PER_PIXEL = 8;

  private GradientOp() {}

  /**
   * The size of the gradient of a plane or a volume, per pixel.
   *
   * @param image the image
   * @param range the distance from a pixel to each of the two that are compared
   * @return the magnitude
   * @implNote op names="gestalt.gradient"
   */
  public static <T extends RealType<T>> Img<FloatType> magnitude(
      RandomAccessibleInterval<T> image, Integer range) {
    Hyperstack input = Hyperstack.of(image);
    int channels = input.axes().indexOf('C');
    return gradient(input, magnitudeAt(range))
        .toFloats(input.axes().replace('C', 'L'), channels < 0 ? 0 : image.min(channels));
  }

  /**
   * The same into an image of the caller's.
   *
   * @param image the image
   * @param range the distance from a pixel to each of the two that are compared
   * @param into of the size of the result
   * @implNote op names="gestalt.gradient", type=Computer
   */
  public static <T extends RealType<T>, O extends RealType<O>> void magnitude(
      RandomAccessibleInterval<T> image, Integer range, RandomAccessibleInterval<O> into) {
    Targets.values(magnitude(image, range), into);
  }

  /** The same into an array of the image's size, row after row, which saves making one. */
  public static <T extends RealType<T>> void magnitude(
      RandomAccessibleInterval<T> image, int range, float[] into) {
    Layer layer = gradient(Hyperstack.of(image), magnitudeAt(range));
    if (layer.levels().size() * layer.layout().frames() > 1) {
      throw new InputException("An array takes one plane or one volume, of one channel.");
    }
    Pixels magnitude = layer.pixels(0, 0);
    new Field(magnitude.grid(), into).set(magnitude);
  }

  /** The outputs for each channel in turn, per calibrated unit and NaN outside the selection. */
  public static Layer gradient(Hyperstack image, GradientOptions options) {
    image.frames().requireChannel(options.channel());
    image.frames().requireMemory(BYTES_PER_PIXEL);
    List<GradientOptions.Output> outputs = outputs(options.output(), image.layout().depth() > 1);
    int firstChannel = Math.max(0, options.channel() - 1);
    int channels = options.channel() == 0 ? image.channels() : 1;
    List<String> names = new ArrayList<>();
    for (int c = firstChannel; c < firstChannel + channels; c++) {
      for (GradientOptions.Output output : outputs) {
        String suffix = image.channels() > 1 ? "_C" + (c + 1) : "";
        names.add(output.name().toLowerCase(Locale.ROOT) + suffix);
      }
    }
    return Layer.ofValues(
        image.layout(),
        names,
        (level, frame) -> {
          Pixels channel = image.frame(frame).selected(firstChannel + level / outputs.size());
          return output(
              new Gradient(channel, options.range()), outputs.get(level % outputs.size()));
        });
  }

  private static List<GradientOptions.Output> outputs(GradientOptions.Output asked, boolean stack) {
    Set<GradientOptions.Output> possible =
        EnumSet.complementOf(EnumSet.of(GradientOptions.Output.ALL));
    if (!stack) {
      possible.removeAll(List.of(GradientOptions.Output.DZ, GradientOptions.Output.ELEVATION));
    }
    if (asked == GradientOptions.Output.ALL) {
      return List.copyOf(possible);
    } else if (!possible.contains(asked)) {
      throw new InputException(
          "output=" + asked.name().toLowerCase(Locale.ROOT) + " needs a z stack.");
    }
    return List.of(asked);
  }

  private static Pixels output(Gradient gradient, GradientOptions.Output output) {
    return switch (output) {
      case DX -> gradient.along(0);
      case DY -> gradient.along(1);
      case DZ -> gradient.along(2);
      case ANGLE -> gradient.angle();
      case ELEVATION -> gradient.elevation();
      case DEVIATION -> gradient.magnitude().scaled(1, (float) -gradient.filter());
      case MAGNITUDE, ALL -> gradient.magnitude();
    };
  }

  private static GradientOptions magnitudeAt(int range) {
    return GradientOptions.DEFAULTS.withOutput(GradientOptions.Output.MAGNITUDE).withRange(range);
  }
}
