package fiji.plugin.gestalt.tile;

import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.imagej.file.TiffFile;
import fiji.plugin.gestalt.ops.Layer;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.Optional;

/** Reads a tiled label image back, to be saved as the plain TIFF that ImageJ opens by itself. */
final class PlainLabels {
  /** Of 32 bits, which makes 1 GB. */
  private static final double MOST_PIXELS = 1 << 28;

  /** A plane as it is read, copied and written, with room to spare. */
  private static final double BYTES_PER_PIXEL = 20;

  private final TiffFile tiled;
  private int held = -1;
  private float[] values = new float[0];

  private PlainLabels(Path file) {
    tiled = TiffFile.at(file);
  }

  /** Nothing where the image is too large for that. */
  static Optional<Layer> of(Path file, Slide slide, int highest, double memory) {
    Layout layout = slide.layout();
    double plane = (double) layout.width() * layout.height();
    if (plane * layout.slices() * layout.times() > MOST_PIXELS
        || BYTES_PER_PIXEL * plane > memory) {
      return Optional.empty();
    }
    PlainLabels labels = new PlainLabels(file);
    return Optional.of(
        Layer.ofStoredLabels(
            layout,
            highest,
            (level, frame) -> labels.pixels(layout.grid(), slide.firstPlane(frame))));
  }

  private Pixels pixels(Grid grid, int firstPlane) {
    Pixels.RowReader reader =
        (row, into) ->
            System.arraycopy(
                plane(firstPlane + row / grid.height()),
                row % grid.height() * grid.width(),
                into,
                0,
                grid.width());
    return Pixels.of(grid, false, () -> reader);
  }

  private synchronized float[] plane(int index) {
    if (index != held) {
      values =
          (float[]) tiled.plane(index, new Rectangle(tiled.width(), tiled.height())).getPixels();
      held = index;
    }
    return values;
  }
}
