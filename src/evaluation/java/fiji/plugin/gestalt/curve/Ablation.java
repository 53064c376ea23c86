package fiji.plugin.gestalt.curve;

import fiji.plugin.gestalt.geometry.Polyline;
import java.util.Random;

/**
 * What some rules find of wavy fibres.
 *
 * @param found the share of the fibres' length that has a curve within 2 pixels
 * @param curves the number of curves for each fibre
 * @param excess the length of curve off the fibres or traced twice, as a share of theirs
 */
record Ablation(double found, double curves, double excess) {
  /** The fibres, each 3 pixels wide, in noise of spread 10. */
  enum Fibres {
    CLEAR(50, 0),
    FAINT(13, 0),
    /** With a gap of 14 pixels in every 34. */
    BROKEN(25, 14);

    private final double contrast;
    private final int gap;

    Fibres(double contrast, int gap) {
      this.contrast = contrast;
      this.gap = gap;
    }
  }

  private static final int SIDE = 256;
  private static final int ROWS = 4;
  private static final int DASH = 34;
  private static final double APART = (double) SIDE / ROWS;

  static Ablation of(Fibres fibres, Rules rules, int images) {
    double covered = 0;
    double traced = 0;
    double curves = 0;
    for (int seed = 0; seed < images; seed++) {
      double phase = 100 * new Random(seed).nextGaussian();
      Sketch sketch =
          Sketch.blank(SIDE)
              .fill(
                  (x, y) -> x % DASH < DASH - fibres.gap ? aside(x, y, phase) - 1.5 : 1,
                  fibres.contrast);
      boolean[] seen = new boolean[ROWS * SIDE];
      for (Curve curve :
          sketch.noisy(10, seed).trace(Feature.BRIGHT, rules).planes().get(0).curves()) {
        curves++;
        // Lengths are counted along x, in which the fibres run from side to side.
        Polyline line = curve.line().resampled(0.25f);
        for (int i = 1; i < line.size(); i++) {
          traced += Math.abs(line.x(i) - line.x(i - 1));
          int place = (int) (line.y(i) / APART) * SIDE + (int) line.x(i);
          if (aside(line.x(i), line.y(i), phase) <= 2 && !seen[place]) {
            seen[place] = true;
            covered++;
          }
        }
      }
    }
    double length = (double) images * ROWS * SIDE;
    return new Ablation(
        covered / length, curves / images / ROWS, Math.max(0, traced - covered) / length);
  }

  private static double aside(double x, double y, double phase) {
    return Math.abs(y % APART - APART / 2 - 12 * Math.sin(x / 30 + phase + Math.floor(y / APART)));
  }
}
