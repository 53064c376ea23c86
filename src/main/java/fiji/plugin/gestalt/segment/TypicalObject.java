package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.geometry.Ellipsoid;
import fiji.plugin.gestalt.image.Digitized;
import fiji.plugin.gestalt.image.Grid;
import java.util.function.Supplier;

/**
 * The typical object, which every node is compared with. Lengths are in pixels.
 *
 * @param height its mean above the background; infinite while it is not known
 * @param sharpness the share of that by which it falls in a pixel at its outline
 * @param spread how much the objects' sizes vary, as a logarithm
 * @param roughness the usual depth of the dips inside it, as a share of its height
 * @param misfit how unlike an ellipse it is
 */
record TypicalObject(
    double radius,
    double height,
    double sharpness,
    double spread,
    double roughness,
    double misfit) {
  /** What is assumed of the objects before any is known. */
  static final double FIRST_SPREAD = 0.5;

  private static final double FIRST_ROUGHNESS = 0.015;

  static TypicalObject guess(double radius, double height) {
    return new TypicalObject(radius, height, 1, FIRST_SPREAD, FIRST_ROUGHNESS, 1);
  }

  static TypicalObject settle(Settings settings, Digitized image, Supplier<TypicalObject> own) {
    return new TypicalObject(
        settings.length(Filter.DIAMETER, () -> 2 * own.get().radius) / 2,
        settings.level(Filter.HEIGHT, image, () -> own.get().height),
        1 / settings.length(Filter.EDGE_WIDTH, () -> 1 / own.get().sharpness),
        settings.number(Filter.SIZE_SPREAD, 0, () -> own.get().spread),
        settings.number(Filter.ROUGHNESS, 0, () -> own.get().roughness),
        settings.number(Filter.MISFIT, 0, () -> own.get().misfit));
  }

  /** The number of its pixels. */
  double size(Grid grid) {
    return size(radius, grid);
  }

  /** The number of pixels in an object of a radius. */
  static double size(double radius, Grid grid) {
    double ball = Ellipsoid.measure(grid.dimensions(), radius) / grid.pixelMeasure();
    // A stack may be thinner than its objects.
    double disc = Ellipsoid.measure(2, radius) / (grid.pixelWidth() * grid.pixelHeight());
    return Math.min(Math.max(ball, disc), disc * grid.depth());
  }
}
