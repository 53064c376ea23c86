package fiji.plugin.gestalt.pattern;

import java.util.Arrays;

/** The detectors of alternation and of a 1/f spectrum, for evenly spaced sites. */
final class Waves {
  /** A wave must repeat so often. Fewer would take a hump or a slope for alternation. */
  private static final double LEAST_CYCLES = 2.5;

  /** A peak with this share of the variance is placed between the frequencies of the transform. */
  private static final double STRONG = 0.15;

  /** Each halving of the step in that search doubles the precision of the period. */
  private static final int HALVINGS = 4;

  /** A band counts for the slope by its frequencies, up to so many: more favours the finest. */
  private static final int FULL_BAND = 12;

  /** The lowest octave is left out: it has one or two frequencies, and any trend lands in it. */
  private static final int FIRST_BAND = 2;

  /** The mean square miss of a power law, in natural logarithms, at which its strength halves. */
  private static final double HALVING_MISS = 0.5;

  private final Sites sites;
  private final int[] padded;
  private final Fourier fourier;
  private final int[] slots;

  /** For each axis, the cell of each site along it. */
  private final int[][] indices;

  /** For each frequency its octave from 1, or 0 to leave it out; and whether it may be the peak. */
  private final int[] bands;

  private final boolean[] repeats;
  private final double[] bandCounts = new double[Integer.SIZE];
  private final double[] bandLogs = new double[Integer.SIZE];

  Waves(Sites sites) {
    this.sites = sites;
    int[] size = sites.box().size();
    padded = Arrays.stream(size).map(own -> Integer.highestOneBit(2 * own - 1)).toArray();
    fourier = new Fourier(padded);
    slots = new int[sites.count()];
    indices = new int[size.length][slots.length];
    for (int site = 0; site < slots.length; site++) {
      for (int axis = 0, rest = sites.slots()[site], stride = 1; axis < size.length; axis++) {
        indices[axis][site] = rest % size[axis];
        slots[site] += indices[axis][site] * stride;
        rest /= size[axis];
        stride *= padded[axis];
      }
    }
    bands = new int[Arrays.stream(padded).reduce(1, (a, b) -> a * b)];
    repeats = new boolean[bands.length];
    double longest = Arrays.stream(sites.box().extent()).max().orElseThrow();
    for (int slot = 1; slot < bands.length; slot++) {
      double[] perCell = frequency(slot);
      double[] cycles = new double[size.length];
      Arrays.setAll(cycles, axis -> perCell[axis] * size[axis]);
      repeats[slot] = Lattice.dot(cycles, cycles) >= LEAST_CYCLES * LEAST_CYCLES;
      double log = Math.log(longest / period(perCell)) + 1e-9;
      bands[slot] = (int) Math.max(0, Math.min(bandLogs.length - 1, 1 + log / Math.log(2)));
      bandCounts[bands[slot]]++;
      bandLogs[bands[slot]] += log;
    }
  }

  double[] power(double[] values) {
    double[] block = new double[bands.length];
    for (int site = 0; site < values.length; site++) {
      block[slots[site]] = values[site];
    }
    return fourier.toPower(block);
  }

  /** The sine wave that explains most. */
  Fit wave(double[] values, double[] power, double squares) {
    int peak = 0;
    for (int slot = 1; slot < power.length; slot++) {
      peak = repeats[slot] && (peak == 0 || power[slot] > power[peak]) ? slot : peak;
    }
    if (peak == 0 || power[peak] == 0) {
      return Fit.none(PatternType.ALTERNATING);
    }
    double[] frequency = frequency(peak);
    Fit best = fit(values, frequency, squares);
    for (int halving = 1; halving <= HALVINGS && best.finding().strength() > STRONG; halving++) {
      for (int move = 0; move < 2 * padded.length; move++) {
        double[] near = frequency.clone();
        near[move / 2] += (move % 2 - 0.5) / padded[move / 2] / (1 << (halving - 1));
        Fit other = fit(values, near, squares);
        if (other.finding().evidence() > best.finding().evidence() + 1e-9
            && Math.abs(near[move / 2]) <= 0.5) {
          best = other;
          frequency = near;
        }
      }
    }
    return best;
  }

  /** Strong where the power falls at least as 1/f, and along a straight line on log scales. */
  Finding fractal(double[] power) {
    double[] sums = new double[bandCounts.length];
    for (int slot = 1; slot < power.length; slot++) {
      sums[bands[slot]] += power[slot];
    }
    double[] moments = new double[6];
    for (int band = FIRST_BAND; band < sums.length; band++) {
      if (bandCounts[band] > 0) {
        double weight = Math.min(FULL_BAND, bandCounts[band]);
        double x = bandLogs[band] / bandCounts[band];
        double y = Math.log(sums[band] / bandCounts[band]);
        double[] terms = {1, x, y, x * x, x * y, y * y};
        Arrays.setAll(moments, i -> moments[i] + weight * terms[i]);
      }
    }
    double xx = moments[3] - moments[1] * moments[1] / moments[0];
    double xy = moments[4] - moments[1] * moments[2] / moments[0];
    double yy = moments[5] - moments[2] * moments[2] / moments[0];
    double slope = xy / xx;
    double miss = (yy - slope * xy) / moments[0];
    return Finding.of(PatternType.FRACTAL, Math.min(1, -slope) * Math.pow(0.5, miss / HALVING_MISS))
        .withSlope(slope)
        .withDetail(slope < -1.5 ? "Brownian" : slope < -0.5 ? "1/f" : slope < 0.5 ? "white" : "");
  }

  /** By least squares, which holds for sites in a region of any shape. */
  private Fit fit(double[] values, double[] frequency, double squares) {
    double[] cosines = new double[values.length];
    double[] sines = new double[values.length];
    Arrays.fill(cosines, 1);
    for (int axis = 0; axis < frequency.length; axis++) {
      turn(cosines, sines, indices[axis], frequency[axis], padded[axis]);
    }
    double cc = Lattice.dot(cosines, cosines) + 1e-9;
    double ss = values.length - cc + 2e-9;
    double cs = Lattice.dot(cosines, sines);
    double onCosine = Lattice.dot(cosines, values);
    double onSine = Lattice.dot(sines, values);
    // At a period of two cells the sine is 0 everywhere.
    boolean flat = cc * ss - cs * cs < 1e-6 * cc * cc;
    double b = flat ? 0 : (onSine * cc - onCosine * cs) / (cc * ss - cs * cs);
    double a = (onCosine - b * cs) / cc;
    double[] direction = new double[frequency.length];
    double period = period(frequency);
    double sign = Arrays.stream(frequency).filter(part -> part != 0).findFirst().orElse(1);
    Arrays.setAll(
        direction, axis -> Math.signum(sign) * period * frequency[axis] / sites.box().step(axis));
    return new Fit(
        Finding.of(PatternType.ALTERNATING, (a * onCosine + b * onSine) / squares)
            .withPeriod(period)
            .along(direction),
        site -> a * cosines[site] + b * sines[site]);
  }

  /** Adds each site's phase along one axis. */
  private static void turn(double[] cosines, double[] sines, int[] at, double perCell, int cells) {
    double[] real = new double[cells];
    double[] imaginary = new double[cells];
    double cosine = Math.cos(2 * Math.PI * perCell);
    double sine = Math.sin(2 * Math.PI * perCell);
    real[0] = 1;
    for (int i = 1; i < cells; i++) {
      real[i] = real[i - 1] * cosine - imaginary[i - 1] * sine;
      imaginary[i] = real[i - 1] * sine + imaginary[i - 1] * cosine;
    }
    for (int site = 0; site < at.length; site++) {
      double before = cosines[site];
      cosines[site] = before * real[at[site]] - sines[site] * imaginary[at[site]];
      sines[site] = before * imaginary[at[site]] + sines[site] * real[at[site]];
    }
  }

  /** In cycles per cell along each axis. */
  private double[] frequency(int slot) {
    double[] frequency = new double[padded.length];
    for (int axis = 0, rest = slot; axis < padded.length; rest /= padded[axis++]) {
      double share = (double) (rest % padded[axis]) / padded[axis];
      frequency[axis] = share > 0.5 ? share - 1 : share;
    }
    return frequency;
  }

  private double period(double[] frequency) {
    double square = 0;
    for (int axis = 0; axis < frequency.length; axis++) {
      square += Math.pow(frequency[axis] / sites.box().step(axis), 2);
    }
    return 1 / Math.sqrt(square);
  }
}
