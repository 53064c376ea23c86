package fiji.plugin.gestalt.pattern;

import fiji.plugin.gestalt.stats.Quantile;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Places objects at random in a region, one after the other. They keep out of each other and off
 * the border as far as the real ones do; or any objects of some size would seem evenly spaced.
 */
final class Placer {
  /** Tries for an object before it is put down anyway. More fill a crowded region, slowly. */
  private static final int TRIES = 40;

  /** This share of the real objects may overlap, as one inside a ring does, and not count. */
  private static final double ODD = 0.01;

  /** A radius counts up to so many times the median, which bounds the search for overlaps. */
  private static final double LARGEST = 2;

  private final Area area;
  private final double[] radii;

  /** The shares of their radii that objects keep from each other and from the border. */
  private final double apart;

  private final double inside;
  private final Lattice buckets;
  private final double widest;

  Placer(Area area, double[][] places, double[] sizes) {
    this.area = area;
    int count = sizes.length;
    double most = LARGEST * Quantile.of(sizes, 0.5);
    radii = Arrays.stream(sizes).map(radius -> Math.min(radius, most)).toArray();
    widest = Arrays.stream(radii).max().orElseThrow();
    int[][] nearest = Sites.nearest(places, count, 1);
    double[] shares = new double[count];
    Arrays.setAll(
        shares, i -> Sites.distance(places, i, nearest[i][0]) / (radii[i] + radii[nearest[i][0]]));
    Arrays.sort(shares);
    apart = widest > 0 ? Math.min(1, shares[(int) (ODD * count)]) : 0;
    inside =
        DoubleStream.of(1, 0.75, 0.5, 0.25)
            .filter(
                share ->
                    IntStream.range(0, count)
                        .allMatch(i -> area.holds(Sites.place(places, i), share * radii[i])))
            .findFirst()
            .orElse(0);
    buckets = area.box().coarser(count);
  }

  /** A column for each axis. */
  double[][] place(SplittableRandom random) {
    double[][] places = new double[buckets.dimensions()][radii.length];
    int[] last = new int[buckets.cells()];
    int[] previous = new int[radii.length];
    double[] place = new double[places.length];
    for (int object = 0; object < radii.length; object++) {
      boolean fits = false;
      for (int attempt = 0; attempt < TRIES && !fits; attempt++) {
        area.draw(random, place);
        for (int axis = 0; axis < place.length; axis++) {
          places[axis][object] = place[axis];
        }
        fits =
            (apart == 0 || isFree(places, object, last, previous))
                && (inside == 0 || area.holds(place, inside * radii[object]));
      }
      int bucket = buckets.cellOf(places, object);
      previous[object] = last[bucket];
      last[bucket] = object + 1;
    }
    return places;
  }

  /** Each bucket is a chain of the objects placed in it, numbered from 1. */
  private boolean isFree(double[][] places, int object, int[] last, int[] previous) {
    double reach = apart * (radii[object] + widest);
    int[] low = new int[3];
    int[] high = new int[3];
    for (int axis = 0; axis < places.length; axis++) {
      low[axis] = buckets.index(axis, places[axis][object] - reach);
      high[axis] = buckets.index(axis, places[axis][object] + reach);
    }
    for (int z = low[2]; z <= high[2]; z++) {
      for (int y = low[1]; y <= high[1]; y++) {
        int row = (z * buckets.size()[1] + y) * buckets.size()[0];
        for (int x = low[0]; x <= high[0]; x++) {
          for (int other = last[row + x] - 1; other >= 0; other = previous[other] - 1) {
            if (Sites.distance(places, object, other) < apart * (radii[object] + radii[other])) {
              return false;
            }
          }
        }
      }
    }
    return true;
  }
}
