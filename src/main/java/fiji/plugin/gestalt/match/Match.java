package fiji.plugin.gestalt.match;

/** Match between magnitudes and between histograms. */
public final class Match {
  private Match() {}

  /** By division: the smaller magnitude over the larger, from 0 to 1. Two zeros match fully. */
  public static double ofRatio(double a, double b) {
    return a == b ? 1 : Math.min(a, b) / Math.max(a, b);
  }

  /** By logarithm, from 0 to 1: more lenient than by division, for sums that span decades. */
  public static double ofLogarithms(double a, double b) {
    return a == b ? 1 : 1 / (1 + Math.abs(Math.log(a / b)));
  }

  /**
   * The sum of minima of two histograms that each sum to 1 and lie in one array.
   *
   * @param length the number of bins, a multiple of 4
   */
  public static float ofHistograms(float[] bins, int first, int second, int length) {
    // min(a, b) = (a + b - |a - b|) / 2, and four sums keep the additions from waiting in line.
    float miss0 = 0;
    float miss1 = 0;
    float miss2 = 0;
    float miss3 = 0;
    for (int i = 0; i < length; i += 4) {
      miss0 += Math.abs(bins[first + i] - bins[second + i]);
      miss1 += Math.abs(bins[first + i + 1] - bins[second + i + 1]);
      miss2 += Math.abs(bins[first + i + 2] - bins[second + i + 2]);
      miss3 += Math.abs(bins[first + i + 3] - bins[second + i + 3]);
    }
    return 1 - (miss0 + miss1 + miss2 + miss3) / 2;
  }
}
