package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.segment.Filters;
import fiji.plugin.gestalt.segment.Find;
import fiji.plugin.gestalt.segment.FrameTrees;
import fiji.plugin.gestalt.segment.NumberedCut;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What {@link SegmentOp} looks for and keeps.
 *
 * @param detail 0 for the cut that fits best; each step up halves the link filter and splits more
 * @param minSize the least area, or volume in a stack, in calibrated units; inclusive
 * @param maxSize the greatest
 * @param excludeEdges whether to drop objects at the border of the image or selection
 * @param channel the channel from 1, or 0 to let Gestalt choose
 * @param filters frozen filters for every frame, or null to choose them for each
 * @param reasons whether to make the table of reasons
 */
public record SegmentOptions(
    Find find,
    double detail,
    double minSize,
    double maxSize,
    boolean excludeEdges,
    int channel,
    @Nullable Filters filters,
    boolean reasons)
    implements Serializable {
  public static final SegmentOptions DEFAULTS =
      new SegmentOptions(Find.AUTO, 0, 0, Double.POSITIVE_INFINITY, false, 0);

  private static final int MOST_DETAIL = 20;

  public SegmentOptions {
    InputException.requireRange("detail", detail, -MOST_DETAIL, MOST_DETAIL);
    InputException.requireRange("min_size", minSize, 0, Double.POSITIVE_INFINITY);
    InputException.requireRange("max_size", maxSize, minSize, Double.POSITIVE_INFINITY);
    InputException.requireRange("channel", channel, 0, Double.POSITIVE_INFINITY);
    if (filters != null && find != Find.AUTO && find != filters.find()) {
      throw new InputException(
          "find=" + find.key() + ", but the filters are for " + filters.find().key() + ".");
    }
    if (filters != null && channel != 0 && channel != filters.channel()) {
      throw new InputException(
          "channel=" + channel + ", but the filters are for channel " + filters.channel() + ".");
    }
  }

  /** With filters that are chosen for each frame, and no table of reasons. */
  public SegmentOptions(
      Find find, double detail, double minSize, double maxSize, boolean excludeEdges, int channel) {
    this(find, detail, minSize, maxSize, excludeEdges, channel, null, false);
  }

  public SegmentOptions withFind(Find other) {
    return new SegmentOptions(
        other, detail, minSize, maxSize, excludeEdges, channel, filters, reasons);
  }

  public SegmentOptions withFilters(@Nullable Filters frozen) {
    return new SegmentOptions(
        find, detail, minSize, maxSize, excludeEdges, channel, frozen, reasons);
  }

  public SegmentOptions withReasons(boolean wanted) {
    return new SegmentOptions(
        find, detail, minSize, maxSize, excludeEdges, channel, filters, wanted);
  }

  public SegmentOptions withDetail(double other) {
    return new SegmentOptions(
        find, other, minSize, maxSize, excludeEdges, channel, filters, reasons);
  }

  public SegmentOptions withMinSize(double other) {
    return new SegmentOptions(
        find, detail, other, maxSize, excludeEdges, channel, filters, reasons);
  }

  public SegmentOptions withMaxSize(double other) {
    return new SegmentOptions(
        find, detail, minSize, other, excludeEdges, channel, filters, reasons);
  }

  public SegmentOptions withExcludeEdges(boolean other) {
    return new SegmentOptions(find, detail, minSize, maxSize, other, channel, filters, reasons);
  }

  public SegmentOptions withChannel(int other) {
    return new SegmentOptions(
        find, detail, minSize, maxSize, excludeEdges, other, filters, reasons);
  }

  /** The link value at which the tree is cut. */
  public double link() {
    return NumberedCut.Limits.linkAt(detail);
  }

  NumberedCut.Limits limits() {
    return new NumberedCut.Limits(link(), minSize, maxSize, excludeEdges);
  }

  FrameTrees trees(Hyperstack image) {
    return new FrameTrees(image.frames(), find, channel, filters);
  }
}
