package fiji.plugin.gestalt.imagej.file.tiff;

import com.twelvemonkeys.imageio.metadata.Directory;
import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;

/**
 * One page of a TIFF. Its pixels lie in blocks, which are strips or tiles.
 *
 * @param offsets where each block starts, row by row, and then sample by sample if those lie apart
 * @param lengths the bytes of each
 */
public record TiffPage(Directory tags, ByteOrder order, long[] offsets, long[] lengths) {
  public static final int UNCOMPRESSED = 1;
  public static final int SIGNED = 2;
  static final int FLOAT = 3;

  public static final int WHITE_IS_ZERO = 0;
  static final int GREY = 1;
  static final int RGB = 2;
  public static final int PALETTE = 3;
  static final int Y_CB_CR = 6;

  static TiffPage of(Directory tags, ByteOrder order) throws IOException {
    boolean tiled = tags.getEntryById(TIFF.TAG_TILE_OFFSETS) != null;
    TiffPage page =
        new TiffPage(
            tags,
            order,
            wholeNumbers(tags, tiled ? TIFF.TAG_TILE_OFFSETS : TIFF.TAG_STRIP_OFFSETS),
            wholeNumbers(tags, tiled ? TIFF.TAG_TILE_BYTE_COUNTS : TIFF.TAG_STRIP_BYTE_COUNTS));
    if (page.blockWidth() <= 0
        || page.blockHeight() <= 0
        || page.width() <= 0
        || page.height() <= 0
        || page.samples() <= 0) {
      throw new IOException("A page has no size.");
    }
    return page;
  }

  /** The same page so many bytes later, as in a stack of ImageJ's. */
  TiffPage shifted(long bytes) {
    return new TiffPage(
        tags, order, Arrays.stream(offsets).map(at -> at + bytes).toArray(), lengths);
  }

  public int width() {
    return number(TIFF.TAG_IMAGE_WIDTH, 0);
  }

  public int height() {
    return number(TIFF.TAG_IMAGE_HEIGHT, 0);
  }

  public int samples() {
    return number(TIFF.TAG_SAMPLES_PER_PIXEL, 1);
  }

  public int bits() {
    return number(TIFF.TAG_BITS_PER_SAMPLE, 1);
  }

  public int format() {
    return number(TIFF.TAG_SAMPLE_FORMAT, 1);
  }

  public int compression() {
    return number(TIFF.TAG_COMPRESSION, UNCOMPRESSED);
  }

  public int photometric() {
    return number(TIFF.TAG_PHOTOMETRIC_INTERPRETATION, samples() == 3 ? RGB : GREY);
  }

  public boolean isTiled() {
    return has(TIFF.TAG_TILE_WIDTH);
  }

  public int blockWidth() {
    return number(TIFF.TAG_TILE_WIDTH, width());
  }

  public int blockHeight() {
    return number(
        TIFF.TAG_TILE_HEIGTH, Math.min(height(), number(TIFF.TAG_ROWS_PER_STRIP, height())));
  }

  public int blocksAcross() {
    return (width() - 1) / blockWidth() + 1;
  }

  public int blocksDown() {
    return (height() - 1) / blockHeight() + 1;
  }

  /** The samples of a pixel that lie together in one block. */
  public int blockSamples() {
    return number(TIFF.TAG_PLANAR_CONFIGURATION, 1) == 1 ? samples() : 1;
  }

  long blockRowBytes() {
    return ((long) blockWidth() * blockSamples() * bits() + 7) / Byte.SIZE;
  }

  /** Tiles are padded to their full size, and the last strip is not. */
  int blockRows(int block) {
    int top = block / blocksAcross() % blocksDown() * blockHeight();
    return isTiled() ? blockHeight() : Math.min(blockHeight(), height() - top);
  }

  /** Whether it makes one RGB plane, less any alpha. Other samples are channels. */
  public boolean isColour() {
    boolean alpha = samples() == 4 && blockSamples() == 4 && number(TIFF.TAG_EXTRA_SAMPLES, 1) > 0;
    return (photometric() == RGB || photometric() == Y_CB_CR)
        && bits() == Byte.SIZE
        && format() == 1
        && (samples() == 3 || alpha);
  }

  /** The planes that it has in ImageJ. */
  public int planes() {
    return isColour() ? 1 : samples();
  }

  /** As ImageJ holds it. */
  public int bitDepth() {
    if (isColour()) {
      return 24;
    }
    return format() == FLOAT || bits() > Short.SIZE
        ? Float.SIZE
        : bits() > Byte.SIZE ? Short.SIZE : Byte.SIZE;
  }

  /** Equal for pages that can share a stack. */
  List<Integer> shape() {
    return List.of(width(), height(), planes(), bits(), format(), bitDepth());
  }

  String description() {
    Entry entry = tags.getEntryById(TIFF.TAG_IMAGE_DESCRIPTION);
    return entry != null && entry.getValue() instanceof String text ? text : "";
  }

  boolean has(int tag) {
    return tags.getEntryById(tag) != null;
  }

  /** A tag's number, or the first of its numbers. */
  int number(int tag, int absent) {
    return (int) real(tag, absent);
  }

  double real(int tag, double absent) {
    double[] values = numbers(tags, tag);
    return values.length == 0 ? absent : values[0];
  }

  public double[] numbers(int tag) {
    return numbers(tags, tag);
  }

  private static long[] wholeNumbers(Directory tags, int tag) {
    return Arrays.stream(numbers(tags, tag)).mapToLong(value -> (long) value).toArray();
  }

  private static double[] numbers(Directory tags, int tag) {
    Entry entry = tags.getEntryById(tag);
    Object value = entry == null ? null : entry.getValue();
    if (value == null || !value.getClass().isArray()) {
      return value instanceof Number number ? new double[] {number.doubleValue()} : new double[0];
    }
    double[] values = new double[Array.getLength(value)];
    Arrays.setAll(
        values, i -> Array.get(value, i) instanceof Number number ? number.doubleValue() : 0);
    return values;
  }
}
