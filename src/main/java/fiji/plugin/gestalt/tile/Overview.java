package fiji.plugin.gestalt.tile;

import fiji.plugin.gestalt.image.Channel;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Scale;
import fiji.plugin.gestalt.imagej.Outlines;
import fiji.plugin.gestalt.imagej.OverlayPicture;
import fiji.plugin.gestalt.ops.Hyperstack;
import ij.ImagePlus;
import java.util.Arrays;
import java.util.List;

/** Puts the overlay picture together from the samples of the cores. */
final class Overview {
  private final OverviewSample sample;
  private final Grid grid;
  private final float[][] values;
  private final int[] ids;

  Overview(OverviewSample sample, Box bounds) {
    this.sample = sample;
    Box all = sample.shrunk(bounds);
    grid = Grid.of(all.size(0), all.size(1), 1);
    values = new float[sample.channels().length][grid.size()];
    ids = new int[grid.size()];
  }

  void add(Piece piece) {
    Box part = sample.shrunk(piece.core());
    for (int c = 0; c < piece.sample().length; c++) {
      for (int y = 0; y < part.size(1); y++) {
        int to = (part.y() + y) * grid.width() + part.x();
        System.arraycopy(piece.sample()[c], y * part.size(0), values[c], to, part.size(0));
      }
    }
  }

  /** An object of the first frame. */
  void add(Found object, int id) {
    object.forEachRun(
        (z, y, start, end) -> {
          if (z == sample.z() && y % sample.step() == 0) {
            Box run = sample.shrunk(new Box(start, y, z, end, y + 1, z + 1));
            int row = run.y() * grid.width();
            Arrays.fill(ids, row + run.x(), row + run.endX(), id);
          }
        });
  }

  ImagePlus picture() {
    Layout layout = new Layout(grid.width(), grid.height(), 1, 1, true, Scale.PIXELS);
    Hyperstack small =
        Hyperstack.of(
            layout,
            values.length,
            (c, slice, time, own) -> new Channel(new Field(own, values[c]), false, null));
    Outlines outlines = new Outlines(layout, List.of(Labels.of(grid, ids)), 1);
    return new ImagePlus(
        "", OverlayPicture.of(values.length > 1 ? small.asRgb() : small, outlines));
  }
}
