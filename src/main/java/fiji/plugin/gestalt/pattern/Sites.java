package fiji.plugin.gestalt.pattern;

import fiji.plugin.gestalt.graph.Neighbours;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Where the values of a signal lie.
 *
 * @param places a column for each axis
 * @param box around the sites; if they are evenly spaced, each has a cell of its own
 * @param slots the cell of each site if they are evenly spaced, else empty
 * @param pairs neighbours, as one site after the other
 */
record Sites(double[][] places, Lattice box, int[] slots, int[] pairs) {
  /** With more, the objects of a row would be paired with those beyond their neighbours. */
  static final int NEAREST = 2;

  /** The samples of a profile, at rising distances that are taken as even for waves. */
  static Sites along(double[] distances) {
    int count = distances.length;
    double[][] places = {distances};
    double[] margin = {(distances[count - 1] - distances[0]) / (count - 1) / 2};
    return inCells(
        places,
        Lattice.around(places, margin, new int[] {count}),
        IntStream.range(0, count).toArray());
  }

  /** The middles of some cells, in rising order. */
  static Sites of(Lattice lattice, int[] cells) {
    double[][] places = new double[lattice.dimensions()][cells.length];
    for (int site = 0; site < cells.length; site++) {
      double[] centre = lattice.centre(cells[site]);
      for (int axis = 0; axis < centre.length; axis++) {
        places[axis][site] = centre[axis];
      }
    }
    return inCells(places, lattice, cells);
  }

  static Sites scattered(double[][] places) {
    int count = places[0].length;
    int[] size = new int[places.length];
    Arrays.fill(size, count);
    int[][] near = nearest(places, count, NEAREST);
    int[] pairs = new int[2 * NEAREST * count];
    Arrays.setAll(
        pairs, i -> i % 2 == 0 ? i / 2 / NEAREST : near[i / 2 / NEAREST][i / 2 % NEAREST]);
    return new Sites(
        places, Lattice.around(places, new double[places.length], size), new int[0], pairs);
  }

  /** For each of the first so many points, the nearest others. */
  static int[][] nearest(double[][] places, int points, int others) {
    Neighbours tree = new Neighbours(places);
    int[][] nearest = new int[points][others];
    for (int point = 0; point < points; point++) {
      int[] found = tree.nearest(place(places, point), others + 1);
      for (int i = 0, rank = 0; rank < others; i++) {
        nearest[point][rank] = found[i];
        rank += found[i] == point ? 0 : 1;
      }
    }
    return nearest;
  }

  static double[] place(double[][] places, int point) {
    double[] place = new double[places.length];
    Arrays.setAll(place, axis -> places[axis][point]);
    return place;
  }

  static double distance(double[][] places, int first, int second) {
    double square = 0;
    for (double[] axis : places) {
      square += (axis[first] - axis[second]) * (axis[first] - axis[second]);
    }
    return Math.sqrt(square);
  }

  int count() {
    return places[0].length;
  }

  boolean isEven() {
    return slots.length > 0;
  }

  private static Sites inCells(double[][] places, Lattice lattice, int[] cells) {
    IntStream.Builder pairs = IntStream.builder();
    for (int axis = 0, stride = 1; axis < places.length; stride *= lattice.size()[axis++]) {
      int size = lattice.size()[axis];
      for (int site = 0; site < cells.length; site++) {
        int next = Arrays.binarySearch(cells, cells[site] + stride);
        if (next >= 0 && cells[site] / stride % size < size - 1) {
          pairs.add(site).add(next);
        }
      }
    }
    return new Sites(places, lattice, cells, pairs.build().toArray());
  }
}
