package fiji.plugin.gestalt.imagej.file;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Workers;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Writes a file under another name and renames it when it is whole. */
final class AtomicFile {
  private AtomicFile() {}

  /** Writes the bytes of a file. */
  @FunctionalInterface
  interface Content {
    void writeTo(OutputStream stream) throws IOException;
  }

  /** Writes a hidden file beside the target, for {@link #publish}. */
  static Path draft(Path target, Content content) throws IOException {
    Path draft = target.resolveSibling(".gestalt-" + java.util.UUID.randomUUID() + ".part");
    boolean whole = false;
    try {
      try (OutputStream stream = new BufferedOutputStream(Files.newOutputStream(draft), 1 << 16)) {
        content.writeTo(stream);
      }
      whole = true;
      return draft;
    } finally {
      if (!whole) {
        Files.deleteIfExists(draft);
      }
    }
  }

  static void publish(Path draft, Path target) throws IOException {
    Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
  }

  /** The error for a file that could not be written. */
  static InputException failure(Path target, IOException cause) {
    Workers.checkCancelled();
    String reason = cause instanceof AccessDeniedException ? "no permission" : cause.getMessage();
    return new InputException("Cannot write " + target + ": " + reason + ".", cause);
  }
}
