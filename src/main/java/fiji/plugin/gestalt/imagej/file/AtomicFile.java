package fiji.plugin.gestalt.imagej.file;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Workers;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Writes a file under another name and renames it when it is whole. */
public final class AtomicFile {
  private static final String ENDING = ".part";

  private AtomicFile() {}

  /** Writes the bytes of a file. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream stream) throws IOException;
  }

  /** Writes one file, and makes its folder if need be. */
  public static void write(Path target, Content content) {
    write(target, content, draft -> {});
  }

  /** The same, with a look at the whole draft before it takes the target's place. */
  public static void write(Path target, Content content, Consumer<Path> beforePublishing) {
    try {
      Files.createDirectories(target.toAbsolutePath().getParent());
      Path draft = draft(target, content);
      try {
        beforePublishing.accept(draft);
        publish(draft, target);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw failure(target, e);
    }
  }

  /** Deletes the drafts of some files that a killed process left in a folder. */
  public static void sweep(Path folder, List<String> names) {
    List<String> prefixes = names.stream().map(AtomicFile::prefix).toList();
    try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
      for (Path file : files.toList()) {
        String name = file.getFileName().toString();
        if (name.endsWith(ENDING) && prefixes.stream().anyMatch(name::startsWith)) {
          Files.deleteIfExists(file);
        }
      }
    } catch (IOException e) {
      throw failure(folder, e);
    }
  }

  /** Of one length, since the name itself may be as long as a name can be. */
  private static String prefix(String name) {
    return ".gestalt-" + UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8)) + "-";
  }

  /** Writes a hidden file beside the target, for {@link #publish}. */
  static Path draft(Path target, Content content) throws IOException {
    Path draft =
        target.resolveSibling(prefix(target.getFileName().toString()) + UUID.randomUUID() + ENDING);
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
  public static InputException failure(Path target, IOException cause) {
    Workers.checkCancelled();
    String reason = cause instanceof AccessDeniedException ? "no permission" : cause.getMessage();
    return new InputException("Cannot write " + target + ": " + reason + ".", cause);
  }
}
