package fiji.plugin.gestalt.image;

/** A rectangle of pixels, in every slice of a grid. */
public record Window(int x, int y, int width, int height) {
  public static Window of(Grid grid) {
    return new Window(0, 0, grid.width(), grid.height());
  }

  /** With a margin on each side, as far as another window reaches. */
  public Window grown(int margin, Window bounds) {
    int left = Math.max(bounds.x, x - margin);
    int top = Math.max(bounds.y, y - margin);
    int right = Math.min(bounds.x + bounds.width, x + width + margin);
    int bottom = Math.min(bounds.y + bounds.height, y + height + margin);
    return new Window(left, top, right - left, bottom - top);
  }

  /** As seen from the corner of a window around it. */
  public Window within(Window outer) {
    return new Window(x - outer.x, y - outer.y, width, height);
  }

  /** Its own grid, with the depth and spacing of the one that it lies in. */
  public Grid on(Grid whole) {
    return new Grid(
        width, height, whole.depth(), whole.pixelWidth(), whole.pixelHeight(), whole.pixelDepth());
  }

  /** The row of the whole grid that holds one of its own. */
  int rowIn(Grid whole, int row) {
    return row / height * whole.height() + y + row % height;
  }
}
