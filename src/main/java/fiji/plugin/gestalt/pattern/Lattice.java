package fiji.plugin.gestalt.pattern;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A box divided into equal cells, which are numbered with the first axis running fastest. */
record Lattice(double[] start, double[] extent, int[] size) {
  /** Each step makes the cells this much larger, until they are few enough. */
  private static final double GROWTH = 1.02;

  /** The box around some points, with a margin on each side of each axis. */
  static Lattice around(double[][] points, double[] margin, int[] size) {
    double[] start = new double[points.length];
    double[] extent = new double[points.length];
    for (int axis = 0; axis < start.length; axis++) {
      DoubleSummaryStatistics range = Arrays.stream(points[axis]).summaryStatistics();
      start[axis] = range.getMin() - margin[axis];
      extent[axis] = range.getMax() + margin[axis] - start[axis];
    }
    return new Lattice(start, extent, size);
  }

  /** The same box in at most so many cells, which are about square and no finer than these. */
  Lattice coarser(int most) {
    int[] fewer = size.clone();
    double side = Arrays.stream(extent).max().orElseThrow() / most;
    while (Arrays.stream(fewer).asDoubleStream().reduce(1, (a, b) -> a * b) > most) {
      for (int axis = 0; axis < fewer.length; axis++) {
        fewer[axis] = (int) Math.max(1, Math.min(size[axis], Math.round(extent[axis] / side)));
      }
      side *= GROWTH;
    }
    return new Lattice(start, extent, fewer);
  }

  int dimensions() {
    return size.length;
  }

  int cells() {
    return Arrays.stream(size).reduce(1, (a, b) -> a * b);
  }

  double step(int axis) {
    return extent[axis] / size[axis];
  }

  /** The nearest cell along one axis. */
  int index(int axis, double position) {
    // A place on a border goes outwards, so that mirror images fall into mirrored cells.
    double steps = (position - start[axis]) / step(axis);
    return Math.max(
        0, Math.min(size[axis] - 1, (int) (steps + (2 * steps < size[axis] ? -1e-9 : 1e-9))));
  }

  /** The cell nearest to one of some points, which have a column for each axis. */
  int cellOf(double[][] points, int point) {
    int cell = 0;
    for (int axis = size.length - 1; axis >= 0; axis--) {
      cell = cell * size[axis] + index(axis, points[axis][point]);
    }
    return cell;
  }

  /** -1 outside the box. */
  int cellAt(double[] place) {
    int cell = 0;
    for (int axis = size.length - 1; axis >= 0; axis--) {
      if (place[axis] < start[axis] - 1e-9 || place[axis] > start[axis] + extent[axis] + 1e-9) {
        return -1;
      }
      cell = cell * size[axis] + index(axis, place[axis]);
    }
    return cell;
  }

  double[] centre(int cell) {
    double[] centre = new double[size.length];
    for (int axis = 0, rest = cell; axis < size.length; rest /= size[axis++]) {
      centre[axis] = start[axis] + (rest % size[axis] + 0.5) * step(axis);
    }
    return centre;
  }

  double[] middle() {
    return IntStream.range(0, size.length)
        .mapToDouble(axis -> start[axis] + extent[axis] / 2)
        .toArray();
  }

  /** How far a place lies inside the box, along the axes that are divided at all. */
  double depth(double[] place) {
    return IntStream.range(0, size.length)
        .filter(axis -> size[axis] > 1)
        .mapToDouble(
            axis -> Math.min(place[axis] - start[axis], start[axis] + extent[axis] - place[axis]))
        .min()
        .orElse(0);
  }

  /** Unit vectors, one of each opposite pair, that point rightwards or else down: 1, 16 or 13. */
  List<double[]> directions() {
    int reach = dimensions() == 2 ? 3 : 1;
    int across = 2 * reach + 1;
    int count = (int) Math.pow(across, dimensions());
    Map<String, double[]> directions = new LinkedHashMap<>();
    for (int code = count / 2 + 1; code < count; code++) {
      double[] vector = new double[dimensions()];
      for (int axis = vector.length - 1, rest = code; axis >= 0; axis--, rest /= across) {
        vector[axis] = rest % across - reach;
      }
      double length = Math.sqrt(dot(vector, vector));
      double[] unit = Arrays.stream(vector).map(part -> part / length).toArray();
      directions.putIfAbsent(
          Arrays.toString(Arrays.stream(unit).map(part -> Math.rint(1000 * part)).toArray()), unit);
    }
    return List.copyOf(directions.values());
  }

  static double distance(double[] first, double[] second) {
    double[] way = new double[first.length];
    Arrays.setAll(way, axis -> first[axis] - second[axis]);
    return Math.sqrt(dot(way, way));
  }

  static double dot(double[] first, double[] second) {
    double sum = 0;
    for (int axis = 0; axis < first.length; axis++) {
      sum += first[axis] * second[axis];
    }
    return sum;
  }
}
