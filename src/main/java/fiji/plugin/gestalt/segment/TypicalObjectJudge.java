package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.hierarchy.Factor;
import fiji.plugin.gestalt.hierarchy.FactorRecorder;

/**
 * Keeps the nodes that rise above the noise and are enough like the typical object.
 *
 * @param onlyTypical whether the user showed what is wanted, so that no node is kept for its looks
 *     alone
 */
record TypicalObjectJudge(Prominence prominence, TypicalObject typical, boolean onlyTypical)
    implements Judge {
  /** What every node starts with. */
  private static final double BIAS = 4.56;

  /** The same where the user showed examples, and expects their like. */
  private static final double SHOWN_BIAS = 3.5;

  /** How much a node loses by being smaller than a typical object; a weight on the logarithm. */
  private static final double SIZE = 1.3;

  /** The same for being larger. */
  private static final double OVERSIZE = 0.3;

  /** The same for being dimmer. */
  private static final double HEIGHT = 1.8;

  /** Below this share of the typical height, dimmer counts no further. */
  private static final double DIM = 0.05;

  /** The same for an outline softer than the typical one. */
  private static final double SOFTNESS = 3;

  /** The same for being less like an ellipse than is usual. */
  private static final double SHAPE = 1.6;

  private static final double USUAL_MISFIT = 0.02;

  /** The usual misfit in a volume, whose few slices make steps. */
  private static final double VOLUME_MISFIT = 0.04;

  /** How much it loses by a surround as high as itself, as haze has. */
  private static final double SURROUND = 1.8;

  /** How much it loses by being walled in by others, as a piece of haze is. */
  private static final double ENCLOSURE = 1;

  /** What it gains at the image's border, which cuts objects small and out of shape. */
  private static final double BORDER = 2.3;

  /** A node needs no likeness to others if it has this many pixels... */
  private static final double PLAIN_PIXELS = 30;

  /** ...stands this many deviations of the noise above its surround... */
  private static final double PLAIN_CLARITY = 3.5;

  /** ...or this many if it is dim, since a quiet background has its own small bumps... */
  private static final double DIM_CLARITY = 9;

  /** ...falls by this share of its height in a pixel, and has at most this misfit. */
  private static final double PLAIN_SHARPNESS = 0.12;

  private static final double PLAIN_MISFIT = 0.04;

  @Override
  public double margin(int node, FactorRecorder recorder) {
    if (!prominence.aboveNoise(node)) {
      return recorder.weigh("Noise", prominence.clarity(node), Double.NEGATIVE_INFINITY);
    }
    Sums sums = prominence.sums();
    double size = sums.size(node) / typical.size(sums.grid());
    double height = prominence.height(node) / typical.height();
    double sharpness = prominence.sharpness(node) / typical.sharpness();
    double misfit = prominence.misfit(node);
    double surround = prominence.surround(node);
    double enclosure = prominence.enclosure(node);
    int border = sums.touchesBorder(node, 2) ? 1 : 0;
    double evidence =
        recorder.weigh(Factor.PRIOR, 1, onlyTypical ? SHOWN_BIAS : BIAS)
            + recorder.power("Size", size, size < 1 ? SIZE : -OVERSIZE)
            + recorder.weigh("Height", height, HEIGHT * Math.log(Math.min(1, DIM + height)))
            + recorder.power("Sharpness", sharpness, sharpness < 1 ? SOFTNESS : 0)
            + recorder.power(
                "Shape", misfit / (sums.grid().depth() > 1 ? VOLUME_MISFIT : USUAL_MISFIT), -SHAPE)
            + recorder.weigh("Surround", surround, -SURROUND * surround)
            + recorder.weigh("Enclosure", enclosure, -ENCLOSURE * enclosure)
            + recorder.weigh("Border", border, BORDER * border);
    boolean plain =
        !onlyTypical
            && sums.size(node) >= PLAIN_PIXELS
            && prominence.clarity(node) > (height > DIM ? PLAIN_CLARITY : DIM_CLARITY)
            && prominence.sharpness(node) >= PLAIN_SHARPNESS
            && misfit <= PLAIN_MISFIT;
    return evidence + recorder.weigh("Plain", plain ? 1 : 0, plain ? Math.max(0, 1 - evidence) : 0);
  }
}
