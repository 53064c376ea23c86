package fiji.plugin.gestalt.image;

/** The exact Euclidean distance from each pixel of a mask to the nearest pixel outside it. */
public final class Distances {
  private Distances() {}

  /**
   * Distances in the grid's units, 0 outside the mask. The image's border does not count as
   * outside, and no distance exceeds the image's diagonal.
   */
  public static Field inside(Labels mask) {
    Grid grid = mask.grid();
    Field field = new Field(grid);
    float[] values = field.values();
    int width = grid.width();
    float far = 0;
    for (int axis = 0; axis < grid.dimensions(); axis++) {
      far += (float) Math.pow(grid.extent(axis) * grid.spacing(axis), 2);
    }
    float limit = (float) Math.sqrt(far);
    Workers.forBands(grid.depth(), 1, (z, next) -> alongY(mask, values, z, limit));
    Workers.forRows(
        grid,
        (from, to) -> {
          Envelope envelope = new Envelope(width, grid.pixelWidth());
          mask.forEachRun(
              from,
              to,
              (row, start, end, label) -> {
                int first = Math.max(0, start - 1);
                int count = Math.min(width, end + 1) - first;
                envelope.lower(values, row * width + first, 1, count);
              });
        });
    if (grid.depth() > 1) {
      int plane = width * grid.height();
      Workers.forBands(
          plane,
          4096,
          (from, to) -> {
            Envelope envelope = new Envelope(grid.depth(), grid.pixelDepth());
            for (int i = from; i < to; i++) {
              envelope.lower(values, i, plane, grid.depth());
            }
          });
    }
    return field;
  }

  private static void alongY(Labels mask, float[] values, int z, float limit) {
    Grid grid = mask.grid();
    int width = grid.width();
    int top = z * grid.height();
    int bottom = top + grid.height() - 1;
    float step = (float) grid.pixelHeight();
    mask.forEachRun(
        top,
        bottom + 1,
        (row, start, end, label) -> {
          for (int i = row * width + start; i < row * width + end; i++) {
            values[i] = row == top ? limit : Math.min(limit, values[i - width] + step);
          }
        });
    Labels.RunVisitor upward =
        (row, start, end, label) -> {
          for (int i = row * width + start; i < row * width + end; i++) {
            values[i] = Math.min(values[i], values[i + width] + step);
          }
        };
    for (int row = bottom - 1; row >= top; row--) {
      mask.forEachRun(row, row + 1, upward);
    }
  }

  /** The lower envelope of parabolas along one line (Felzenszwalb and Huttenlocher 2012). */
  private static final class Envelope {
    private final double spacingSquared;
    private final int[] apex;
    private final double[] lifted;
    private final double[] height;

    Envelope(int capacity, double spacing) {
      spacingSquared = spacing * spacing;
      apex = new int[capacity];
      lifted = new double[capacity];
      height = new double[capacity];
    }

    void lower(float[] values, int offset, int stride, int count) {
      int top = -1;
      for (int i = 0; i < count; i++) {
        double value = values[offset + i * stride];
        double square = value * value;
        double lift = square + spacingSquared * i * i;
        // The envelope is the lower convex hull of the points (i, lift).
        while (top > 0
            && (lift - lifted[top]) * (apex[top] - apex[top - 1])
                <= (lifted[top] - lifted[top - 1]) * (i - apex[top])) {
          top--;
        }
        top++;
        apex[top] = i;
        lifted[top] = lift;
        height[top] = square;
      }
      int parabola = 0;
      for (int i = 0; i < count; i++) {
        double slope = 2 * spacingSquared * i;
        while (parabola < top
            && lifted[parabola + 1] - lifted[parabola]
                < slope * (apex[parabola + 1] - apex[parabola])) {
          parabola++;
        }
        double apart = i - apex[parabola];
        values[offset + i * stride] =
            (float) Math.sqrt((float) (height[parabola] + spacingSquared * apart * apart));
      }
    }
  }
}
