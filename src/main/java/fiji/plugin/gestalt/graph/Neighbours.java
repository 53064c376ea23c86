package fiji.plugin.gestalt.graph;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A k-d tree. Unlike ImgLib2's, it can pass over all points of the searcher's own set at once,
 * which is how a colony finds the next one without visiting itself. Immutable.
 */
public final class Neighbours {
  private static final int MIXED = -1;

  private final int dimensions;

  /** The middle of each range splits it. */
  private final int[] order;

  private final double[] points;
  private final byte[] splitAxes;

  /** Takes a column for each axis. */
  public Neighbours(double[][] centres) {
    dimensions = centres.length;
    order = IntStream.range(0, centres[0].length).toArray();
    splitAxes = new byte[order.length];
    points = new double[order.length * dimensions];
    Arrays.setAll(points, i -> centres[i % dimensions][i / dimensions]);
    split(0, order.length);
  }

  /** The point at a place in an order that keeps near points together. */
  int pointAt(int place) {
    return order[place];
  }

  /** Up to so many points, nearest first. */
  public int[] nearest(double[] centre, int count) {
    Search search = new Search(centre, count, Double.POSITIVE_INFINITY, new int[0], new int[0], 0);
    search.visit(0, order.length);
    return Arrays.copyOf(search.found, search.count);
  }

  /** Prepares searches that leave out a set of points. */
  Outsiders outsiders(int[] setOfPoint) {
    int[] setOfRange = new int[order.length];
    markRanges(0, order.length, setOfPoint, setOfRange);
    return (centre, set, range) -> {
      Search search = new Search(centre, 1, range * range, setOfPoint, setOfRange, set);
      search.visit(0, order.length);
      return search.count == 0 ? -1 : search.found[0];
    };
  }

  /** Finds the nearest point within a range that is not of a set, or else -1. */
  @FunctionalInterface
  interface Outsiders {
    int nearest(double[] centre, int set, double range);
  }

  private int markRanges(int from, int to, int[] setOfPoint, int[] setOfRange) {
    int middle = (from + to) >>> 1;
    int set = setOfPoint[order[middle]];
    int left = from < middle ? markRanges(from, middle, setOfPoint, setOfRange) : set;
    int right = middle + 1 < to ? markRanges(middle + 1, to, setOfPoint, setOfRange) : set;
    setOfRange[middle] = left == set && right == set ? set : MIXED;
    return setOfRange[middle];
  }

  private void split(int from, int to) {
    if (to - from > 1) {
      int middle = (from + to) >>> 1;
      splitAxes[middle] = (byte) widestAxis(from, to);
      select(from, to - 1, middle, splitAxes[middle]);
      split(from, middle);
      split(middle + 1, to);
    }
  }

  private int widestAxis(int from, int to) {
    int widest = 0;
    double most = 0;
    for (int axis = 0; axis < dimensions; axis++) {
      double low = at(from, axis);
      double high = low;
      for (int place = from + 1; place < to; place++) {
        double value = at(place, axis);
        low = value < low ? value : low;
        high = value > high ? value : high;
      }
      if (high - low > most) {
        most = high - low;
        widest = axis;
      }
    }
    return widest;
  }

  private void select(int first, int last, int rank, int axis) {
    int low = first;
    int high = last;
    while (low < high) {
      double pivot = at(rank, axis);
      int up = low;
      int down = high;
      while (up <= down) {
        while (at(up, axis) < pivot) {
          up++;
        }
        while (at(down, axis) > pivot) {
          down--;
        }
        if (up <= down) {
          swap(up++, down--);
        }
      }
      low = down < rank ? up : low;
      high = rank < up ? down : high;
    }
  }

  private void swap(int a, int b) {
    int point = order[a];
    order[a] = order[b];
    order[b] = point;
    for (int axis = 0; axis < dimensions; axis++) {
      double value = at(a, axis);
      points[a * dimensions + axis] = at(b, axis);
      points[b * dimensions + axis] = value;
    }
  }

  private double at(int place, int axis) {
    return points[place * dimensions + axis];
  }

  /** One query. Its arrays of sets are empty if it leaves nothing out. */
  private final class Search {
    private final double[] centre;
    private final int[] found;
    private final double[] squares;
    private final int[] setOfPoint;
    private final int[] setOfRange;
    private final int ownSet;
    private int count;

    Search(double[] centre, int most, double limit, int[] ofPoint, int[] ofRange, int ownSet) {
      this.centre = centre;
      this.ownSet = ownSet;
      setOfPoint = ofPoint;
      setOfRange = ofRange;
      found = new int[most];
      squares = new double[most];
      Arrays.fill(squares, limit);
    }

    void visit(int from, int to) {
      int middle = (from + to) >>> 1;
      if (from >= to || (setOfRange.length > 0 && setOfRange[middle] == ownSet)) {
        return;
      }
      double beyond = centre[splitAxes[middle]] - at(middle, splitAxes[middle]);
      visit(beyond < 0 ? from : middle + 1, beyond < 0 ? middle : to);
      if (beyond * beyond < squares[squares.length - 1]) {
        offer(middle);
        visit(beyond < 0 ? middle + 1 : from, beyond < 0 ? to : middle);
      }
    }

    private void offer(int place) {
      double square = 0;
      for (int axis = 0; axis < dimensions; axis++) {
        square += (centre[axis] - at(place, axis)) * (centre[axis] - at(place, axis));
      }
      int rank = squares.length - 1;
      if (square < squares[rank]
          && (setOfPoint.length == 0 || setOfPoint[order[place]] != ownSet)) {
        for (; rank > 0 && squares[rank - 1] > square; rank--) {
          squares[rank] = squares[rank - 1];
          found[rank] = found[rank - 1];
        }
        squares[rank] = square;
        found[rank] = order[place];
        count = Math.min(count + 1, found.length);
      }
    }
  }
}
