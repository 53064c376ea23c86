package fiji.plugin.gestalt.imagej.file;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Memory;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.imagej.ReadErrors;
import fiji.plugin.gestalt.imagej.file.tiff.TiffPages;
import fiji.plugin.gestalt.imagej.file.tiff.UnsupportedKind;
import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import ij.io.FileInfo;
import ij.io.Opener;
import ij.process.FloatProcessor;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.jspecify.annotations.Nullable;

/** Opens images with the right pixels, or names the cause. */
public final class ImageFiles {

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
    return Extensions.isImage(name) && !Product.names(name) && !Files.isDirectory(file);
  }

  /** A stack that is too large for the heap opens as a virtual one, if it is a TIFF. */
  public static ImagePlus open(Path file) {
    ReadErrors.requireReadable(file);
    ImagePlus image = read(file, new BioFormats(IJ.getClassLoader()));
    image.setTitle(file.getFileName().toString());
    return image;
  }

  /**
   * What a file's header says of its size.
   *
   * @param bytes the memory that the open image takes
   * @param frameValues its pixels at one time, over all slices and channels
   */
  public record Size(double bytes, double frameValues) {}

  /** Nothing for a file whose header is damaged or is Bio-Formats' to read. */
  public static Optional<Size> size(Path file) {
    try {
      if (TiffPages.isTiff(file)) {
        TiffFile tiff = TiffFile.of(file);
        return Optional.of(new Size(tiff.bytes(), tiff.frameValues()));
      }
      try (ImageInputStream stream = new FileImageInputStream(file.toFile())) {
        Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
        if (!readers.hasNext()) {
          return Optional.empty();
        }
        ImageReader reader = readers.next();
        reader.setInput(stream);
        double pixels = (double) reader.getWidth(0) * reader.getHeight(0);
        int bands = reader.getImageTypes(0).next().getNumBands();
        reader.dispose();
        return Optional.of(new Size(Integer.BYTES * pixels, bands * pixels));
      }
    } catch (IOException | RuntimeException e) {
      return Optional.empty();
    }
  }

  /** The file if any part of it can be read alone; else {@link #open} reads it, or says why not. */
  public static Optional<TiffFile> inParts(Path file) {
    try {
      return Extensions.isVendors(String.valueOf(file.getFileName()))
          ? Optional.empty()
          : Optional.of(TiffFile.at(file));
    } catch (InputException e) {
      return Optional.empty();
    }
  }

  static ImagePlus read(Path file, BioFormats bioFormats) {
    if (Extensions.isVendors(file.getFileName().toString())) {
      return bioFormats.open(file, "only Bio-Formats reads this format");
    }
    try {
      return TiffPages.isTiff(file) ? TiffFile.of(file).open() : readOther(file);
    } catch (UnsupportedKind e) {
      return bioFormats.open(file, Objects.requireNonNull(e.getMessage()));
    } catch (IOException | IndexOutOfBoundsException | NegativeArraySizeException e) {
      throw ReadErrors.damaged(file, e);
    }
  }

  private static ImagePlus readOther(Path file) throws IOException {
    String path = file.toAbsolutePath().toString();
    if (!IMAGE_TYPES.contains(new Opener().getFileType(path))) {
      throw ReadErrors.unreadable(file, "it is not an image in a format that ImageJ reads");
    }
    BufferedImage whole = decoded(file);
    if (whole != null
        && whole.getColorModel().hasAlpha()
        && whole.getRaster().getTransferType() == DataBuffer.TYPE_USHORT) {
      return withoutAlpha(whole.getRaster());
    }
    Opener opener = new Opener();
    opener.setSilentMode(true);
    ImagePlus image = opener.openImage(path);
    if (image == null || image.getWidth() == 0) {
      throw ReadErrors.unreadable(file, "it is damaged, or of a kind that ImageJ does not read");
    }
    requireAllPixels(file, image);
    return image;
  }

  /** ImageJ would paint a 16-bit PNG with alpha over white, in 8 bits. */
  private static ImagePlus withoutAlpha(Raster raster) {
    int width = raster.getWidth();
    int height = raster.getHeight();
    ImageStack stack = new ImageStack(width, height);
    for (int band = 0; band < raster.getNumBands() - 1; band++) {
      float[] values = raster.getSamples(0, 0, width, height, band, new float[width * height]);
      stack.addSlice(new FloatProcessor(width, height, values).convertToShort(false));
    }
    ImagePlus image = new ImagePlus("", stack);
    image.setDimensions(stack.size(), 1, 1);
    return image;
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
      throw ReadErrors.unreadable(file, "it is cut short");
    }
  }

  /** ImageJ fills in what a cut-off JPEG or GIF lacks, so Java's own reader looks first. */
  private static @Nullable BufferedImage decoded(Path file) throws IOException {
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
                  throw ReadErrors.unreadable(file, "it is cut short");
                }
              });
          BufferedImage whole = reader.read(0);
          if (whole.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_CMYK) {
            throw ReadErrors.unreadable(file, "ImageJ does not read CMYK; save it as RGB");
          }
          return whole;
        } finally {
          reader.dispose();
        }
      }
      return null;
    }
  }
}
