package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.image.Digitized;
import fiji.plugin.gestalt.image.Neighbourhood;
import java.util.function.Supplier;

/**
 * The lengths, in pixels, at which the foreground is looked for.
 *
 * @param radius that of the objects that are expected
 * @param smoothing before the outline is drawn
 * @param background half the side of a square that fits into no clump
 * @param darkThings whether the image holds about as many dark things as bright ones
 * @param topHat whether all that holds that square is taken out first, up to its edges
 */
record Ranges(
    double radius, double smoothing, double background, boolean darkThings, boolean topHat) {
  /** The least radius that ranges are set from. */
  private static final double LEAST_RADIUS = 2;

  /** Smoothing, in radii: more closes the seams between objects. */
  private static final double SMOOTHING = 0.042;

  private static final double LEAST_SMOOTHING = 0.55;

  /** The least in a volume, where a ragged surface has far more pixels than a ragged outline. */
  private static final double VOLUME_SMOOTHING = 0.65;

  /** Noisy images are smoothed until objects stand this many deviations high. */
  private static final double WANTED_CLARITY = 18;

  /** The range of the background, in radii: more follows uneven light less. */
  private static final double BACKGROUND = 3.1;

  /** Its least range while the size is a guess, so that large objects can outgrow a bad one. */
  private static final double LEAST_BACKGROUND = 27;

  /**
   * For objects of a radius and a height.
   *
   * @param height infinite while it is not known
   */
  static Ranges of(Digitized image, double expectedRadius, double height, boolean darkThings) {
    double radius = Math.max(LEAST_RADIUS, expectedRadius);
    double sigma =
        Math.max(image.grid().depth() > 1 ? VOLUME_SMOOTHING : LEAST_SMOOTHING, SMOOTHING * radius);
    double tolerableGain = height / (WANTED_CLARITY * image.noise().spread());
    while (sigma < radius / 3 && Neighbourhood.noiseGain(image.grid(), sigma) > tolerableGain) {
      sigma *= 1.15;
    }
    return new Ranges(
        radius, sigma, Math.max(LEAST_BACKGROUND, BACKGROUND * radius), darkThings, false);
  }

  /** For a radius that is certain: whatever is much larger is background. */
  Ranges certain() {
    return new Ranges(radius, smoothing, BACKGROUND * radius, darkThings, true);
  }

  static Ranges settle(Settings settings, Supplier<Ranges> own) {
    return new Ranges(
        settings.length(Filter.RANGE, () -> own.get().radius),
        settings.length(Filter.SMOOTHING, () -> own.get().smoothing),
        settings.length(Filter.BACKGROUND, () -> own.get().background),
        settings.holds(Filter.DARK_THINGS, () -> own.get().darkThings),
        settings.holds(Filter.TOP_HAT, () -> own.get().topHat));
  }
}
