package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.InputException;

/**
 * How {@link BlobsOp} compares.
 *
 * @param range the range of the first comparison, in pixels
 * @param filter the gradient up to which a pixel is flat, per calibrated unit; 0 for feedback
 * @param depth the levels of sub-blobs
 * @param channel the channel from 1, or 0 for whichever changes most at each pixel
 */
public record BlobsOptions(int range, double filter, int depth, int channel) {
  public static final BlobsOptions DEFAULTS = new BlobsOptions(1, 0, 1, 0);

  /** Each level doubles the range. */
  private static final int MOST_DEPTH = 8;

  public BlobsOptions {
    InputException.requireRange("range", range, 1, GradientOptions.MOST_RANGE);
    InputException.requireRange("filter", filter, 0, Double.POSITIVE_INFINITY);
    InputException.requireRange("depth", depth, 0, MOST_DEPTH);
    InputException.requireRange("channel", channel, 0, Double.POSITIVE_INFINITY);
  }

  public BlobsOptions withRange(int other) {
    return new BlobsOptions(other, filter, depth, channel);
  }

  public BlobsOptions withFilter(double other) {
    return new BlobsOptions(range, other, depth, channel);
  }

  public BlobsOptions withDepth(int other) {
    return new BlobsOptions(range, filter, other, channel);
  }

  public BlobsOptions withChannel(int other) {
    return new BlobsOptions(range, filter, depth, other);
  }
}
