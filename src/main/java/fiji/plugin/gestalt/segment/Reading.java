package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.image.Digitized;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;

/**
 * How one channel is best read, judged from its spectrum.
 *
 * @param find the mode, never {@link Find#AUTO}
 * @param sign 1 where the objects, or the borders of cells, are bright, and -1 where they are dark
 * @param radius a first guess at the objects' radius, in pixels
 * @param mixed whether things of the other sign stand out about as much
 * @param clarity how clearly the channel shows what is looked for, to compare it with others
 * @param blank whether it is noise at every range, however smooth that noise is
 */
record Reading(Find find, int sign, double radius, boolean mixed, double clarity, boolean blank) {
  /** Blobs with at most this misfit to ellipses are separate objects. */
  private static final double OBJECT_MISFIT = 0.2;

  /** A band of one sign alone is allowed this much more, since its blobs may be clumps. */
  private static final double BALANCE_ALLOWANCE = 0.1;

  /**
   * A band shows objects only with this share of the greatest evidence; less admits more photos.
   */
  private static final double LEAST_EVIDENCE = 0.3;

  /** Blobs with at least this misfit form a net. */
  private static final double NET_MISFIT = 0.5;

  /** The net is one of borders if the areas between its lines have at most this misfit... */
  private static final double MESH_MISFIT = 0.42;

  /** ...or if it has this balance, so that next to nothing of the other sign stands out. */
  private static final double BORDER_BALANCE = 0.7;

  /** Under this balance, bright and dark things are mixed. */
  private static final double MIXED_BALANCE = 0.35;

  /** The power of the fit in the clarity: more prefers nuclei to a brighter cytoplasm. */
  private static final double FIT_POWER = 4;

  static Reading of(Digitized image, Find asked) {
    Spectrum spectrum = new Spectrum(image);
    if (spectrum.isNoise()) {
      return new Reading(asked == Find.AUTO ? Find.BRIGHT : asked, 1, 0, false, 0, true);
    }
    // Without the finest band, where a few defective pixels can outweigh all objects.
    IntToDoubleFunction evidence =
        side -> spectrum.formed().stream().mapToDouble(band -> band.evidence(side)).max().orElse(0);
    int stronger = evidence.applyAsDouble(1) >= evidence.applyAsDouble(-1) ? 1 : -1;
    int sign = asked == Find.BRIGHT ? 1 : asked == Find.DARK ? -1 : stronger;
    Optional<Reading> separate =
        asked == Find.CELLS ? Optional.empty() : separateObjects(spectrum, sign);
    return separate.orElseGet(() -> otherwise(spectrum, sign, asked));
  }

  /** As the user's examples show it. */
  static Reading of(Digitized image, Find asked, Examples examples) {
    if (asked == Find.CELLS) {
      return of(image, asked);
    }
    double contrast = examples.contrast(image);
    int sign = asked == Find.BRIGHT || (asked == Find.AUTO && contrast >= 0) ? 1 : -1;
    return new Reading(
        sign > 0 ? Find.BRIGHT : Find.DARK,
        sign,
        examples.radius(),
        false,
        Math.pow(sign * contrast, 3),
        false);
  }

  /** From the strongest band whose blobs are like ellipses, if there is one. */
  private static Optional<Reading> separateObjects(Spectrum spectrum, int sign) {
    Spectrum.Band peak = spectrum.peak(sign);
    Spectrum.Band lead = spectrum.formedPeak(sign);
    List<Spectrum.Band> strong = new ArrayList<>(spectrum.formed());
    strong.removeIf(
        band ->
            band.cell() != lead.cell()
                && band.evidence(sign) < LEAST_EVIDENCE * peak.evidence(sign));
    strong.sort(Comparator.comparingDouble(band -> -band.evidence(sign)));
    for (Spectrum.Band band : strong) {
      double misfit = band.misfit(sign);
      if (misfit <= OBJECT_MISFIT + BALANCE_ALLOWANCE * band.balance(sign)) {
        return Optional.of(
            objects(spectrum, band.cell() == lead.cell() ? peak : band, sign, misfit));
      }
    }
    return Optional.empty();
  }

  private static Reading otherwise(Spectrum spectrum, int sign, Find asked) {
    Spectrum.Band lines = spectrum.formedPeak(sign);
    double misfit = lines.misfit(sign);
    boolean empty = asked == Find.AUTO && !spectrum.formed().get(0).hasStructure();
    if (asked == Find.BRIGHT || asked == Find.DARK || empty) {
      return objects(spectrum, spectrum.peak(sign), sign, misfit);
    }
    boolean cells = asked == Find.CELLS || (misfit >= NET_MISFIT && enclosesCells(lines, sign));
    double clarity = lines.evidence(sign) * (asked == Find.CELLS ? misfit : fit(misfit));
    return new Reading(cells ? Find.CELLS : Find.REGIONS, sign, Double.NaN, false, clarity, false);
  }

  private static boolean enclosesCells(Spectrum.Band lines, int sign) {
    return lines.balance(sign) >= BORDER_BALANCE || lines.misfit(-sign) <= MESH_MISFIT;
  }

  private static Reading objects(Spectrum spectrum, Spectrum.Band band, int sign, double misfit) {
    return new Reading(
        sign > 0 ? Find.BRIGHT : Find.DARK,
        sign,
        spectrum.radius(band, sign),
        band.balance(sign) < MIXED_BALANCE,
        band.evidence(sign) * band.cell() * fit(misfit),
        false);
  }

  private static double fit(double misfit) {
    return Math.pow(1 - Math.min(1, misfit), FIT_POWER);
  }
}
