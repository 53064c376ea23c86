package fiji.plugin.gestalt.evaluation;

import java.util.stream.IntStream;

/**
 * Found curves against true ones, both thinned, in pixels.
 *
 * @param right the found ones that lie near a true one
 * @param seen the true ones that lie near a found one
 */
public record CentreLineScore(long right, long found, long seen, long truth) {
  /** In pixels. */
  private static final int TOLERANCE = 2;

  /** Any label but 0 is on a curve. */
  public static CentreLineScore of(LabelMap truth, LabelMap found) {
    truth.requireSize(found);
    LabelMap trueLines = Thinning.of(truth);
    LabelMap lines = Thinning.of(found);
    return new CentreLineScore(
        near(lines, trueLines),
        near(lines, lines),
        near(trueLines, lines),
        near(trueLines, trueLines));
  }

  public CentreLineScore plus(CentreLineScore other) {
    return new CentreLineScore(
        right + other.right, found + other.found, seen + other.seen, truth + other.truth);
  }

  public double precision() {
    return (double) right / Math.max(1, found);
  }

  public double recall() {
    return (double) seen / Math.max(1, truth);
  }

  public double f() {
    return right + seen == 0 ? 0 : 2 * precision() * recall() / (precision() + recall());
  }

  private static long near(LabelMap pixels, LabelMap others) {
    return IntStream.range(0, pixels.labels().length)
        .filter(
            i -> pixels.labels()[i] != 0 && isNear(others, i % pixels.width(), i / pixels.width()))
        .count();
  }

  private static boolean isNear(LabelMap others, int x, int y) {
    for (int dy = -TOLERANCE; dy <= TOLERANCE; dy++) {
      for (int dx = -TOLERANCE; dx <= TOLERANCE; dx++) {
        if (dx * dx + dy * dy <= TOLERANCE * TOLERANCE && others.at(x + dx, y + dy) != 0) {
          return true;
        }
      }
    }
    return false;
  }
}
