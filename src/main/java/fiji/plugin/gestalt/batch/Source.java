package fiji.plugin.gestalt.batch;

import fiji.plugin.gestalt.imagej.file.OutputFolder;
import java.nio.file.Path;

/**
 * One input of a run.
 *
 * @param name what tables call it: its path within the folder that was searched
 * @param id what the names of its results start with, which no other input of the run may share
 */
public record Source(Path file, String name, String id) {
  /** A file by its own name. */
  public static Source of(Path file) {
    String name = file.getFileName().toString();
    return new Source(file, name, OutputFolder.idOf(name));
  }
}
