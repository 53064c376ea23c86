package fiji.plugin.gestalt.pattern;

import java.util.ArrayList;
import java.util.List;

/** The detector of symmetry about the middle: in a mirror of any direction, or by a half turn. */
final class Mirrors {
  private final Cells cells;
  private final List<Mirror> mirrors = new ArrayList<>();

  /**
   * Where each cell goes.
   *
   * @param normal empty for the half turn
   * @param images the cell that each is set against, or a negative number
   * @param lanes equal for cells on one line through the mirror
   */
  private record Mirror(double[] normal, int[] images, int[] lanes) {}

  Mirrors(Cells cells) {
    this.cells = cells;
    for (double[] normal : cells.lattice().directions()) {
      mirrors.add(mirror(normal));
    }
    if (cells.lattice().dimensions() > 1) {
      mirrors.add(mirror(new double[0]));
    }
  }

  /**
   * Each lane's mean is taken out first: a slope or an edge is trivially its own mirror image, and
   * has a detector of its own.
   */
  Finding find(double[] sums) {
    double squares = 0;
    for (int cell = 0; cell < sums.length; cell++) {
      squares += sums[cell] * sums[cell] / cells.counts()[cell];
    }
    double most = Double.NEGATIVE_INFINITY;
    double[] normal = {};
    for (Mirror mirror : mirrors) {
      double shared = shared(mirror, sums);
      normal = shared > most ? mirror.normal : normal;
      most = Math.max(most, shared);
    }
    return Finding.of(PatternType.SYMMETRIC, most / squares)
        .withDetail(normal.length > 0 ? "mirror" : "half turn")
        .along(normal)
        .at(cells.lattice().middle());
  }

  private double shared(Mirror mirror, double[] sums) {
    int[] counts = cells.counts();
    double[] laneSums = new double[cells.lattice().cells()];
    double[] laneCounts = new double[laneSums.length];
    for (int cell = 0; cell < sums.length; cell++) {
      laneSums[mirror.lanes[cell]] += sums[cell];
      laneCounts[mirror.lanes[cell]] += counts[cell];
    }
    double shared = 0;
    int onMirror = 0;
    for (int cell = 0; cell < sums.length; cell++) {
      int image = mirror.images[cell];
      onMirror += image == cell ? 1 : 0;
      if (image >= 0 && image != cell) {
        double lane = laneSums[mirror.lanes[cell]] / laneCounts[mirror.lanes[cell]];
        shared +=
            Math.min(counts[cell], counts[image])
                * (sums[cell] / counts[cell] - lane)
                * (sums[image] / counts[image] - lane);
      }
    }
    return shared * sums.length / Math.max(1, sums.length - onMirror);
  }

  private Mirror mirror(double[] normal) {
    Lattice lattice = cells.lattice();
    double[] middle = lattice.middle();
    Mirror mirror = new Mirror(normal, new int[cells.count()], new int[cells.count()]);
    for (int cell = 0; cell < cells.count(); cell++) {
      double[] place = lattice.centre(cells.slots()[cell]);
      double height = Lattice.dot(normal, place) - Lattice.dot(normal, middle);
      double[][] foot = new double[place.length][1];
      for (int axis = 0; axis < place.length; axis++) {
        foot[axis][0] = normal.length == 0 ? middle[axis] : place[axis] - height * normal[axis];
        place[axis] = 2 * foot[axis][0] - place[axis];
        // The mirror may run along the border of two cells, and rounding must not part a lane.
        foot[axis][0] += 1e-6 * lattice.step(axis);
      }
      mirror.images[cell] = cells.at(place);
      mirror.lanes[cell] = lattice.cellOf(foot, 0);
    }
    return mirror;
  }
}
