package fiji.plugin.gestalt.curve;

import fiji.plugin.gestalt.geometry.Polyline;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import java.util.List;

/** Draws curves one pixel wide. */
final class CentreLines {
  private CentreLines() {}

  /**
   * Each curve under its id, counted from {@code firstId}. The lower id keeps a shared pixel, and
   * nothing is drawn where a curve bridges pixels that have no value.
   */
  static Labels draw(Tracing found, int firstId) {
    Labels present = found.present();
    List<Curve> curves = found.curves();
    int[] labels = new int[present.grid().size()];
    for (int i = curves.size() - 1; i >= 0; i--) {
      draw(labels, present.grid(), curves.get(i).line().resampled(0.5f), firstId + i);
    }
    return Labels.of(present.grid(), labels).within(present);
  }

  /** A pixel is drawn only once the line has left the reach of the one before: no staircases. */
  private static void draw(int[] labels, Grid grid, Polyline line, int id) {
    int width = grid.width();
    int drawn = -1;
    int waiting = -1;
    for (int i = 0; i < line.size(); i++) {
      int x = Math.max(0, Math.min(width - 1, (int) line.x(i)));
      int y = Math.max(0, Math.min(grid.height() - 1, (int) line.y(i)));
      if (i == 0 || Math.abs(x - drawn % width) > 1 || Math.abs(y - drawn / width) > 1) {
        drawn = i == 0 ? y * width + x : waiting;
        labels[drawn] = id;
      }
      waiting = y * width + x;
    }
    labels[waiting] = id;
  }
}
