package fiji.plugin.gestalt.imagej.file;

import com.twelvemonkeys.imageio.metadata.CompoundDirectory;
import com.twelvemonkeys.imageio.metadata.Directory;
import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import fiji.plugin.gestalt.image.Memory;
import ij.ImagePlus;
import ij.ImageStack;
import ij.io.FileInfo;
import ij.io.Opener;
import ij.io.TiffDecoder;
import ij.measure.Calibration;
import ij.plugin.FileInfoVirtualStack;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.jspecify.annotations.Nullable;

/** Opens a TIFF with ImageJ, after checking its tags for what ImageJ would silently misread. */
final class TiffFile {
  private static final Set<String> SIGNATURES = Set.of("II*\0", "MM\0*", "II+\0", "MM\0+");

  /** None, LZW, Deflate by its two numbers, and PackBits. */
  private static final Set<Long> COMPRESSIONS = Set.of(1L, 5L, 8L, 32946L, 32773L);

  private static final int SIGNED = 2;
  private static final int FLOAT = 3;
  private static final int FLOAT_PREDICTOR = 3;
  private static final String REMEDY = "; open it in Fiji with Bio-Formats, and run Gestalt there";

  private TiffFile() {}

  static boolean isTiff(Path file) throws IOException {
    return SIGNATURES.contains(signature(file));
  }

  /** A large plain stack opens as a virtual one. */
  static @Nullable ImagePlus open(Path file) throws IOException {
    if (signature(file).contains("+")) {
      throw ImageFiles.unreadable(file, "ImageJ does not read BigTIFF" + REMEDY);
    }
    Directory tags = firstTags(file);
    requireReadable(file, tags);
    String size =
        number(tags, TIFF.TAG_IMAGE_WIDTH, 0) + " x " + number(tags, TIFF.TAG_IMAGE_HEIGHT, 0);
    double planeBytes =
        (double) number(tags, TIFF.TAG_IMAGE_WIDTH, 0)
            * number(tags, TIFF.TAG_IMAGE_HEIGHT, 0)
            * number(tags, TIFF.TAG_SAMPLES_PER_PIXEL, 1)
            * number(tags, TIFF.TAG_BITS_PER_SAMPLE, 1)
            / Byte.SIZE;
    Memory.require(planeBytes, file + " has " + size + " pixels and");

    Path absolute = file.toAbsolutePath();
    FileInfo[] planes =
        new TiffDecoder(absolute.getParent() + File.separator, file.getFileName().toString())
            .getTiffInfo();
    if (planes == null || planes.length == 0) {
      return null;
    }
    requireWhole(file, planes, (long) planeBytes);
    int count = Math.max(planes.length, planes[0].nImages);
    ImagePlus image =
        count == 1 || Memory.isAmple(planeBytes * count)
            ? new Opener()
                .openTiff(absolute.getParent() + File.separator, file.getFileName().toString())
            : FileInfoVirtualStack.openVirtual(absolute.toString());
    Entry description = tags.getEntryById(TIFF.TAG_IMAGE_DESCRIPTION);
    if (image != null && description != null && description.getValue() instanceof String text) {
      image = OmeDescription.apply(text, image, file);
    }
    if (image != null
        && number(tags, TIFF.TAG_SAMPLE_FORMAT, 1) == SIGNED
        && image.getBitDepth() == Byte.SIZE) {
      restoreSigns(image, file);
    }
    return image;
  }

  /** ImageJ reads signed bytes as unsigned. They are stored shifted, as it stores signed shorts. */
  private static void restoreSigns(ImagePlus image, Path file) {
    ImageStack stack = image.getImageStack();
    if (stack.isVirtual()) {
      throw ImageFiles.unreadable(file, "a signed 8-bit TIFF must fit in memory. " + Memory.ADVICE);
    }
    for (int plane = 1; plane <= stack.size(); plane++) {
      stack.getProcessor(plane).xor(0x80);
    }
    image
        .getCalibration()
        .setFunction(Calibration.STRAIGHT_LINE, new double[] {Byte.MIN_VALUE, 1}, "Gray Value");
  }

  private static String signature(Path file) throws IOException {
    try (InputStream stream = Files.newInputStream(file)) {
      return new String(stream.readNBytes(4), StandardCharsets.ISO_8859_1);
    }
  }

  private static Directory firstTags(Path file) throws IOException {
    try (ImageInputStream stream = new FileImageInputStream(file.toFile())) {
      return ((CompoundDirectory) new TIFFReader().read(stream)).getDirectory(0);
    }
  }

  private static void requireReadable(Path file, Directory tags) {
    long compression = number(tags, TIFF.TAG_COMPRESSION, 1);
    long format = number(tags, TIFF.TAG_SAMPLE_FORMAT, 1);
    long bits = number(tags, TIFF.TAG_BITS_PER_SAMPLE, 1);
    long samples = number(tags, TIFF.TAG_SAMPLES_PER_PIXEL, 1);
    String kind = null;
    if (tags.getEntryById(TIFF.TAG_TILE_WIDTH) != null) {
      kind = "tiled TIFF";
    } else if (!COMPRESSIONS.contains(compression)) {
      kind = "TIFF with compression " + compression;
    } else if (number(tags, TIFF.TAG_PREDICTOR, 1) == FLOAT_PREDICTOR) {
      kind = "TIFF with the floating-point predictor";

    } else if (samples == 2 || (samples > 1 && bits > Short.SIZE)) {
      kind = bits + "-bit TIFF with " + samples + " samples in a pixel";
    } else if (bits > Float.SIZE || (format == FLOAT && bits != Float.SIZE)) {
      kind = "this kind of " + bits + "-bit TIFF";
    }
    if (kind != null) {
      throw ImageFiles.unreadable(file, "ImageJ does not read " + kind + REMEDY);
    }
  }

  private static void requireWhole(Path file, FileInfo[] planes, long planeBytes)
      throws IOException {
    long end =
        planes[0].nImages > 1 && planes[0].compression <= FileInfo.COMPRESSION_NONE
            ? planes[0].getOffset() + planes[0].nImages * planeBytes
            : 0;
    for (FileInfo plane : planes) {
      for (int i = 0;
          plane.stripOffsets != null && plane.stripLengths != null && i < plane.stripLengths.length;
          i++) {
        end =
            Math.max(
                end,
                Integer.toUnsignedLong(plane.stripOffsets[i])
                    + Integer.toUnsignedLong(plane.stripLengths[i]));
      }
    }
    if (end > Files.size(file)) {
      throw ImageFiles.unreadable(
          file, "it is cut short, at " + Files.size(file) + " of " + end + " bytes");
    }
  }

  /** A tag's number, or the first of its numbers. */
  private static long number(Directory tags, int tag, long absent) {
    Entry entry = tags.getEntryById(tag);
    if (entry == null) {
      return absent;
    }
    Object value = entry.getValue();
    return ((Number) (value.getClass().isArray() ? Array.get(value, 0) : value)).longValue();
  }
}
