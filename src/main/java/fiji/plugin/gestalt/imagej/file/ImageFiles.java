package fiji.plugin.gestalt.imagej.file;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Memory;
import fiji.plugin.gestalt.imagej.Product;
import ij.ImagePlus;
import ij.io.FileInfo;
import ij.io.Opener;
import java.awt.color.ColorSpace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;

/** Opens images with ImageJ, and names the cause where it cannot or would read them wrongly. */
public final class ImageFiles {
  private static final Pattern ENDINGS =
      Pattern.compile("(?i)[^.].*\\.(tiff?|png|jpe?g|gif|bmp|pgm|ppm|pbm|dcm|fits?)");

  private static final Set<Integer> IMAGE_TYPES =
      Set.of(
          Opener.DICOM,
          Opener.TIFF_AND_DICOM,
          Opener.FITS,
          Opener.PGM,
          Opener.JPEG,
          Opener.GIF,
          Opener.BMP,
          Opener.PNG);

  private ImageFiles() {}

  /** Whether a file in a folder is one to work on: an image, and not a result. */
  public static boolean isInput(Path file) {
    String name = file.getFileName().toString();
    return ENDINGS.matcher(name).matches() && !Product.names(name) && !Files.isDirectory(file);
  }

  public static ImagePlus open(Path file) {
    requireReadable(file);
    String path = file.toAbsolutePath().toString();
    try {
      ImagePlus image;
      if (TiffFile.isTiff(file)) {
        image = TiffFile.open(file);
      } else if (IMAGE_TYPES.contains(new Opener().getFileType(path))) {
        requireWhole(file);
        Opener opener = new Opener();
        opener.setSilentMode(true);
        image = opener.openImage(path);
      } else {
        throw unreadable(file, "it is not an image in a format that ImageJ reads");
      }
      if (image == null || image.getWidth() == 0) {
        throw unreadable(file, "it is damaged, or of a kind that ImageJ does not read");
      }
      requireAllPixels(file, image);
      image.setTitle(file.getFileName().toString());
      return image;
    } catch (IOException | IndexOutOfBoundsException | NegativeArraySizeException e) {
      throw new InputException("Cannot read " + file + ": it is cut short or damaged.", e);
    }
  }

  static void requireReadable(Path file) {
    if (!Files.isRegularFile(file)) {
      throw unreadable(file, "there is no such file");
    } else if (!Files.isReadable(file)) {
      throw unreadable(file, "no permission");
    }
  }

  static InputException unreadable(Path file, String cause) {
    return new InputException("Cannot read " + file + ": " + cause + ".");
  }

  /** ImageJ reads what a cut-off PGM, FITS or DICOM file lacks as zeros. */
  private static void requireAllPixels(Path file, ImagePlus image) throws IOException {
    int type = new Opener().getFileType(file.toAbsolutePath().toString());
    FileInfo info = image.getOriginalFileInfo();
    double pixels = (double) image.getWidth() * image.getHeight() * image.getStackSize();
    double needed = 0;
    if (type == Opener.PGM && !file.toString().toLowerCase(Locale.ROOT).endsWith(".pbm")) {
      needed = pixels * image.getBitDepth() / Byte.SIZE;
    } else if ((type == Opener.DICOM || type == Opener.FITS)
        && info != null
        && !file.toString().endsWith(".gz")) {
      needed = info.getOffset() + pixels * info.getBytesPerPixel();
    }
    if (Files.size(file) < needed) {
      throw unreadable(file, "it is cut short");
    }
  }

  /** ImageJ fills in what a cut-off JPEG or GIF lacks, so Java's own reader looks first. */
  private static void requireWhole(Path file) throws IOException {
    try (ImageInputStream stream = new FileImageInputStream(file.toFile())) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
      if (readers.hasNext()) {
        ImageReader reader = readers.next();
        try {
          reader.setInput(stream);
          String size = reader.getWidth(0) + " x " + reader.getHeight(0);
          Memory.require(
              4.0 * reader.getWidth(0) * reader.getHeight(0),
              file + " has " + size + " pixels and");
          reader.addIIOReadWarningListener(
              (source, warning) -> {
                if (warning.startsWith("Truncated")) {
                  throw unreadable(file, "it is cut short");
                }
              });
          if (reader.read(0).getColorModel().getColorSpace().getType() == ColorSpace.TYPE_CMYK) {
            throw unreadable(file, "ImageJ does not read CMYK; save it as RGB");
          }
        } finally {
          reader.dispose();
        }
      }
    }
  }
}
