package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.blob.Ellipsoid;
import fiji.plugin.gestalt.image.Grid;

/**
 * What the objects of an image are like: the feedback from a cut to the filters below it.
 *
 * @param radius the typical radius, in pixels
 * @param height the typical mean height above the background; infinite until it is known
 */
record Expectation(double radius, double height) {
  /** The number of pixels in a typical object. */
  double size(Grid grid) {
    double ball = Ellipsoid.measure(grid.dimensions(), radius) / grid.pixelMeasure();
    // A stack may be thinner than its objects.
    double disc = Ellipsoid.measure(2, radius) / (grid.pixelWidth() * grid.pixelHeight());
    return Math.min(Math.max(ball, disc), disc * grid.depth());
  }
}
