package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.InputException;

/**
 * What {@link TrackOp} allows.
 *
 * @param gap the most frames in a row in which an object may be missed
 * @param maxStep the longest step per frame, apart from drift, in calibrated units
 * @param divisions whether an object may become two
 */
public record TrackOptions(ObjectSource objects, int gap, double maxStep, boolean divisions) {
  public static final TrackOptions DEFAULTS =
      new TrackOptions(ObjectSource.DEFAULTS, 3, Double.POSITIVE_INFINITY, true);

  private static final int MOST_GAP = 100;

  public TrackOptions {
    InputException.requireRange("gap", gap, 0, MOST_GAP);
    InputException.requireRange("max_step", maxStep, 0, Double.POSITIVE_INFINITY);
  }

  public TrackOptions withObjects(ObjectSource other) {
    return new TrackOptions(other, gap, maxStep, divisions);
  }

  public TrackOptions withGap(int other) {
    return new TrackOptions(objects, other, maxStep, divisions);
  }

  public TrackOptions withMaxStep(double other) {
    return new TrackOptions(objects, gap, other, divisions);
  }

  public TrackOptions withDivisions(boolean other) {
    return new TrackOptions(objects, gap, maxStep, other);
  }
}
