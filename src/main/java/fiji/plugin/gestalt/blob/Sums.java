package fiji.plugin.gestalt.blob;

import fiji.plugin.gestalt.Internal;
import fiji.plugin.gestalt.geometry.Ellipsoid;
import fiji.plugin.gestalt.geometry.Moments;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import java.util.Arrays;

/**
 * The position sums of each label, in pixels: size, bounding box, and first and second moments.
 * They add when two labels merge. Entry 0 is unused.
 */
public final class Sums {
  private static final int SIZE = 0;
  private static final int FIRST = 1;

  /** Where the product of two axes is kept: xx, xy, xz, yy, yz, zz. */
  private static final int[][] SECOND = {{4, 5, 6}, {5, 7, 8}, {6, 8, 9}};

  private static final int FIRST_MOMENTS = 4;
  private static final int ALL_MOMENTS = 10;

  /** A pixel is a square and not a point, which adds this to each variance. */
  private static final double PIXEL_VARIANCE = 1.0 / 12;

  private final Grid grid;
  private final int stride;
  private final double[] moments;

  /** For each label the least x, y and z, then minus the ends, so that a merge is one minimum. */
  private final int[] boxes;

  /** Empty sums for labels up to {@code count}. */
  public Sums(Grid grid, int count) {
    this(grid, count, ALL_MOMENTS);
  }

  private Sums(Grid grid, int count, int stride) {
    this.grid = grid;
    this.stride = stride;
    moments = new double[Math.multiplyExact(count + 1, stride)];
    boxes = new int[(count + 1) * 6];
    Arrays.fill(boxes, Integer.MAX_VALUE);
    for (int box = 0; grid.depth() == 1 && box < boxes.length; box += 6) {
      boxes[box + 2] = 0;
      boxes[box + 5] = -1;
    }
  }

  public static Sums of(Labels labels) {
    return of(labels, ALL_MOMENTS);
  }

  /** Faster, where no {@link #ellipsoid} is needed. */
  public static Sums withoutShape(Labels labels) {
    return of(labels, FIRST_MOMENTS);
  }

  private static Sums of(Labels labels, int stride) {
    Grid grid = labels.grid();
    Sums sums = new Sums(grid, labels.count(), stride);
    for (int row = 0; row < grid.rows(); row++) {
      int y = row % grid.height();
      int z = row / grid.height();
      int start = 0;
      for (int run = labels.firstRun(row); run < labels.firstRun(row + 1); run++) {
        sums.addRun(labels.label(run), start, labels.end(run), y, z);
        start = labels.end(run);
      }
    }
    return sums;
  }

  public void addRun(int label, int start, int end, int y, int z) {
    double size = end - start;
    double middle = (start + end - 1.0) / 2;
    double sumX = size * middle;
    int at = label * stride;
    moments[at + SIZE] += size;
    moments[at + 1] += sumX;
    moments[at + 2] += size * y;

    if (stride == ALL_MOMENTS) {
      moments[at + 4] += sumX * middle + size * (size * size - 1) * (1.0 / 12);
      moments[at + 5] += sumX * y;
      moments[at + 6] += sumX * z;
      moments[at + 7] += size * y * y;
      moments[at + 8] += size * y * z;
      moments[at + 9] += size * z * z;
    }
    int box = label * 6;
    boxes[box] = Math.min(boxes[box], start);
    boxes[box + 1] = Math.min(boxes[box + 1], y);

    boxes[box + 3] = Math.min(boxes[box + 3], -end);
    boxes[box + 4] = Math.min(boxes[box + 4], -y - 1);
    if (grid.depth() > 1) {
      moments[at + 3] += size * z;
      boxes[box + 2] = Math.min(boxes[box + 2], z);
      boxes[box + 5] = Math.min(boxes[box + 5], -z - 1);
    }
  }

  /** Adds a label of these or of other sums to one of these. */
  public void add(int label, Sums other, int otherLabel) {
    for (int i = 0; i < stride; i++) {
      moments[label * stride + i] += other.moments[otherLabel * other.stride + i];
    }
    for (int i = 0; i < 6; i++) {
      boxes[label * 6 + i] = Math.min(boxes[label * 6 + i], other.boxes[otherLabel * 6 + i]);
    }
  }

  public Sums copy() {
    Sums copy = new Sums(grid, moments.length / stride - 1, stride);
    System.arraycopy(moments, 0, copy.moments, 0, moments.length);
    System.arraycopy(boxes, 0, copy.boxes, 0, boxes.length);
    return copy;
  }

  public Grid grid() {
    return grid;
  }

  public double size(int label) {
    return moments[label * stride + SIZE];
  }

  /** The mean of the pixel centres, where pixel 0 has its centre at 0.5. */
  public double centre(int label, int axis) {
    return moments[label * stride + FIRST + axis] / size(label) + 0.5;
  }

  public int boxStart(int label, int axis) {
    return boxes[label * 6 + axis];
  }

  public int boxEnd(int label, int axis) {
    return -boxes[label * 6 + 3 + axis];
  }

  /** The radius of a label's widest slice, since a stack may be too thin to show its depth. */
  public double radiusInPlane(int label) {
    int slices = boxEnd(label, 2) - boxStart(label, 2);
    // The middle slice of a ball holds 3/2 of the mean slice.
    double middle = size(label) / Math.max(1, slices / 1.5);
    return Ellipsoid.radius(2, middle * grid.pixelWidth() * grid.pixelHeight());
  }

  /** Whether a label reaches the image's border along one of the first so many axes. */
  public boolean touchesBorder(int label, int axes) {
    for (int axis = 0; axis < axes; axis++) {
      if (boxStart(label, axis) == 0 || boxEnd(label, axis) == grid.extent(axis)) {
        return true;
      }
    }
    return false;
  }

  /** The shape of a label, or of its union with another; 0 for no other. */
  @Internal
  public Ellipsoid ellipsoid(int label, int other) {
    requireShape();
    double size = total(label, other, SIZE);
    double[] covariance = new double[6];
    int entry = 0;
    for (int a = 0; a < 3; a++) {
      for (int b = a; b < 3; b++) {
        double inPixels =
            Moments.covariance(
                total(label, other, FIRST + a),
                total(label, other, FIRST + b),
                total(label, other, SECOND[a][b]),
                size);
        covariance[entry++] =
            (inPixels + (a == b ? PIXEL_VARIANCE : 0)) * grid.spacing(a) * grid.spacing(b);
      }
    }
    return new Ellipsoid(grid.dimensions(), size * grid.pixelMeasure(), covariance);
  }

  /**
   * How unlike an ellipsoid a label is, or its union with another: near 0 for an ellipsoid alone.
   * Comparisons call this for every link, so it makes no object.
   */
  public double misfit(int label, int other) {
    requireShape();
    double size = total(label, other, SIZE);
    double share = 1 / size;
    double x = total(label, other, FIRST) * share;
    double y = total(label, other, FIRST + 1) * share;
    double z = total(label, other, FIRST + 2) * share;
    double determinant =
        Ellipsoid.determinant(
            total(label, other, 4) * share - x * x + PIXEL_VARIANCE,
            total(label, other, 5) * share - x * y,
            total(label, other, 6) * share - x * z,
            total(label, other, 7) * share - y * y + PIXEL_VARIANCE,
            total(label, other, 8) * share - y * z,
            grid.depth() > 1 ? total(label, other, 9) * share - z * z + PIXEL_VARIANCE : 1);
    return Ellipsoid.misfit(grid.dimensions(), size, determinant);
  }

  /** The misfit of two labels together, over the mean misfit of their pixels apart. */
  public double misfitOfUnion(int label, int other) {
    double apart = size(label) * misfit(label, 0) + size(other) * misfit(other, 0);
    return misfit(label, other) * (size(label) + size(other)) / apart;
  }

  private void requireShape() {
    if (stride != ALL_MOMENTS) {
      throw new IllegalStateException("These sums were taken without shape.");
    }
  }

  private double total(int label, int other, int moment) {
    return moments[label * stride + moment] + (other == 0 ? 0 : moments[other * stride + moment]);
  }
}
