package fiji.plugin.gestalt.pattern;

import fiji.plugin.gestalt.image.Field;
import java.util.Arrays;

/** Reduces any window of a plane to a square of fixed size, from sums over the plane's corners. */
final class Windows {
  private final int width;
  private final int height;
  private final double[] sums;

  /** Gaps count as the mean. */
  Windows(Field plane) {
    width = plane.grid().width();
    height = plane.grid().height();
    sums = new double[(width + 1) * (height + 1)];
    double mean = plane.mean();
    for (int y = 0; y < height; y++) {
      double row = 0;
      for (int x = 0; x < width; x++) {
        float value = plane.values()[y * width + x];
        row += Float.isFinite(value) ? value - mean : 0;
        sums[(y + 1) * (width + 1) + x + 1] = sums[y * (width + 1) + x + 1] + row;
      }
    }
  }

  int width() {
    return width;
  }

  int height() {
    return height;
  }

  /** The means of so many cells by so many, with a mean of 0 and a length of 1; or all 0. */
  double[] reduced(double left, double top, double wide, double high, int side) {
    double[] cells = new double[side * side];
    double[] above = new double[side + 1];
    for (int row = 0; row <= side; row++) {
      double before = 0;
      for (int column = 0; column <= side; column++) {
        double corner = sumTo(left + wide * column / side, top + high * row / side);
        double strip = corner - above[column];
        if (row > 0 && column > 0) {
          cells[(row - 1) * side + column - 1] = (strip - before) * side * side / (wide * high);
        }
        before = strip;
        above[column] = corner;
      }
    }
    double[] centred = Fit.centred(cells);
    double length = Math.sqrt(Lattice.dot(centred, centred));
    // What is left of an even window is rounding.
    double factor = length > 1e-6 * Math.abs(cells[0]) && length > 0 ? 1 / length : 0;
    Arrays.setAll(centred, i -> centred[i] * factor);
    return centred;
  }

  private double sumTo(double x, double y) {
    int column = Math.min(width - 1, (int) x);
    int row = Math.min(height - 1, (int) y);
    int at = row * (width + 1) + column;
    double upper = sums[at] + (x - column) * (sums[at + 1] - sums[at]);
    at += width + 1;
    return upper + (y - row) * (sums[at] + (x - column) * (sums[at + 1] - sums[at]) - upper);
  }
}
