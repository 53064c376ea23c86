package fiji.plugin.gestalt.batch;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.file.AtomicFile;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The hidden folder within an output folder that holds its receipts and thumbnails. */
record ReceiptStore(Path out) {
  static final Gson JSON = new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();

  Path folder() {
    return out.resolve(".gestalt");
  }

  Path thumbnail(Receipt.Task task) {
    return folder().resolve(task.command()).resolve(task.id() + ".jpg");
  }

  Path file(Receipt.Task task) {
    return folder().resolve(task.command()).resolve(task.id() + ".json");
  }

  /** The receipt for the same id and command, whatever its options. */
  Optional<Receipt> earlier(Receipt.Task task) {
    return read(file(task));
  }

  /** The receipt of another command that wrote one of a task's files, as that file now is. */
  Optional<Receipt> otherMaker(Receipt.Task task, String name) {
    Path target = out.resolve(task.folder()).resolve(name);
    return Stream.ofNullable(folder().toFile().listFiles(File::isDirectory))
        .flatMap(Stream::of)
        .filter(command -> !command.getName().equals(task.command()))
        .sorted()
        .flatMap(command -> read(command.toPath().resolve(task.id() + ".json")).stream())
        .filter(other -> other.task().folder().equals(task.folder()))
        .filter(other -> other.result().files().containsKey(name))
        .filter(other -> Digest.of(target).equals(other.result().files().get(name)))
        .findFirst();
  }

  void write(Receipt receipt) {
    AtomicFile.write(file(receipt.task()), json(receipt));
  }

  static AtomicFile.Content json(Record value) {
    return stream -> stream.write((JSON.toJson(value) + "\n").getBytes(StandardCharsets.UTF_8));
  }

  /** The steps of each image, in order of name. A step whose predecessor has changed is stale. */
  Contents contents() {
    Map<String, Map<String, Receipt>> byFile = new TreeMap<>();
    try (Stream<Path> files =
        Files.isDirectory(folder()) ? Files.walk(folder(), 2) : Stream.empty()) {
      // A file gets another id when a namesake turns up, and then its later receipt counts.
      files
          .filter(file -> file.toString().endsWith(".json"))
          .map(file -> Map.entry(file, file.toFile().lastModified()))
          .sorted(Map.Entry.comparingByValue())
          .flatMap(file -> read(file.getKey()).stream())
          .forEach(
              receipt ->
                  byFile
                      .computeIfAbsent(receipt.task().file(), name -> new TreeMap<>())
                      .put(receipt.task().command(), receipt));
    } catch (IOException | UncheckedIOException e) {
      throw new InputException("Cannot list the folder " + folder() + ": " + e.getMessage(), e);
    }
    Contents contents = new Contents(new ArrayList<>(), new ArrayList<>());
    for (Map<String, Receipt> receipts : byFile.values()) {
      List<Receipt> steps = new ArrayList<>();
      Set<String> done = new HashSet<>(Set.of(""));
      for (Receipt receipt :
          receipts.values().stream()
              .sorted(Comparator.comparingInt(own -> own.task().step()))
              .toList()) {
        boolean current = done.contains(receipt.task().after());
        (current ? steps : contents.stale()).add(receipt);
        if (current && receipt.isDone()) {
          done.add(receipt.task().key());
        }
      }
      if (!steps.isEmpty()) {
        contents.images().add(steps);
      }
    }
    return contents;
  }

  /** See {@link #contents}. */
  record Contents(List<List<Receipt>> images, List<Receipt> stale) {}

  /** One that is damaged or of another version vouches for nothing. */
  private static Optional<Receipt> read(Path file) {
    try {
      return Optional.ofNullable(JSON.fromJson(Files.readString(file), Receipt.class))
          .filter(receipt -> receipt.version() == Receipt.VERSION);
    } catch (IOException | RuntimeException e) {
      return Optional.empty();
    }
  }
}
