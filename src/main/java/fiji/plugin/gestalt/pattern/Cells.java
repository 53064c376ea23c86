package fiji.plugin.gestalt.pattern;

import java.util.Arrays;

/**
 * Sites pooled into a few cells, so that a trial costs one pass over the sites however many
 * templates are tried. Only cells that hold a site are counted.
 *
 * @param slots each cell's number in the lattice, in rising order
 * @param centres the mean place of each cell's sites
 */
record Cells(Lattice lattice, int[] slots, int[] ofSite, int[] counts, double[][] centres) {
  static Cells of(Sites sites, int most) {
    Lattice lattice =
        sites.box().coarser(Math.max(1, sites.isEven() ? most : Math.min(most, sites.count())));
    int[] ofSite = new int[sites.count()];
    Arrays.setAll(ofSite, site -> lattice.cellOf(sites.places(), site));
    int[] slots = Arrays.stream(ofSite).distinct().sorted().toArray();
    Arrays.setAll(ofSite, site -> Arrays.binarySearch(slots, ofSite[site]));
    int[] counts = new int[slots.length];
    Arrays.stream(ofSite).forEach(cell -> counts[cell]++);
    double[][] centres = new double[slots.length][lattice.dimensions()];
    for (int axis = 0; axis < lattice.dimensions(); axis++) {
      for (int site = 0; site < ofSite.length; site++) {
        centres[ofSite[site]][axis] += sites.places()[axis][site] / counts[ofSite[site]];
      }
    }
    return new Cells(lattice, slots, ofSite, counts, centres);
  }

  int count() {
    return slots.length;
  }

  /** The cell that holds a place, or a negative number. */
  int at(double[] place) {
    return Arrays.binarySearch(slots, lattice.cellAt(place));
  }

  double[] sums(double[] values) {
    double[] sums = new double[slots.length];
    for (int site = 0; site < values.length; site++) {
      sums[ofSite[site]] += values[site];
    }
    return sums;
  }

  double[] means(double[] values) {
    double[] means = sums(values);
    Arrays.setAll(means, cell -> means[cell] / counts[cell]);
    return means;
  }
}
