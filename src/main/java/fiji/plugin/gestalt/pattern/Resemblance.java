package fiji.plugin.gestalt.pattern;

import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Memory;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.image.Stroke;
import fiji.plugin.gestalt.match.Match;
import fiji.plugin.gestalt.measure.Table;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;

/** The similarity of two images, or of two objects of one, as a table row and a box. */
final class Resemblance {
  /** Grey levels are compared in so many bins. More tell finer differences, and count noise. */
  private static final int BINS = 16;

  /** A plane and the sums over it. */
  private static final int BYTES_PER_PIXEL = 16;

  private final Cutout first;
  private final Cutout second;
  private final Likeness likeness;

  /** The box around a mask in one plane, with its corner. */
  record Cutout(Field plane, int left, int top) {
    /** Takes a slice, or -1 for the middle one of the mask. */
    static Cutout of(Pixels pixels, Labels mask, int slice, int margin) {
      Grid grid = mask.grid();
      Memory.require((double) BYTES_PER_PIXEL * grid.width() * grid.height(), "Comparing");
      Sums sums = Sums.withoutShape(mask);
      int left = Math.max(0, sums.boxStart(1, 0) - margin);
      int top = Math.max(0, sums.boxStart(1, 1) - margin);
      int width = Math.min(grid.width(), sums.boxEnd(1, 0) + margin) - left;
      int height = Math.min(grid.height(), sums.boxEnd(1, 1) + margin) - top;
      int z = slice < 0 ? (sums.boxStart(1, 2) + sums.boxEnd(1, 2) - 1) / 2 : slice;
      Field plane = new Field(Grid.of(width, height, 1));
      Pixels.RowReader reader = pixels.plane(z).reader();
      float[] row = new float[grid.width()];
      for (int y = 0; y < height; y++) {
        reader.read(top + y, row);
        System.arraycopy(row, left, plane.values(), y * width, width);
      }
      return new Cutout(plane, left, top);
    }
  }

  Resemblance(Cutout first, Cutout second) {
    this.first = first;
    this.second = second;
    likeness = Likeness.of(first.plane, second.plane);
  }

  Table table(Layout layout) {

    return new Table(1)
        .addText("Of", row -> "pair")
        .addText("Pattern", row -> "similar")
        .add("Strength", row -> likeness.strength())
        .add("P", row -> Double.NaN)
        .add("Scale", row -> likeness.scale())
        .add("X", row -> layout.position(0, first.left + likeness.left()))
        .add("Y", row -> layout.position(1, first.top + likeness.top()))
        .add("Levels", row -> levels());
  }

  /** Where the second lies in the first. */
  Stroke box() {
    float left = (float) (first.left + likeness.left());
    float top = (float) (first.top + likeness.top());
    float right = left + (float) (likeness.scale() * second.plane.grid().width());
    float bottom = top + (float) (likeness.scale() * second.plane.grid().height());
    return new Stroke(
        "similar",
        1,
        new float[] {left, right, right, left},
        new float[] {top, top, bottom, bottom},
        true);
  }

  /** The sum of minima of the two histograms, which ignores where the values lie. */
  private double levels() {
    float[][] samples = {first.plane.sample(), second.plane.sample()};
    DoubleSummaryStatistics range = new DoubleSummaryStatistics();
    for (float[] sample : samples) {
      IntStream.range(0, sample.length).forEach(i -> range.accept(sample[i]));
    }
    float[] bins = new float[2 * BINS];
    for (int side = 0; side < 2; side++) {
      for (float value : samples[side]) {
        double share = (value - range.getMin()) / (range.getMax() - range.getMin());
        bins[side * BINS + Math.min(BINS - 1, (int) (BINS * share))] += 1f / samples[side].length;
      }
    }
    return Math.max(0, Match.ofHistograms(bins, 0, BINS, BINS));
  }
}
