package fiji.plugin.gestalt.imagej.file;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.ReadErrors;
import ij.ImagePlus;
import java.io.Closeable;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;

/** Fiji's Bio-Formats, called by name because Gestalt must load without it. It shows no dialog. */
record BioFormats(ClassLoader loader) {

  /** Opens a file, or without Bio-Formats refuses it for the reason given. */
  ImagePlus open(Path file, String reason) {
    String path = file.toAbsolutePath().toString();
    try {
      Class<?> opener = Class.forName("loci.plugins.BF", true, loader);
      int images = fullSizeImages(path);
      if (images > 1) {
        throw ReadErrors.unreadable(
            file, "it holds " + images + " images; save each as a file of its own");
      }
      return ((ImagePlus[]) opener.getMethod("openImagePlus", String.class).invoke(null, path))[0];
    } catch (ClassNotFoundException e) {
      throw ReadErrors.unreadable(file, reason + "; run Gestalt in Fiji, which has Bio-Formats");
    } catch (ReflectiveOperationException | IOException e) {
      Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
      throw new InputException("Bio-Formats cannot read " + file + ": " + cause, e);
    }
  }

  /** Bio-Formats opens the first series alone. Those of half its size or less are its previews. */
  private int fullSizeImages(String path) throws ReflectiveOperationException, IOException {
    Class<?> type = Class.forName("loci.formats.ImageReader", true, loader);
    try (Closeable reader = (Closeable) type.getConstructor().newInstance()) {
      type.getMethod("setId", String.class).invoke(reader, path);
      int count = 0;
      long first = 0;
      for (int i = 0; i < (int) type.getMethod("getSeriesCount").invoke(reader); i++) {
        type.getMethod("setSeries", int.class).invoke(reader, i);
        long pixels = (int) type.getMethod("getSizeX").invoke(reader);
        pixels *= (int) type.getMethod("getSizeY").invoke(reader);
        first = i == 0 ? pixels : first;
        count += 2 * pixels > first ? 1 : 0;
      }
      return count;
    }
  }
}
