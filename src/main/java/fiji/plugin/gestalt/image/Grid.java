package fiji.plugin.gestalt.image;

/**
 * The size of a block of pixels and their spacing. Axes are numbered x = 0, y = 1, z = 2. A
 * <i>row</i> is a line along x, numbered {@code z * height + y}.
 */
public record Grid(
    int width, int height, int depth, double pixelWidth, double pixelHeight, double pixelDepth) {
  /** A frame lives in one array. */
  public static final long MAX_PIXELS = 2_000_000_000L;

  public Grid {
    if (width < 1 || height < 1 || depth < 1) {
      throw new InputException("The image has no pixels.");
    }
    if ((double) width * height * depth > MAX_PIXELS) {
      throw new InputException(
          "A frame of " + width + " x " + height + " x " + depth + " is over 2 billion pixels.");
    }
    for (double spacing : new double[] {pixelWidth, pixelHeight, pixelDepth}) {
      if (!(spacing > 0 && Double.isFinite(spacing))) {
        throw new InputException("The pixel size must be above 0, not " + spacing + ".");
      }
    }
  }

  /** A grid of unit pixels. */
  public static Grid of(int width, int height, int depth) {
    return new Grid(width, height, depth, 1, 1, 1);
  }

  public int size() {
    return width * height * depth;
  }

  public int rows() {
    return height * depth;
  }

  /** 2 for a plane, 3 for a volume. */
  public int dimensions() {
    return depth > 1 ? 3 : 2;
  }

  public int extent(int axis) {
    return axis == 0 ? width : axis == 1 ? height : depth;
  }

  public double spacing(int axis) {
    return axis == 0 ? pixelWidth : axis == 1 ? pixelHeight : pixelDepth;
  }

  /** The shorter side of a pixel within a plane. Ranges given in pixels count these. */
  public double pixel() {
    return Math.min(pixelWidth, pixelHeight);
  }

  /** The area of a pixel in a plane, or its volume in a stack. */
  public double pixelMeasure() {
    return pixelWidth * pixelHeight * (depth > 1 ? pixelDepth : 1);
  }

  /** The same proportions, with {@link #pixel()} as the unit. */
  public Grid inPixels() {
    double unit = pixel();
    return new Grid(width, height, depth, pixelWidth / unit, pixelHeight / unit, pixelDepth / unit);
  }

  public Grid withPixelDepth(double spacing) {
    return new Grid(width, height, depth, pixelWidth, pixelHeight, spacing);
  }

  /** How many whole steps along an axis come nearest to a distance. */
  public int steps(int axis, double distance) {
    return (int) Math.min(Math.round(distance / spacing(axis)), extent(axis) - 1);
  }

  public boolean sameSize(Grid other) {
    return width == other.width && height == other.height && depth == other.depth;
  }
}
