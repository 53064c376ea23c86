package fiji.plugin.gestalt.pattern;

import fiji.plugin.gestalt.Internal;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Pixels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs the detectors on values at sites, and sets them against the same values shuffled. */
public final class Signal {
  /** With fewer values, no pattern can be told from chance. */
  public static final int FEWEST = 8;

  /** A region is averaged down to so many pixels. More keep finer patterns, and take longer. */
  public static final int MOST_PIXELS = 1 << 16;

  /** Templates are fitted on so many cells. More place an edge finer, and take longer. */
  private static final int CELLS = 1024;

  /** A second template that explains this share of the variance makes a signal compound. */
  private static final double SECOND = 0.1;

  /** Taking a template out of a true fractal lowers its strength by up to about this factor. */
  private static final double LEFT = 1.4;

  /** Neighbours are alike beyond chance from so many deviations on. Less smooths true noise. */
  private static final double SURELY = 3;

  /** Trials are no smoother than this, or they would be slopes and edges themselves. */
  private static final double SMOOTHEST = 0.95;

  /** These are set against the plain shuffle: they are what smoothing it would add. */
  private static final Set<PatternType> OF_SHUFFLE =
      Set.of(
          PatternType.UNIFORM,
          PatternType.CONTRAST,
          PatternType.SMOOTH,
          PatternType.ROUGH,
          PatternType.FRACTAL,
          PatternType.UNUSUAL,
          PatternType.REGULAR,
          PatternType.CLUSTERED,
          PatternType.PROPORTION);

  private final Sites sites;
  private final double[] values;
  private final double mean;
  private final double squares;
  private final Cells cells;
  private final Trends trends;
  private final Discontinuities discontinuities;
  private final Mirrors mirrors;
  private final Levels levels;
  private final @Nullable Waves waves;
  private final @Nullable Rhythm rhythm;

  private Signal(Sites sites, double[] given) {

    this.sites = sites;
    values = Fit.centred(given);
    mean = given[0] - values[0];
    squares = Lattice.dot(values, values);
    cells = Cells.of(sites, CELLS);
    trends = new Trends(cells);
    discontinuities = new Discontinuities(cells);
    mirrors = new Mirrors(cells);
    levels = new Levels(sites, given);
    waves = sites.isEven() ? new Waves(sites) : null;
    rhythm = sites.places().length == 1 ? new Rhythm(sites, values) : null;
  }

  /** Finite values at rising distances. */
  public static Signal ofProfile(double[] distances, double[] values) {
    requireEnough(values.length, "profile", "values");
    return new Signal(Sites.along(distances), values);
  }

  /** Finite values of objects, whose places have a column for each axis. */
  public static Signal ofObjects(double[][] places, double[] values) {
    requireEnough(values.length, "image", "objects with a value");
    return new Signal(Sites.scattered(places), values);
  }

  /** The pixels in a region, less the gaps. */
  @Internal
  public static Signal ofRegion(Pixels pixels, Labels region) {
    Area area = new Area(region);
    Lattice lattice = area.box().coarser(MOST_PIXELS);
    double[] means = area.means(region.masking(pixels), lattice);
    int[] filled =
        IntStream.range(0, means.length).filter(i -> Double.isFinite(means[i])).toArray();
    requireEnough(filled.length, "region", "pixels with a value");
    return new Signal(
        Sites.of(lattice, filled), Arrays.stream(filled).mapToDouble(i -> means[i]).toArray());
  }

  static void requireEnough(int count, String whole, String parts) {
    if (count < FEWEST) {
      throw new InputException(
          String.format("The %s has %d %s, and a pattern needs %d.", whole, count, parts, FEWEST));
    }
  }

  public Report test(Chance chance) {
    double[] along = Arrays.stream(cells.centres()).mapToDouble(centre -> centre[0]).toArray();
    double smoothness = smoothness();
    return chance.test(
        detect(values, values), random -> trial(random, smoothness), "Position", "Value", along);
  }

  /** Without trials. */
  public List<Finding> findings() {
    return detect(values, values).findings();
  }

  /** Shuffling keeps an outlier, so that alone is set against normal noise. */
  private Detections trial(SplittableRandom random, double smoothness) {
    int[] order = Chance.order(values.length, random);
    double[] shuffled = new double[order.length];
    double[] normal = new double[order.length];
    Arrays.setAll(shuffled, site -> values[order[site]]);
    Arrays.setAll(normal, site -> random.nextGaussian());
    Detections plain = detect(shuffled, Fit.centred(normal));
    if (smoothness == 0) {
      return plain;
    }
    List<Finding> findings = detect(smoothed(shuffled, smoothness), normal).findings();
    return new Detections(
        IntStream.range(0, findings.size())
            .mapToObj(
                i ->
                    (OF_SHUFFLE.contains(findings.get(i).type()) ? plain.findings() : findings)
                        .get(i))
            .toList(),
        plain.curve());
  }

  /**
   * The correlation of neighbours once the best template is taken out, or 0 if it could be chance.
   * Any blurred picture has some, and beside a plain shuffle every template would fit it too well.
   */
  private double smoothness() {
    if (waves == null) {
      return 0;
    }
    double[] rest = Fit.best(fits(values, waves.power(values))).rest(values);
    double left = Lattice.dot(rest, rest);
    double correlation = left > 1e-9 * squares ? 1 - levels.roughness(rest, left) : 0;
    return correlation > SURELY / Math.sqrt(sites.pairs().length / 2.0)
        ? Math.min(SMOOTHEST, correlation)
        : 0;
  }

  /** Each value takes after the one before it along every axis, which is the order of the pairs. */
  private double[] smoothed(double[] shuffled, double correlation) {
    int[] pairs = sites.pairs();
    double own = Math.sqrt(1 - correlation * correlation);
    for (int i = 0; i < pairs.length; i += 2) {
      shuffled[pairs[i + 1]] = own * shuffled[pairs[i + 1]] + correlation * shuffled[pairs[i]];
    }
    double[] centred = Fit.centred(shuffled);
    double gain = Math.sqrt(squares / Lattice.dot(centred, centred));
    return Arrays.stream(centred).map(value -> gain * value).toArray();
  }

  private Detections detect(double[] seen, double[] forOutliers) {
    double[] power = waves == null ? new double[0] : waves.power(seen);
    List<Fit> fits = fits(seen, power);
    Fit first = Fit.best(fits);
    double[] rest = first.rest(seen);
    double[] restPower = waves == null ? power : waves.power(rest);
    List<Finding> findings = new ArrayList<>(fits.stream().map(Fit::finding).toList());
    findings.add(compound(first.finding(), Fit.best(fits(rest, restPower)).finding()));
    findings.addAll(levels.find(seen, squares));
    findings.add(levels.unusual(forOutliers));
    findings.add(mirrors.find(cells.sums(seen)));
    if (waves != null) {
      // One edge or slope has a falling spectrum too, but none is left once it is taken out.
      Finding whole = waves.fractal(power);
      double left = first.finding().strength() > 0.99 ? 0 : waves.fractal(restPower).evidence();
      findings.add(
          Finding.of(
                  PatternType.FRACTAL,
                  levels.evenness(seen) * Math.min(whole.evidence(), LEFT * left))
              .withSlope(whole.slope())
              .withDetail(whole.detail()));
    }
    if (rhythm == null) {
      return new Detections(findings, new double[0]);
    }
    findings.addAll(rhythm.find(seen));
    return new Detections(
        findings, Arrays.stream(cells.means(seen)).map(own -> own + mean).toArray());
  }

  private List<Fit> fits(double[] seen, double[] power) {
    double[] sums = cells.sums(seen);
    List<Fit> fits = new ArrayList<>(trends.fit(sums, squares));
    fits.addAll(discontinuities.fit(sums, squares));
    if (waves != null) {
      fits.add(waves.wave(seen, power, squares));
    }
    return fits;
  }

  /** Strongest where two templates explain half each. */
  private static Finding compound(Finding first, Finding second) {
    String detail =
        second.strength() >= SECOND
            ? first.type().key() + " and " + second.type().key()
            : first.strength() >= 0.5 ? "simple: " + first.type().key() : "";
    return Finding.of(PatternType.COMPOUND, 2 * Math.min(first.strength(), second.strength()))
        .withDetail(detail);
  }
}
