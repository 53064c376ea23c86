package fiji.plugin.gestalt.tile;

import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.segment.Reach;
import java.io.Serializable;
import java.util.stream.IntStream;

/**
 * What is read around a core, in pixels along each axis. An axis that is not cut has zeros.
 *
 * @param core the longest side of a core
 * @param first what is tried first
 * @param most what is read where a clump leaves that; an object must be narrower
 * @param doubtful the outer part of a window, where the pixels beyond it would have counted
 * @param alignment a window starts on a multiple of this
 * @param narrow whether memory allows less than all that bears on an outline
 */
record Halo(int[] core, int[] first, int[] most, int[] doubtful, int[] alignment, boolean narrow)
    implements Serializable {
  /**
   * The side of a window unless objects are large. More wastes less on halos, and spreads worse.
   */
  private static final double USUAL_SIDE = 5120;

  /** A window is at least this many halos wide, so that half of it is core. */
  private static final int HALOS_IN_WINDOW = 4;

  /** Room for the clumps on a seam, in diameters. Less reads more windows twice. */
  private static final double CLUMP = 4;

  /** The room for objects that is never given up, in diameters. */
  private static final double LEAST_ROOM = 2;

  /** The widest halo, in first ones. More holds larger clumps, and costs more on solid tissue. */
  private static final int GROWTH = 3;

  /** For cores that need nothing around them. */
  static Halo none(int[] core) {
    int[] zeros = new int[3];
    return new Halo(core, zeros, zeros, zeros, new int[] {1, 1, 1}, false);
  }

  /** For the objects of some filters, in windows of so many pixels. */
  static Halo of(Slide slide, Reach reach, double mostPixels) {
    double wanted = reach.full() + CLUMP * reach.diameter();
    int[] sides =
        Tiling.sides(slide, mostPixels, Math.max(USUAL_SIDE, 2 * HALOS_IN_WINDOW * wanted));
    Grid unit = slide.spacing().inPixels();
    Box bounds = slide.bounds();
    int[] core = sides.clone();
    int[] first = new int[3];
    int[] most = new int[3];
    int[] doubtful = new int[3];
    boolean narrow = false;
    for (int axis = 0; axis < 3; axis++) {
      if (sides[axis] < bounds.size(axis)) {
        int room = steps(LEAST_ROOM * reach.diameter(), unit, axis);
        int full = steps(reach.full(), unit, axis);
        int allowed = sides[axis] / HALOS_IN_WINDOW;
        first[axis] = Math.min(allowed, steps(wanted, unit, axis));
        most[axis] = Math.min(allowed, Math.max(allowed / 2, GROWTH * first[axis]));
        doubtful[axis] = Math.min(full, most[axis] - room);
        core[axis] -= 2 * most[axis];
        narrow |= doubtful[axis] < full;
      }
    }
    return new Halo(core, first, most, doubtful, reach.alignment(), narrow);
  }

  /** The pixels in the smallest window that can do. */
  static double leastPixels(Slide slide, Reach reach) {
    double halo = reach.least() + LEAST_ROOM * reach.diameter();
    Grid unit = slide.spacing().inPixels();
    Box bounds = slide.bounds();
    return Box.of(
            axis -> 0,
            axis -> Math.min(bounds.size(axis), HALOS_IN_WINDOW * steps(halo, unit, axis)))
        .pixels();
  }

  Box window(Box around, int[] margin, Box bounds) {
    Box grown = around.grown(axis -> margin[axis], bounds);
    return Box.of(axis -> grown.from(axis) / alignment[axis] * alignment[axis], grown::to);
  }

  /** Whether something that a window shows is as the whole image would show it. */
  boolean isCertain(Box thing, Box window, Box bounds) {
    return window.contains(thing.grown(axis -> doubtful[axis] + 1, bounds));
  }

  /** Whether every core that an object meets can see all of it, so that they agree on it. */
  boolean holds(Box object) {
    return IntStream.range(0, 3)
        .allMatch(axis -> most[axis] == 0 || object.size(axis) < most[axis]);
  }

  private static int steps(double length, Grid unit, int axis) {
    return (int) Math.ceil(length / unit.spacing(axis));
  }
}
