package fiji.plugin.gestalt.track;

import java.util.Arrays;

/** Which sighting follows which, and how each frame as a whole has moved and faded. */
public final class Lineage {
  public static final int NONE = -1;

  private final Sightings sightings;
  private final int[] previous;
  private final int[] next;
  private final int[] mothers;

  /** For each frame, what all its objects have gained in each parameter since the first. */
  private final double[][] shifts;

  Lineage(Sightings sightings) {
    this.sightings = sightings;
    previous = new int[sightings.count()];
    Arrays.fill(previous, NONE);
    next = previous.clone();
    mothers = previous.clone();
    shifts = new double[sightings.frames()][sightings.parameters()];
  }

  public Sightings sightings() {
    return sightings;
  }

  /** The sighting before in the same track. */
  public int previous(int sighting) {
    return previous[sighting];
  }

  public int next(int sighting) {
    return next[sighting];
  }

  /** For the first sighting of a daughter, the last of her mother. */
  public int mother(int sighting) {
    return mothers[sighting];
  }

  /** A parameter without drift and bleaching. */
  public double steady(int parameter, int sighting) {
    return sightings.parameter(parameter, sighting)
        - shifts[sightings.frameOf(sighting)][parameter];
  }

  /** The drift of a frame since the first, along an axis; or its bleaching, for a brightness. */
  public double shift(int frame, int parameter) {
    return shifts[frame][parameter];
  }

  double[] shifts(int frame) {
    return shifts[frame].clone();
  }

  void setShifts(int frame, double[] values) {
    shifts[frame] = values.clone();
  }

  int framesBetween(int from, int to) {
    return sightings.frameOf(to) - sightings.frameOf(from);
  }

  /** The latest change per frame; 0 at the start of a track. */
  double difference(int parameter, int sighting) {
    int before = previous[sighting];
    return before == NONE
        ? 0
        : (steady(parameter, sighting) - steady(parameter, before))
            / framesBetween(before, sighting);
  }

  void link(int from, int to) {
    next[from] = to;
    previous[to] = from;
  }

  void divide(int mother, int first, int second) {
    next[mother] = NONE;
    for (int daughter : new int[] {first, second}) {
      previous[daughter] = NONE;
      mothers[daughter] = mother;
    }
  }
}
