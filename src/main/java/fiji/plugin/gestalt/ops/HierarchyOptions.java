package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.segment.Find;

/**
 * Which tree {@link HierarchyOp} grows and how often it is cut.
 *
 * @param cuts the number of nested label images
 * @param channel the channel from 1, or 0 to let Gestalt choose
 */
public record HierarchyOptions(Find find, int cuts, int channel) {
  public static final HierarchyOptions DEFAULTS = new HierarchyOptions(Find.REGIONS, 10, 0);

  private static final int MOST_CUTS = 1000;

  public HierarchyOptions {
    InputException.requireRange("cuts", cuts, 1, MOST_CUTS);
    InputException.requireRange("channel", channel, 0, Double.POSITIVE_INFINITY);
  }

  public HierarchyOptions withFind(Find other) {
    return new HierarchyOptions(other, cuts, channel);
  }

  public HierarchyOptions withCuts(int other) {
    return new HierarchyOptions(find, other, channel);
  }

  public HierarchyOptions withChannel(int other) {
    return new HierarchyOptions(find, cuts, other);
  }
}
