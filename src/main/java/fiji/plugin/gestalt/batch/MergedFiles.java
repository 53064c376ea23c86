package fiji.plugin.gestalt.batch;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.file.AtomicFile;
import fiji.plugin.gestalt.imagej.file.OutputFolder;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** The files that every merge writes anew. It replaces only those that are as it left them. */
record MergedFiles(ReceiptStore store, boolean overwrite) {
  private static final String VERSION = "version 1";

  void requireOwn(String name) {
    Path target = store.out().resolve(name);
    if (!overwrite && Files.exists(target) && !isOwn(name)) {
      throw new InputException(
          target
              + " exists and is not as Gestalt wrote it. Move it away, or add overwrite to replace it.");
    }
  }

  void write(String name, AtomicFile.Content content) {
    requireOwn(name);
    Path target = store.out().resolve(name);
    AtomicFile.sweep(
        Objects.requireNonNull(target.toAbsolutePath().getParent()),
        List.of(target.getFileName().toString()));
    // Both digests are noted first, so that the file is known whenever the run is killed.
    AtomicFile.write(
        target,
        content,
        draft -> {
          String digests = String.join("\n", VERSION, Digest.of(target), Digest.of(draft), "");
          AtomicFile.write(
              note(name), stream -> stream.write(digests.getBytes(StandardCharsets.UTF_8)));
        });
  }

  /** Takes away a table that no result stands behind any more. */
  void withdraw(String name) {
    try {
      if (isOwn(name)) {
        Files.delete(store.out().resolve(name));
      }
    } catch (IOException e) {
      throw new InputException("Cannot remove the outdated " + store.out().resolve(name) + ".", e);
    }
  }

  private boolean isOwn(String name) {
    try {
      List<String> lines = Files.readAllLines(note(name));
      String digest = Digest.of(store.out().resolve(name));
      return lines.indexOf(VERSION) == 0 && !digest.isEmpty() && lines.contains(digest);
    } catch (IOException e) {
      return false;
    }
  }

  private Path note(String name) {
    return store.folder().resolve(OutputFolder.safe(name) + ".sha256");
  }
}
