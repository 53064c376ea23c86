package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.blob.Adjacency;
import fiji.plugin.gestalt.blob.Basins;
import fiji.plugin.gestalt.blob.Links;
import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.hierarchy.Merger;
import fiji.plugin.gestalt.image.Digitized;
import fiji.plugin.gestalt.image.Distances;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.image.Resampling;
import fiji.plugin.gestalt.image.RowCache;
import fiji.plugin.gestalt.image.Workers;

/**
 * The foreground in pieces, with all that comparing them needs.
 *
 * @param links with the seams summed along them, and the relief's lowest point
 * @param heights of each leaf, summed
 * @param summits the lowest relief of each leaf
 * @param dips the sizes of the seams in each leaf's core, summed
 * @param cores the heights in each leaf's core, summed
 */
record Leaves(
    Ranges ranges,
    Labels labels,
    Sums sums,
    Links links,
    Rims rims,
    double[] heights,
    float[] summits,
    double[] dips,
    double[] cores) {
  /** How much brightness counts beside distance from the outline in placing a dividing line. */
  private static final double BRIGHTNESS = 0.12;

  /** The same for seams. More parts objects that have no neck, and breaks up textured ones. */
  private static final double SEAMS = 0.25;

  /** The depth, in radii, from which the outline does not count as a dip. */
  private static final double CORE = 0.35;

  static Leaves of(Digitized image, Ranges ranges) {
    Foreground foreground = Foreground.of(image, ranges);
    double radius = ranges.radius();
    Field height = foreground.height();
    Field seams = Seams.of(height, foreground.mask(), radius);
    Field relief = relief(foreground, seams, radius);
    if (image.hasGaps()) {
      relief.set(image.present().masking(relief));
    }
    Labels labels = Basins.of(relief, foreground.mask().within(image.present()));
    int count = labels.count() + 1;
    float[] summits = new float[count];
    double[] dips = new double[count];
    double[] cores = new double[count];
    labels.forEachRun(
        (row, start, end, leaf) -> {
          int first = row * labels.grid().width();
          float summit = summits[leaf];
          float dip = 0;
          float core = 0;
          for (int i = first + start; i < first + end; i++) {
            float level = relief.values()[i];
            summit = level < summit ? level : summit;
            if (level < -CORE) {
              dip += Math.abs(seams.values()[i]);
              core += height.values()[i];
            }
          }
          summits[leaf] = summit;
          dips[leaf] += dip;
          cores[leaf] += core;
        });
    return new Leaves(
        ranges,
        labels,
        Sums.of(labels),
        Adjacency.of(labels, seams, relief),
        Rims.of(labels, height),
        labels.sums(height),
        summits,
        dips,
        cores);
  }

  Merger merger(Peer peer) {
    return new Merger(labels, links.copy(), new NeckComparison(this, peer));
  }

  /** Lowest at the centres of objects, and 0 outside them. */
  private static Field relief(Foreground foreground, Field seams, double radius) {
    Labels mask = foreground.mask();
    Grid grid = mask.grid();
    Field relief = Distances.inside(mask);
    float[] values = relief.values();
    float[] heights = foreground.height().values();
    float[] dips = seams.values();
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
                  float light = (float) BRIGHTNESS * heights[i] - (float) SEAMS * dips[i];
                  float depth = values[i] * perRadius;
                  values[i] = -Math.max(depth / 4, depth + (tops[x] > 0 ? light / tops[x] : 0));
                }
              });
        });
    return relief;
  }
}
