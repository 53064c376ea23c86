package fiji.plugin.gestalt.command.adapter;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Memory;
import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.file.Drafts;
import fiji.plugin.gestalt.imagej.file.OutputFolder;
import fiji.plugin.gestalt.tile.CannotTile;
import fiji.plugin.gestalt.tile.JobContext;
import fiji.plugin.gestalt.tile.Planes;
import fiji.plugin.gestalt.tile.Slide;
import fiji.plugin.gestalt.tile.TaskRunner;
import fiji.plugin.gestalt.tile.TiledWork;
import ij.ImagePlus;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;

/** Decides, before a pixel is read, whether a command works in tiles, whole, or not at all. */
public final class Tiler {
  private final LayerCommand command;
  private final Planes planes;
  private final String id;
  private final TiledWork work;

  private Tiler(LayerCommand command, Planes planes, String id, TiledWork work) {
    this.command = command;
    this.planes = planes;
    this.id = id;
    this.work = work;
  }

  /** For a command whose options are valid. */
  public static Tiler of(LayerCommand command, Planes planes, String id) {
    TiledWork work = command.inTiles(id);
    return new Tiler(
        command,
        planes,
        id,
        work.obstacle().isEmpty() && command.folder().isEmpty()
            ? TiledWork.impossible("With a folder to save in, it would be done in tiles.")
            : work);
  }

  static Tiler ofOpen(LayerCommand command, ImagePlus image, String id) {
    Tiler tiler = of(command, Planes.of(image), id);
    return tiler.work.obstacle().isEmpty() && image.getRoi() != null && command.usesSelection(image)
        ? new Tiler(
            command,
            tiler.planes,
            id,
            TiledWork.impossible("Without the selection, it would be done in tiles."))
        : tiler;
  }

  /** Whether the work goes to a task runner in tiles. An image that is at fault does not. */
  public boolean splits(TaskRunner runner) {
    try {
      return work.obstacle().isEmpty() && work.isNeeded(command.slide(planes), runner);
    } catch (InputException e) {
      return false;
    }
  }

  /** What was done and saved in tiles; nothing if the work is to be done whole. */
  public Optional<Outputs> run(TaskRunner runner, DoubleConsumer progress) {
    Slide slide = command.slide(planes);
    if (!work.isNeeded(slide, runner)) {
      return Optional.empty();
    } else if (!work.obstacle().isEmpty()) {
      requireRoom(slide, work.obstacle());
      return Optional.empty();
    }
    OutputFolder folder = command.folder().orElseThrow();
    folder.requireFree(id, command.products());
    try (Drafts drafts = new Drafts(folder, id)) {
      return Optional.of(work.job().run(slide, new JobContext(runner, drafts, progress)));
    } catch (CannotTile e) {
      requireRoom(slide, Objects.requireNonNull(e.getMessage()));
      return Optional.empty();
    }
  }

  /** Only the op knows its need, and it checks that before it reads; so it is run up to there. */
  private void requireRoom(Slide slide, String obstacle) {
    try {
      command.compute(slide.unread(), planes.corner(), id);
    } catch (CancellationException e) {
      Workers.checkCancelled();
    } catch (InputException e) {
      // Any other fault may be one of the stand-in, and the real run will name it if it is not.
      String message = Objects.requireNonNull(e.getMessage());
      if (message.endsWith(Memory.ADVICE) || slide.exceedsAnyGrid()) {
        throw new InputException(message + " " + obstacle, e);
      }
    }
  }
}
