package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.blob.Adjacency;
import fiji.plugin.gestalt.blob.Basins;
import fiji.plugin.gestalt.blob.Faces;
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

  /**
   * Depth counts up to this many radii, and always up to this many pixels, which bounds the time.
   */
  private static final double DEEPEST = 4;

  private static final double LEAST_DEPTH = 64;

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
    Leaves leaves =
        new Leaves(
            ranges,
            labels,
            new Sums(labels.grid(), count - 1),
            new Links(3 * count),
            Rims.empty(count),
            new double[count],
            new float[count],
            new double[count],
            new double[count]);
    Workers.sideBySide(
        () ->
            labels.forEachRun(
                (row, start, end, leaf) ->
                    leaves.add(row, start, end, leaf, height, seams, relief)),
        () -> {
          Faces.Visitor inner = Adjacency.into(leaves.links, labels.grid(), seams, relief);
          Faces.forEach(
              labels,
              (before, here, x, row, faces, axis) -> {
                if (before != 0 && here != 0) {
                  inner.visit(before, here, x, row, faces, axis);
                } else if (axis < 2) {
                  leaves.rims.add(before + here, here == 0, x, row, faces, axis, height);
                }
              });
        });
    return leaves;
  }

  private void add(int row, int start, int end, int leaf, Field height, Field seams, Field relief) {
    Grid grid = labels.grid();
    sums.addRun(leaf, start, end, row % grid.height(), row / grid.height());
    float[] levels = relief.values();
    int first = row * grid.width();
    // The relief is below 0, where greater bits are a lower value.
    int summit = Float.floatToRawIntBits(summits[leaf]) | Integer.MIN_VALUE;
    float sum = 0;
    float dip = 0;
    float core = 0;
    for (int i = first + start; i < first + end; i++) {
      summit = Math.max(summit, Float.floatToRawIntBits(levels[i]));
      int inCore = Float.floatToRawIntBits(levels[i] + (float) CORE) >> 31;
      sum += height.values()[i];
      dip += Float.intBitsToFloat(Float.floatToRawIntBits(seams.values()[i]) & inCore >>> 1);
      core += Float.intBitsToFloat(Float.floatToRawIntBits(height.values()[i]) & inCore);
    }
    summits[leaf] = Float.intBitsToFloat(summit);
    heights[leaf] += sum;
    dips[leaf] += dip;
    cores[leaf] += core;
  }

  Merger merger(TypicalObject typical) {
    return new Merger(labels, links.copy(), new NeckComparison(this, typical));
  }

  /** Lowest at the centres of objects, and 0 outside them. */
  private static Field relief(Foreground foreground, Field seams, double radius) {
    Labels mask = foreground.mask();
    Grid grid = mask.grid();
    Field relief = Distances.inside(mask, (float) Math.max(LEAST_DEPTH, DEEPEST * radius));
    float[] values = relief.values();
    float[] heights = foreground.height().values();
    float[] dips = seams.values();
    Pixels perPeak = Resampling.enlarge(foreground.perPeak(), grid);
    float perRadius = (float) (1 / radius);
    Workers.forRows(
        grid,
        (from, to) -> {
          RowCache peaks = new RowCache(perPeak, 1);
          mask.forEachRun(
              from,
              to,
              (row, start, end, label) -> {
                float[] scales = peaks.get(row);
                for (int x = start, i = row * grid.width() + start; x < end; x++, i++) {
                  float light = (float) BRIGHTNESS * heights[i] - (float) SEAMS * dips[i];
                  float depth = values[i] * perRadius;
                  float lit = depth + light * scales[x];
                  values[i] = -(lit > depth / 4 ? lit : depth / 4);
                }
              });
        });
    return relief;
  }
}
