package fiji.plugin.gestalt.tile;

import fiji.plugin.gestalt.measure.Shapes;
import java.io.Serializable;

/**
 * An object of a frame, before it has an id.
 *
 * @param anchor its first pixel, counted along z, then x, then y: the core there owns it
 * @param clump the same for all objects that were split from one another
 * @param runs the slice, row, start and end of each run, in the coordinates of the frame
 */
record Found(long anchor, long clump, int[] runs) implements Serializable {
  /** The clump of cells, which all touch. */
  static final long ALL = -1;

  /** Receives a run that covers {@code start} up to but not including {@code end}. */
  interface RunVisitor {
    void visit(int z, int y, int start, int end);
  }

  /** One of the shapes in a window, as a clump of its own. */
  static Found of(Shapes shapes, int shape, Box window, Box bounds) {
    int first = shapes.first()[shape];
    int[] runs = new int[4 * (shapes.first()[shape + 1] - first)];
    long anchor = Long.MAX_VALUE;
    for (int i = 0, run = first; i < runs.length; i += 4, run++) {
      runs[i] = window.z() + shapes.rows()[run] / window.size(1);
      runs[i + 1] = window.y() + shapes.rows()[run] % window.size(1);
      runs[i + 2] = window.x() + shapes.starts()[run];
      runs[i + 3] = window.x() + shapes.ends()[run];
      anchor = Math.min(anchor, anchorOf(runs[i + 2], runs[i + 1], runs[i], bounds));
    }
    return new Found(anchor, anchor, runs);
  }

  static long anchorOf(int x, int y, int z, Box bounds) {
    return ((long) y * bounds.size(0) + x) * bounds.size(2) + z;
  }

  boolean isOwnedBy(Box core, Box bounds) {
    int z = (int) (anchor % bounds.size(2));
    int x = (int) (anchor / bounds.size(2) % bounds.size(0));
    int y = (int) (anchor / bounds.size(2) / bounds.size(0));
    return core.meets(new Box(x, y, z, x + 1, y + 1, z + 1));
  }

  Found inClump(long other) {
    return new Found(anchor, other, runs);
  }

  void forEachRun(RunVisitor visitor) {
    for (int i = 0; i < runs.length; i += 4) {
      visitor.visit(runs[i], runs[i + 1], runs[i + 2], runs[i + 3]);
    }
  }
}
