package fiji.plugin.gestalt.image;

import fiji.plugin.gestalt.Internal;

/**
 * Where pixels and frames lie in the world, with ImageJ's conventions.
 *
 * @param unit the unit of length
 * @param origin the position of the zero along x, y and z, in pixels
 * @param invertY whether y is reported upwards
 * @param frameInterval the time between frames, 0 if unknown
 */
public record Scale(
    double pixelWidth,
    double pixelHeight,
    double pixelDepth,
    String unit,
    Origin origin,
    boolean invertY,
    double frameInterval,
    String timeUnit) {
  public static final Scale PIXELS = of(1, 1, 1, "pixel");

  /** A position in pixels. */
  public record Origin(double x, double y, double z) {}

  /** A pixel size alone. */
  public static Scale of(double pixelWidth, double pixelHeight, double pixelDepth, String unit) {
    return new Scale(pixelWidth, pixelHeight, pixelDepth, unit, new Origin(0, 0, 0), false, 0, "s");
  }

  /** A position along an axis, from pixels to units. */
  public double position(int axis, double pixels, int imageHeight) {
    if (axis == 1 && invertY) {
      return ((origin.y() == 0 ? imageHeight - 1 : origin.y()) - pixels) * pixelHeight;
    }
    return switch (axis) {
      case 0 -> (pixels - origin.x()) * pixelWidth;
      case 1 -> (pixels - origin.y()) * pixelHeight;
      default -> (pixels - origin.z()) * pixelDepth;
    };
  }

  /**
   * The scale under which pixels that are counted from a corner have the same positions.
   *
   * @param imageHeight the rows from 0 to the end of the image
   */
  @Internal
  public Scale from(Corner corner, long imageHeight) {
    // Where y runs upwards, an origin of 0 stands for the last row.
    double top = (invertY && origin.y() == 0 ? imageHeight - 1 : origin.y()) - corner.y();
    Origin moved =
        new Origin(
            origin.x() - corner.x(),
            invertY && top == 0 ? Double.MIN_VALUE : top,
            origin.z() - corner.z());
    return new Scale(
        pixelWidth, pixelHeight, pixelDepth, unit, moved, invertY, frameInterval, timeUnit);
  }
}
