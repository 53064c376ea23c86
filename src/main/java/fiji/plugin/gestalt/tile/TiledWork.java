package fiji.plugin.gestalt.tile;

import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.imagej.Outputs;

/**
 * A command's work as it is done in tiles.
 *
 * @param bytesPerPixel what the work takes on a whole frame, apart from the image
 * @param obstacle a sentence on why it cannot be done in tiles; empty if it can
 */
public record TiledWork(double bytesPerPixel, String obstacle, Job job) {
  /** What a window may take, as a share of the memory. The rest holds a band's results. */
  private static final double WINDOW_SHARE = 0.6;

  /** Writes and publishes the files, or throws {@link CannotTile} before it has begun. */
  @FunctionalInterface
  public interface Job {
    Outputs run(Slide slide, JobContext context);
  }

  /** For a command that needs the whole frame. */
  public static TiledWork impossible(String obstacle) {
    return new TiledWork(
        TiledSegment.BYTES_PER_PIXEL,
        obstacle,
        (slide, context) -> {
          throw new CannotTile(obstacle);
        });
  }

  /** Whether a frame is too large to be done whole. */
  public boolean isNeeded(Slide slide, TaskRunner runner) {
    return exceeds(slide, bytesPerPixel, runner);
  }

  static boolean exceeds(Slide slide, double bytesPerPixel, TaskRunner runner) {
    return slide.exceedsAnyGrid()
        || slide.bounds().pixels() * (bytesPerPixel + slide.storedBytes()) > runner.memory();
  }

  /** The memory that it takes to work in windows, for each pixel of one. */
  static double memoryPerPixel(Slide slide, double bytesPerPixel) {
    return (bytesPerPixel + slide.storedBytes()) / WINDOW_SHARE;
  }

  /** The pixels that a window may have, which leaves room to align it. */
  static double mostPixels(Slide slide, double bytesPerPixel, TaskRunner runner) {
    return Math.min(Grid.MAX_PIXELS / 2.0, runner.memory() / memoryPerPixel(slide, bytesPerPixel));
  }
}
