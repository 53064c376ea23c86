package fiji.plugin.gestalt.pattern;

import fiji.plugin.gestalt.graph.Neighbours;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The detector of symmetry among places: how near each object's mirror image comes to another. */
final class Reflections {
  /** So many objects are mirrored. More steady the strength, and take longer. */
  private static final int ASKED = 100;

  /** A mirror image that lands this many usual distances off has missed, however far. */
  private static final double MISSED = 1.5;

  /** So many usual distances from its true place, an image has lost its partner. */
  private static final double DISPLACED = 1.5;

  private Reflections() {}

  /**
   * Tries upright mirrors and a half turn, about the middle of the region and of the objects, and
   * mirrors along the objects' own axes.
   *
   * @param order objects in random order
   * @param usual the distance from any place to the nearest object
   */
  static Finding find(
      double[][] places, Neighbours tree, int[] order, double[] middle, double usual) {
    int dimensions = places.length;
    double[] centroid =
        Arrays.stream(places)
            .mapToDouble(axis -> Arrays.stream(axis).average().orElse(0))
            .toArray();
    List<Finding> mirrors = new ArrayList<>();
    Finding none = Finding.of(PatternType.SYMMETRIC, 0);
    for (double[] centre : List.of(middle, centroid)) {
      mirrors.add(none.at(centre));
      for (int axis = 0; axis < dimensions; axis++) {
        double[] normal = new double[dimensions];
        normal[axis] = 1;
        mirrors.add(none.at(centre).along(normal));
      }
    }
    double[] x = Fit.centred(places[0]);
    double[] y = Fit.centred(places[1]);
    double angle = Math.atan2(2 * Lattice.dot(x, y), Lattice.dot(x, x) - Lattice.dot(y, y)) / 2;
    for (double turned : new double[] {angle, angle + Math.PI / 2}) {
      double[] normal = {Math.cos(turned), Math.sin(turned)};
      mirrors.add(none.at(centroid).along(Arrays.copyOf(normal, dimensions)));
    }
    int[] asked = Arrays.copyOf(order, Math.min(ASKED, order.length));
    double[] misses =
        mirrors.stream().mapToDouble(own -> miss(own, places, tree, asked, usual, 0)).toArray();
    int best =
        IntStream.range(0, misses.length)
            .reduce((a, b) -> misses[b] < misses[a] ? b : a)
            .orElseThrow();
    Finding mirror = mirrors.get(best);
    // Among evenly spaced objects any place is near one, so the images are also tried displaced.
    double displaced = miss(mirror, places, tree, asked, usual, DISPLACED * usual);
    return Finding.of(PatternType.SYMMETRIC, 1 - misses[best] / displaced)
        .withDetail(mirror.axis().length > 0 ? "mirror" : "half turn")
        .along(mirror.axis())
        .at(mirror.place());
  }

  private static double miss(
      Finding mirror, double[][] places, Neighbours tree, int[] asked, double usual, double shift) {
    double sum = 0;
    for (int i = 0; i < asked.length; i++) {
      double[] image = image(mirror, Sites.place(places, asked[i]));
      image[0] += shift * Math.cos(i);
      image[1] += shift * Math.sin(i);
      double[] nearest = Sites.place(places, tree.nearest(image, 1)[0]);
      sum += Math.min(MISSED * usual, Lattice.distance(image, nearest));
    }
    return sum;
  }

  private static double[] image(Finding mirror, double[] place) {
    double[] normal = mirror.axis();
    double[] centre = mirror.place();
    double height = Lattice.dot(normal, place) - Lattice.dot(normal, centre);
    double[] image = new double[place.length];
    Arrays.setAll(
        image,
        axis ->
            normal.length == 0
                ? 2 * centre[axis] - place[axis]
                : place[axis] - 2 * height * normal[axis]);
    return image;
  }
}
