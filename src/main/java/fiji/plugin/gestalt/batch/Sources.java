package fiji.plugin.gestalt.batch;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.imagej.file.ImageFiles;
import fiji.plugin.gestalt.imagej.file.OutputFolder;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the images of a run, and gives each an id of its own.
 *
 * @param paths images, and folders of images
 * @param subfolders whether the folders inside a folder are searched too
 * @param names a pattern with * and ? for the names in a folder; empty for all
 */
public record Sources(List<Path> paths, boolean subfolders, String names) {
  /** In order. Files that differ in their extension alone keep it in their ids. */
  public List<Source> list(Chain chain, Path out) {
    if (paths.isEmpty()) {
      throw new InputException("Name at least one image, or a folder of images.");
    }
    Map<Path, Source> files = new LinkedHashMap<>();
    for (Path path : paths) {
      for (Source source : Files.isDirectory(path) ? imagesIn(path) : List.of(Source.of(path))) {
        files.putIfAbsent(place(source.file()), source);
      }
    }
    Map<String, Long> sharing =
        files.values().stream()
            .collect(Collectors.groupingBy(source -> folded(source.id()), Collectors.counting()));
    Map<String, Source> byId = new LinkedHashMap<>();
    for (Source source : files.values()) {
      boolean shared = sharing.getOrDefault(folded(source.id()), 0L) > 1;
      String id = shared ? OutputFolder.safe(source.name()) : source.id();
      Source other = byId.put(folded(id), new Source(source.file(), source.name(), id));
      if (other != null) {
        throw new InputException(
            other.file()
                + " and "
                + source.file()
                + " would write the same results. Give the folder above both, with subfolders.");
      }
    }
    for (Step step : chain.steps()) {
      if (byId.size() > 1 && step.learnsAfresh()) {
        throw new InputException(
            "Each image would replace the model of the one before. Add extend to learn from all,"
                + " or leave out the examples to apply it.");
      }
      for (Product product : step.command(out, false).products()) {
        for (Source source : byId.values()) {
          Path target = out.resolve(step.folder()).resolve(product.fileName(source.id()));
          if (files.containsKey(place(target))) {
            throw new InputException(
                "The results of " + source.file() + " would replace the input " + target + ".");
          }
        }
      }
    }
    return List.copyOf(byId.values());
  }

  private List<Source> imagesIn(Path folder) {
    Pattern wanted =
        Pattern.compile(
            names.isEmpty()
                ? ".*"
                : Pattern.quote(names).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q"),
            Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE | Pattern.DOTALL);
    try (Stream<Path> entries =
        Files.walk(folder, subfolders ? Integer.MAX_VALUE : 1, FileVisitOption.FOLLOW_LINKS)) {
      List<Source> images =
          entries
              .skip(1)
              .filter(
                  file ->
                      ImageFiles.isInput(file)
                          && wanted.matcher(file.getFileName().toString()).matches())
              .map(file -> within(folder, file))
              .filter(source -> !("/" + source.name()).contains("/."))
              .sorted(Comparator.comparing(Source::name))
              .toList();
      if (images.isEmpty()) {
        throw new InputException(
            "There are no images"
                + (names.isEmpty() ? "" : " named " + names)
                + " in "
                + folder
                + "."
                + (subfolders ? "" : " Add subfolders to search the folders inside it."));
      }
      return images;
    } catch (IOException | UncheckedIOException e) {
      throw new InputException("Cannot list the folder " + folder + ": " + e.getMessage(), e);
    }
  }

  private static Source within(Path folder, Path file) {
    String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
    if (name.contains("\uFFFD")) {
      throw new InputException(
          "Java cannot read the name "
              + file
              + " in this locale. Set LC_ALL=C.UTF-8, or rename the file.");
    }
    return new Source(file, name, OutputFolder.idOf(name));
  }

  /** Some file systems do not tell letter case apart. */
  private static String folded(String id) {
    return id.toLowerCase(Locale.ROOT);
  }

  private static Path place(Path file) {
    return file.toAbsolutePath().normalize();
  }
}
