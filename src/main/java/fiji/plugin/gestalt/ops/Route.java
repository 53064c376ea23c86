package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.Corner;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.pattern.Transect;
import java.util.Arrays;

/**
 * A line through points, in the image's own coordinates: a point lies in the pixel that its
 * coordinates round down to.
 *
 * @param width across which values are averaged and objects are met, in pixels
 */
public record Route(double[] xs, double[] ys, double width) {
  /** Longer than any line within an image; more would only exhaust the memory. */
  private static final int MOST_STEPS = 1 << 20;

  public Route {
    if (xs.length < 2 || xs.length != ys.length) {
      throw new InputException("A line needs at least two points, each with an x and a y.");
    }
    InputException.requireRange("The width of the line", width, 1, 1000);
    double steps = 0;
    for (int i = 1; i < xs.length; i++) {
      steps += Math.max(Math.abs(xs[i] - xs[i - 1]), Math.abs(ys[i] - ys[i - 1]));
    }
    InputException.requireRange("The length of the line", steps, 1, MOST_STEPS);
  }

  Transect from(Corner corner) {
    return new Transect(
        Arrays.stream(xs).map(x -> x - corner.x()).toArray(),
        Arrays.stream(ys).map(y -> y - corner.y()).toArray(),
        width);
  }
}
