package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.blob.Adjacency;
import fiji.plugin.gestalt.blob.Basins;
import fiji.plugin.gestalt.blob.Links;
import fiji.plugin.gestalt.hierarchy.Merger;
import fiji.plugin.gestalt.hierarchy.Tree;
import fiji.plugin.gestalt.image.Digitized;
import fiji.plugin.gestalt.image.Distances;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.image.Resampling;
import fiji.plugin.gestalt.image.RowCache;
import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.match.Match;
import java.util.Optional;

/** Bright objects: a tree inside the foreground, grown again until it meets its expectation. */
final class ObjectFinder {
  /** The radius, in pixels, that is tried where a larger one finds nothing. */
  private static final double SECOND_GUESS = 8;

  /** Passes at most. A good first guess needs one. */
  private static final int MOST_PASSES = 4;

  /** The match between the expected and the found radius that ends the feedback. */
  private static final double SETTLED = 0.75;

  /** The least radius that ranges are set from, in pixels. */
  private static final double LEAST_RADIUS = 2;

  /** How much brightness counts beside distance from the outline in placing a dividing line. */
  private static final double BRIGHTNESS_IN_RELIEF = 0.12;

  private ObjectFinder() {}

  static Growth find(Digitized image, double firstRadius, boolean darkThings) {
    Expectation expected =
        new Expectation(Math.max(LEAST_RADIUS, firstRadius), Double.POSITIVE_INFINITY);
    for (int pass = 1; ; pass++) {
      Foreground foreground = Foreground.of(image, expected, darkThings);
      Labels support = foreground.mask().within(image.present());
      Field relief = relief(foreground, expected.radius());
      if (image.hasGaps()) {
        relief.set(image.present().masking(relief));
      }
      Labels leaves = Basins.of(relief, support);
      Field height = foreground.height();
      Links links = Adjacency.of(leaves, height, relief);
      Tree tree =
          new Merger(leaves, links, new NeckComparison(leaves, height, relief, expected)).finish();
      Prominence prominence = new Prominence(tree, height, image.noise());
      Optional<Prominence.Typical> peer = prominence.typical();
      Optional<Expectation> typical = peer.map(Prominence.Typical::expectation);
      // Uneven light can draw the first guess to a size at which nothing is found.
      double smaller = Math.min(expected.radius(), SECOND_GUESS);
      Expectation found = typical.orElse(new Expectation(smaller, Double.POSITIVE_INFINITY));
      double radius = Math.max(LEAST_RADIUS, found.radius());
      if (pass == MOST_PASSES || Match.ofRatio(radius, expected.radius()) >= SETTLED) {
        return new Growth(
            tree,
            node -> peer.isPresent() && prominence.isObject(node, peer.get()),
            typical.map(Expectation::radius).orElse(Double.NaN));
      }
      expected = new Expectation(radius, found.height());
    }
  }

  /** Lowest where a pixel is deep inside an object and bright, and 0 outside. */
  private static Field relief(Foreground foreground, double radius) {
    Labels mask = foreground.mask();
    Grid grid = mask.grid();
    Field relief = Distances.inside(mask);
    float[] values = relief.values();
    float[] heights = foreground.height().values();
    Pixels peak = Resampling.enlarge(foreground.peak(), grid);
    float perRadius = (float) (1 / radius);
    Workers.forRows(
        grid,
        (from, to) -> {
          RowCache peaks = new RowCache(peak, 1);
          mask.forEachRun(
              from,
              to,
              (row, start, end, label) -> {
                float[] tops = peaks.get(row);
                for (int x = start, i = row * grid.width() + start; x < end; x++, i++) {
                  float brightness = tops[x] > 0 ? Math.max(0, heights[i] / tops[x]) : 0;
                  values[i] = -values[i] * perRadius - (float) BRIGHTNESS_IN_RELIEF * brightness;
                }
              });
        });
    return relief;
  }
}
