package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.segment.Find;

/**
 * What {@link SegmentOp} looks for and keeps.
 *
 * @param detail 0 for the cut that fits best; each step up halves the link filter and splits more
 * @param minSize the least area, or volume in a stack, in calibrated units; inclusive
 * @param maxSize the greatest
 * @param excludeEdges whether to drop objects at the border of the image or selection
 * @param channel the channel from 1, or 0 to let Gestalt choose
 */
public record SegmentOptions(
    Find find, double detail, double minSize, double maxSize, boolean excludeEdges, int channel) {
  public static final SegmentOptions DEFAULTS =
      new SegmentOptions(Find.AUTO, 0, 0, Double.POSITIVE_INFINITY, false, 0);

  private static final int MOST_DETAIL = 20;

  public SegmentOptions {
    InputException.requireRange("detail", detail, -MOST_DETAIL, MOST_DETAIL);
    InputException.requireRange("min_size", minSize, 0, Double.POSITIVE_INFINITY);
    InputException.requireRange("max_size", maxSize, minSize, Double.POSITIVE_INFINITY);
    InputException.requireRange("channel", channel, 0, Double.POSITIVE_INFINITY);
  }

  public SegmentOptions withFind(Find other) {
    return new SegmentOptions(other, detail, minSize, maxSize, excludeEdges, channel);
  }
}
