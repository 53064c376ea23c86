package fiji.plugin.gestalt.command;

import fiji.plugin.gestalt.command.adapter.LabelInput;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Inputs;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.imagej.file.ImageFiles;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.tile.Planes;
import ij.ImagePlus;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Finds the label image that a key such as {@code labels=} names. */
final class LabelImages {
  private LabelImages() {}

  /** An open image of that title, a file, or ID.labels.tif in a folder. */
  static Hyperstack named(LabelInput given, String id) {
    ImagePlus open = open(given);
    return Inputs.stored(
        open != null ? open : ImageFiles.open(file(given.toString(), Product.LABELS, id)));
  }

  /** The same, to be read in parts. */
  static Planes planes(LabelInput given, String id) {
    ImagePlus open = open(given);
    return open != null ? Planes.of(open) : Planes.of(file(given.toString(), Product.LABELS, id));
  }

  private static @Nullable ImagePlus open(LabelInput given) {
    ImagePlus open = given.image().orElse(null);
    if (open == null && !new File(given.toString()).exists()) {
      throw new InputException("There is no open image and no file named \"" + given + "\".");
    }
    return open;
  }

  /** The file itself, or an image's product in a folder. */
  static Path file(String given, Product product, String id) {
    Path path = new File(given).toPath();
    return Files.isDirectory(path) ? path.resolve(product.fileName(id)) : path;
  }
}
