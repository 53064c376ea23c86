package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.blob.Components;
import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.image.Digitized;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Gaps;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Neighbourhood;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.image.Resampling;
import fiji.plugin.gestalt.image.RowJoin;
import fiji.plugin.gestalt.image.Workers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Pixels compared with their surround at ranges that double. A step has a bright side and a dark
 * side that cancel, and so has noise, so what is left at each range comes from things of that size.
 */
final class Spectrum {
  /** The surround's standard deviation, in cells of its level. */
  private static final double SURROUND = 1.6;

  /** The radius of the disc that a band answers most, in cells of its level. */
  private static final double RADIUS_PER_CELL = 3.1;

  /** Misses under this many standard deviations of the noise do not count. */
  private static final double NOISE_MARGIN = 3;

  /** Far above what noise alone adds to a band, in cubes of that margin. */
  private static final double NOISE_TAILS = 0.003;

  /** How much the other sign counts against a band: all of it would cancel a confluent field. */
  private static final double OPPOSITION = 0.8;

  /** Above 0, small things win over the clumps and the uneven light that they lie in. */
  private static final double SMALL_BIAS = 1.0;

  /** The miss above which a cell joins a blob, as a share of the band's root mean square. */
  private static final double BLOB_FILTER = 0.5;

  /**
   * A band needs this many cells for its statistics to mean something, and an image this many
   * bands.
   */
  private static final int LEAST_TELLING_CELLS = 900;

  private static final int LEAST_TELLING_BANDS = 3;

  /**
   * How far kurtosis, and twice the skew, may lie from a Gaussian's: always, and per root of the
   * cells.
   */
  private static final double GAUSSIAN_SLACK = 0.1;

  private static final double GAUSSIAN_SLACK_PER_ERROR = 24;

  /**
   * No miss of noise is larger than this, so that one faint object makes an image more than noise.
   */
  private static final double MOST_DEVIATIONS = 6;

  /** A level needs this many cells along its longest side. */
  private static final int LEAST_CELLS = 8;

  /**
   * One range.
   *
   * @param miss each cell less its surround
   * @param floor the miss that noise reaches
   * @param bright the sum of the cubes of the positive misses, per pixel
   * @param dark the same for the negative ones
   */
  record Band(double cell, Field miss, double floor, double bright, double dark) {
    /** Whether there is more here than the tails of the noise. */
    boolean hasStructure() {
      return bright + dark > NOISE_TAILS * floor * floor * floor;
    }

    double radius() {
      return RADIUS_PER_CELL * cell;
    }

    /** From 1 where only one sign stands out to -1 where only the other does. */
    double balance(int sign) {
      return sign * (bright - dark) / (bright + dark + Double.MIN_NORMAL);
    }

    /**
     * How unlike ellipses the blobs of one sign are, weighted by their misses: near 0 for separate
     * objects and over a half for a net of lines.
     */
    double misfit(int sign) {
      Field squares = Field.copyOf(miss.with(miss, RowJoin.TIMES));
      float filter = (float) (BLOB_FILTER * Math.sqrt(squares.mean()));
      Labels blobs =
          Components.of(Labels.positive(miss.scaled(sign, -filter)), Components.NO_CORNERS);
      Sums sums = Sums.of(blobs);
      double[] energies = blobs.sums(squares);
      double total = Double.MIN_NORMAL;
      double misfit = 0;
      for (int blob = 1; blob <= blobs.count(); blob++) {
        double weight = energies[blob] * Math.sqrt(energies[blob] / sums.size(blob));
        total += weight;
        misfit += weight * sums.misfit(blob, 0);
      }
      // A clump falls short of its ellipsoid along each dimension.
      return misfit / total * 2 / miss.grid().dimensions();
    }

    /** The evidence for bright things (sign 1) or dark things (sign -1) of this size. */
    double evidence(int sign) {
      double balance = sign > 0 ? bright - OPPOSITION * dark : dark - OPPOSITION * bright;
      return Math.max(0, balance) / Math.pow(cell, SMALL_BIAS);
    }
  }

  private final List<Band> bands = new ArrayList<>();

  Spectrum(Digitized image) {
    Grid grid = image.grid();
    Field level = image.field();
    Pixels weight = Gaps.presence(image.present().masking(level));
    boolean whole = !image.hasGaps();
    double noise = image.noise().spread();
    int longest = Math.max(grid.width(), grid.height());
    for (double cell = 1; cell == 1 || longest / cell >= LEAST_CELLS; cell *= 2) {
      Field surround = Field.copyOf(Neighbourhood.gaussian(level, SURROUND * cell));
      Grid next = Resampling.coarser(level.grid(), 2 * cell);
      Field nextLevel = Resampling.shrink(surround, next);
      surround.set(level.with(surround, RowJoin.MINUS));
      if (!whole) {
        surround.set(surround.with(weight, RowJoin.TIMES));
        weight = Resampling.shrink(weight, next);
      }
      bands.add(band(cell, surround, (float) (NOISE_MARGIN * noise)));
      noise = image.noise().spread() * Neighbourhood.noiseGain(grid, SURROUND * cell);
      level = nextLevel;
    }
  }

  private static Band band(double cell, Field miss, float floor) {
    Grid grid = miss.grid();
    double bright = 0;
    double dark = 0;
    for (double[] cubes : Workers.mapRows(grid, (from, to) -> cubes(miss, from, to, floor))) {
      bright += cubes[0];
      dark += cubes[1];
    }
    return new Band(cell, miss, floor, bright / grid.size(), dark / grid.size());
  }

  /** The sums for the bright and for the dark side. */
  private static double[] cubes(Field miss, int fromRow, int toRow, float floor) {
    float[] row = new float[miss.grid().width()];
    float[] bright = new float[row.length];
    float[] dark = new float[row.length];
    Pixels.RowReader reader = miss.reader();
    for (int y = fromRow; y < toRow; y++) {
      reader.read(y, row);
      addCubes(row, 1, floor, bright);
      addCubes(row, -1, floor, dark);
    }
    return new double[] {total(bright), total(dark)};
  }

  private static void addCubes(float[] row, float sign, float floor, float[] sums) {
    for (int x = 0; x < row.length; x++) {
      float excess = Math.max(0, sign * row[x] - floor);
      sums[x] += excess * excess * excess;
    }
  }

  private static double total(float[] sums) {
    double total = 0;
    for (float sum : sums) {
      total += sum;
    }
    return total;
  }

  /** All bands but the finest, which is too ragged for its blobs to have a form. */
  List<Band> formed() {
    return bands.subList(Math.min(1, bands.size() - 1), bands.size());
  }

  /** The peak, or the next band if the peak is the finest. */
  Band formedPeak(int sign) {
    Band peak = peak(sign);
    return formed().contains(peak) ? peak : formed().get(0);
  }

  /** Whether every band that is large enough to tell has the statistics of Gaussian noise. */
  boolean isNoise() {
    List<Band> telling =
        bands.stream().filter(band -> band.miss().grid().size() >= LEAST_TELLING_CELLS).toList();
    // The coarsest go first, since they are the cheapest to rule out.
    return telling.size() >= LEAST_TELLING_BANDS
        && IntStream.range(0, telling.size())
            .allMatch(i -> isGaussian(telling.get(telling.size() - 1 - i).miss()));
  }

  private static boolean isGaussian(Field miss) {
    double second = 0;
    double third = 0;
    double fourth = 0;
    double largest = 0;
    for (float value : miss.values()) {
      double square = (double) value * value;
      second += square;
      third += square * value;
      fourth += square * square;
      largest = Math.max(largest, square);
    }
    int count = miss.values().length;
    double variance = second / count;
    double slack = GAUSSIAN_SLACK + GAUSSIAN_SLACK_PER_ERROR / Math.sqrt(count);
    return Math.abs(third / count) < slack / 2 * variance * Math.sqrt(variance)
        && Math.abs(fourth / count / (variance * variance) - 3) < slack
        && largest < MOST_DEVIATIONS * MOST_DEVIATIONS * variance;
  }

  /** The band with the most evidence for a sign. */
  Band peak(int sign) {
    return Collections.max(bands, Comparator.comparingDouble(band -> band.evidence(sign)));
  }

  /** The radius of the things of a sign, from a band and those beside it. */
  double radius(Band at, int sign) {
    int peak = bands.indexOf(at);
    double weights = 0;
    double logs = 0;
    for (Band band : bands.subList(Math.max(0, peak - 1), Math.min(bands.size(), peak + 2))) {
      double weight = band.evidence(sign) + Double.MIN_NORMAL;
      weights += weight;
      logs += weight * Math.log(band.radius());
    }
    return Math.exp(logs / weights);
  }
}
