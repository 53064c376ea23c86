package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.InputException;

/**
 * What {@link GradientOp} computes.
 *
 * @param range the distance from a pixel to each of the two that are compared, in pixels
 * @param channel the channel from 1, or 0 for each
 */
public record GradientOptions(Output output, int range, int channel) {
  public static final GradientOptions DEFAULTS = new GradientOptions(Output.ALL, 1, 0);

  /** The longest range; it is far beyond any that finds an edge. */
  public static final int MOST_RANGE = 1000;

  /** An output of the gradient. */
  public enum Output {
    /** All the others that the image has. */
    ALL,
    MAGNITUDE,
    DX,
    DY,
    /** Stacks only. */
    DZ,
    ANGLE,
    /** Stacks only. */
    ELEVATION,
    /** The magnitude less the filter: above 0 on edges. */
    DEVIATION
  }

  public GradientOptions {
    InputException.requireRange("range", range, 1, MOST_RANGE);
    InputException.requireRange("channel", channel, 0, Double.POSITIVE_INFINITY);
  }

  public GradientOptions withOutput(Output other) {
    return new GradientOptions(other, range, channel);
  }

  public GradientOptions withRange(int other) {
    return new GradientOptions(output, other, channel);
  }

  public GradientOptions withChannel(int other) {
    return new GradientOptions(output, range, other);
  }
}
