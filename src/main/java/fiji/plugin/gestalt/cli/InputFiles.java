package fiji.plugin.gestalt.cli;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.imagej.file.ImageFiles;
import fiji.plugin.gestalt.imagej.file.OutputFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The images that the command line names, each with an id of its own. */
final class InputFiles {
  private InputFiles() {}

  /** By id, in order. Files that differ in their extension alone keep it in their ids. */
  static Map<String, Path> list(List<Path> paths, OutputFolder folder, List<Product> products) {
    if (paths.isEmpty()) {
      throw new InputException("Name at least one image, or a folder of images.");
    }
    Map<Path, Path> files = new LinkedHashMap<>();
    for (Path path : paths) {
      for (Path file : Files.isDirectory(path) ? imagesIn(path) : List.of(path)) {
        files.putIfAbsent(place(file), file);
      }
    }
    Map<String, Long> sharing =
        files.values().stream()
            .collect(Collectors.groupingBy(file -> folded(id(file, false)), Collectors.counting()));
    Map<String, Path> byId = new LinkedHashMap<>();
    Map<String, Path> taken = new HashMap<>();
    for (Path file : files.values()) {
      String id = id(file, sharing.getOrDefault(folded(id(file, false)), 0L) > 1);
      Path other = taken.put(folded(id), file);
      if (other != null) {
        throw new InputException(
            other
                + " and "
                + file
                + " would write the same results. Run them with different --out folders.");
      }
      for (Product product : products) {
        Path target = folder.folder().resolve(product.fileName(id));
        if (files.containsKey(place(target))) {
          throw new InputException(
              "The results of " + file + " would replace the input " + target + ".");
        }
      }
      byId.put(id, file);
    }
    return byId;
  }

  private static List<Path> imagesIn(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      List<Path> images = entries.filter(ImageFiles::isInput).sorted().toList();
      if (images.isEmpty()) {
        throw new InputException(
            "There are no images in " + folder + ". Folders inside it are not searched.");
      }
      return images;
    } catch (IOException e) {
      throw new InputException("Cannot list the folder " + folder + ".", e);
    }
  }

  private static String id(Path file, boolean withExtension) {
    String name = file.getFileName().toString();
    return withExtension ? OutputFolder.safe(name) : OutputFolder.idOf(name);
  }

  /** Some file systems do not tell letter case apart. */
  private static String folded(String id) {
    return id.toLowerCase(Locale.ROOT);
  }

  private static Path place(Path file) {
    return file.toAbsolutePath().normalize();
  }
}
