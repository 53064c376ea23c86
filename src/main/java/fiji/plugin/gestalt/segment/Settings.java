package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.image.Digitized;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Noise;
import fiji.plugin.gestalt.image.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The one place where a finder gets its filters: each is measured, or else read from frozen ones.
 * Finders work in pixels and in values from 0 to 1, and filters are kept in the image's units.
 */
final class Settings {
  /** No range in a real image is longer, in pixels, or shorter than its inverse. */
  private static final double LONGEST = 1e5;

  private final Frame frame;
  private final @Nullable Filters frozen;
  private final List<Filters.Setting> chosen = new ArrayList<>();

  Settings(Frame frame, @Nullable Filters frozen) {
    this.frame = frame;
    this.frozen = frozen;
    String unit = frame.scale().unit();
    if (frozen != null && !Units.spelt(frozen.lengthUnit()).equals(Units.spelt(unit))) {
      throw new InputException(
          "The filters are in "
              + frozen.lengthUnit()
              + " and the image is in "
              + unit
              + ". Set its unit in Image > Properties.");
    }
  }

  boolean isFrozen() {
    return frozen != null;
  }

  double length(Filter filter, DoubleSupplier measured) {
    double pixel = frame.grid().pixel();
    double pixels = number(filter, 0, () -> measured.getAsDouble() * pixel) / pixel;
    if (isFrozen() && (pixels > LONGEST || pixels < 1 / LONGEST)) {
      throw new InputException(
          "The filters' "
              + filter.column()
              + " is "
              + (float) pixels
              + " pixels in this image. Check its pixel size.");
    }
    return pixels;
  }

  double level(Filter filter, Digitized image, DoubleSupplier measured) {
    return number(filter, 0, () -> measured.getAsDouble() * image.unit()) / image.unit();
  }

  boolean holds(Filter filter, BooleanSupplier measured) {
    return number(filter, 0, () -> measured.getAsBoolean() ? 1 : 0) != 0;
  }

  /** The noise of a channel, with the range of its values left as it is. */
  Noise noise(Noise measured, double unit) {
    return new Noise(
        number(Filter.NOISE, 0, () -> measured.spread() * unit) / unit,
        number(Filter.GREY_STEP, 0, () -> measured.step() * unit) / unit,
        measured.low(),
        measured.high());
  }

  double number(Filter filter, int channel, DoubleSupplier measured) {
    if (frozen != null) {
      if (Double.isNaN(frozen.value(filter, channel))) {
        throw new InputException(
            "The filters lack "
                + filter.column()
                + (channel > 0 ? " for channel " + channel : "")
                + ", so they are for another kind of image.");
      }
      return frozen.value(filter, channel);
    }
    chosen.add(new Filters.Setting(filter, channel, measured.getAsDouble()));
    return chosen.get(chosen.size() - 1).value();
  }

  Filters toFilters(Find find, int channel) {
    return frozen != null ? frozen : new Filters(find, channel, frame.scale().unit(), chosen);
  }
}
