package fiji.plugin.gestalt.graph;

/**
 * The thinnest place between two centroids.
 *
 * @param cut where it lies, from 0 at one centroid to 1 at the other
 * @param depth in standard errors below the lower of the peaks beside it; 0 for no valley
 */
record Valley(double cut, double depth) {
  static final Valley NONE = new Valley(0, 0);

  /** The bins from one centroid to the other. As many lie beyond each. */
  private static final int BINS = 40;

  /** The bins to either side that are counted together. More steadies counts and fills valleys. */
  private static final int REACH = 7;

  /** Shallower valleys occur by chance. */
  private static final double LEAST_DEPTH = 3;

  /** Centroids within one broad kind are fewer standard deviations apart than this. */
  private static final double WIDE = 4.5;

  private static final double LEAST_DEPTH_IF_WIDE = 2.3;

  /** A few objects are a kind if they all sit at their centroid, and are at least so many. */
  private static final int LEAST_OBJECTS = 3;

  /** Takes the share of the lower peak that a valley may reach. */
  static Valley of(Centroids line, double mostFilled) {
    int[] counts = new int[3 * BINS];
    double[] smooth = new double[counts.length];
    int astray = 0;
    for (double place : line.places()) {
      int bin = (int) Math.floor((place + 1) * BINS);
      for (int i = Math.max(0, bin - REACH); i <= Math.min(counts.length - 1, bin + REACH); i++) {
        counts[i]++;
        smooth[i] += REACH + 1 - Math.abs(i - bin);
      }
      astray += Math.min(Math.abs(place), Math.abs(place - 1)) * BINS > REACH / 2.0 ? 1 : 0;
    }
    int floor = BINS + BINS / 2;
    for (int away = 1; away < BINS / 2; away++) {
      for (int bin : new int[] {BINS + BINS / 2 - away, BINS + BINS / 2 + away}) {
        floor = depth(counts, bin, mostFilled) > 0 && smooth[bin] < smooth[floor] ? bin : floor;
      }
    }
    int peak = lowerPeak(counts, floor);
    double depth = depth(counts, floor, mostFilled);
    boolean parts =
        depth >= (line.separation() > WIDE ? LEAST_DEPTH_IF_WIDE : LEAST_DEPTH)
            || (astray == 0 && peak >= LEAST_OBJECTS);
    return parts ? new Valley((floor + 0.5) / BINS - 1, depth) : NONE;
  }

  private static double depth(int[] counts, int bin, double mostFilled) {
    int peak = lowerPeak(counts, bin);
    return counts[bin] < mostFilled * peak
        ? (peak - counts[bin]) / Math.sqrt(peak + counts[bin])
        : 0;
  }

  private static int lowerPeak(int[] counts, int bin) {
    int[] peaks = new int[2];
    for (int i = 0; i < counts.length; i++) {
      peaks[i < bin ? 0 : 1] = Math.max(peaks[i < bin ? 0 : 1], counts[i]);
    }
    return Math.min(peaks[0], peaks[1]);
  }
}
