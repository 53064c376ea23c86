package fiji.plugin.gestalt.imagej.file;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.ReadErrors;
import ij.gui.Roi;
import ij.io.RoiDecoder;
import ij.io.RoiEncoder;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** ROI sets as the ROI Manager saves them, without the manager, which needs a screen. */
public final class RoiFiles {
  private static final String ENDING = ".roi";

  /** The time on every entry, so that equal sets are equal files. */
  private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  /** Far above the largest real ROI; a larger entry would only exhaust the memory. */
  private static final int MOST_BYTES = 1 << 28;

  private RoiFiles() {}

  /** A .zip set or a single .roi. */
  public static List<Roi> read(Path file) {
    ReadErrors.requireReadable(file);
    String name = file.getFileName().toString();
    try {
      if (isRoi(name)) {
        return List.of(decode(Files.readAllBytes(file), name, file));
      }
      List<Roi> rois = new ArrayList<>();
      // Every byte is a character in this charset; names marked as UTF-8 are still read as such.
      try (ZipFile zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
        for (ZipEntry entry : Collections.list(zip.entries())) {
          String entryName = entry.getName().substring(entry.getName().lastIndexOf('/') + 1);
          if (isRoi(entryName) && !entryName.startsWith("._")) {
            try (InputStream stream = zip.getInputStream(entry)) {
              rois.add(decode(stream.readNBytes(MOST_BYTES), entryName, file));
            }
          }
        }
        if (rois.isEmpty() && zip.size() > 0) {
          throw new InputException(file + " holds no .roi files.");
        }
      }
      return rois;
    } catch (IOException e) {
      throw new InputException(
          file + " is not a ROI set (.zip) or a ROI (.roi), or it is damaged.", e);
    }
  }

  /** Writes the ROIs that a source hands over one by one. */
  public static void write(Consumer<Consumer<Roi>> source, OutputStream stream) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(stream)) {
      zip.setLevel(Deflater.BEST_SPEED);
      source.accept(roi -> add(roi, zip));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private static void add(Roi roi, ZipOutputStream zip) {
    try {
      ZipEntry entry = new ZipEntry(roi.getName() + ENDING);
      entry.setTimeLocal(TIME);
      zip.putNextEntry(entry);
      new RoiEncoder(zip).write(roi);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean isRoi(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(ENDING);
  }

  private static Roi decode(byte[] bytes, String name, Path file) throws IOException {
    try {
      Roi roi = new RoiDecoder(bytes, name).getRoi();
      // The ROI Manager names a ROI after its entry too.
      roi.setName(name.substring(0, name.length() - ENDING.length()));
      return roi;
    } catch (RuntimeException e) {
      throw new InputException(name + " in " + file + " is damaged.", e);
    }
  }
}
