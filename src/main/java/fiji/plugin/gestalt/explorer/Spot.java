package fiji.plugin.gestalt.explorer;

import fiji.plugin.gestalt.image.Layout;

/**
 * A pixel, by which an edit names the object that lies on it. Ids would change with every edit.
 *
 * @param plane from 0, counted through slices and then frames
 */
public record Spot(int x, int y, int plane) {
  /** The frame that holds it, or -1 if it is outside the image. */
  int frame(Layout layout) {
    boolean inside =
        x >= 0
            && y >= 0
            && x < layout.width()
            && y < layout.height()
            && plane >= 0
            && plane < layout.slices() * layout.times();
    return inside ? layout.frameAt(plane % layout.slices(), plane / layout.slices()) : -1;
  }

  /** Its row within its frame. */
  int row(Layout layout) {
    return (layout.planar() ? 0 : plane % layout.slices()) * layout.height() + y;
  }

  static Spot inFrame(Layout layout, int frame, int x, int row) {
    int first = layout.firstPlaneOf(frame);
    return new Spot(x, row % layout.height(), first + row / layout.height());
  }
}
