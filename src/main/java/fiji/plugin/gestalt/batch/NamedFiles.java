package fiji.plugin.gestalt.batch;

import fiji.plugin.gestalt.imagej.Product;
import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The files that a key such as {@code labels} makes a step read for one image. */
final class NamedFiles {
  /** What a key means by a folder: the file in it that has the image's id and this ending. */
  private static final Map<String, String> ENDINGS =
      Map.of(
          "labels",
          "labels.tif",
          "children",
          "labels.tif",
          "rois",
          "rois.zip",
          "classes",
          "objects.csv",
          "examples",
          "examples.csv");

  private NamedFiles() {}

  /** None for a value that names no file. */
  static List<File> of(String key, String value, String id) {
    File named = new File(value);
    if (!named.isDirectory()) {
      return named.isFile() ? List.of(named) : List.of();
    } else if (key.equals("filters")) {
      // All the filters of a folder are pooled.
      File[] all = named.listFiles(file -> file.getName().endsWith(Product.FILTERS.fileName("")));
      return Stream.ofNullable(all).flatMap(Arrays::stream).sorted().toList();
    }
    return Stream.of(new File(named, id + "." + ENDINGS.get(key))).filter(File::isFile).toList();
  }
}
