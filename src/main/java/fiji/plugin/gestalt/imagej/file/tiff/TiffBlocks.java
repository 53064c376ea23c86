package fiji.plugin.gestalt.imagej.file.tiff;

import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFEntry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFWriter;
import com.twelvemonkeys.imageio.plugins.tiff.TIFFImageReaderSpi;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import io.airlift.compress.zstd.ZstdInputStream;
import java.awt.image.DataBufferByte;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Unpacks one strip or tile. TwelveMonkeys gets each as a TIFF of its own, because given the whole
 * file it unpacks every tile for any region, and clamps floats to the range of 0 to 1.
 */
public final class TiffBlocks {
  private static final int JPEG = 7;
  private static final int ZSTD = 50000;
  private static final Set<Integer> DEFLATE = Set.of(8, 32946);
  private static final Set<Integer> FAX = Set.of(2, 3, 4);

  /** None, LZW and PackBits. */
  private static final Set<Integer> PLAIN = Set.of(1, 5, 32773);

  private static final Map<Integer, String> NAMES =
      Map.of(
          6,
          "old JPEG",
          33003,
          "JPEG 2000",
          33005,
          "JPEG 2000",
          34712,
          "JPEG 2000",
          34887,
          "LERC",
          34925,
          "LZMA",
          50001,
          "WebP",
          50002,
          "JPEG XL");

  private static final int HEADER_BYTES = 8;

  private TiffBlocks() {}

  static void requireKnown(TiffPage page) throws UnsupportedKind {
    int compression = page.compression();
    boolean jpeg = compression == JPEG && page.bits() == Byte.SIZE;
    if (!PLAIN.contains(compression)
        && !DEFLATE.contains(compression)
        && !FAX.contains(compression)
        && compression != ZSTD
        && !jpeg) {
      throw new UnsupportedKind(
          "it has TIFF compression "
              + NAMES.getOrDefault(compression, compression + " at " + page.bits() + " bits"));
    } else if (page.photometric() > TiffPage.PALETTE
        && !(jpeg && page.photometric() == TiffPage.Y_CB_CR && page.blockSamples() == 3)) {
      throw new UnsupportedKind("its colours are CMYK, Lab or another kind than grey and RGB");
    }
    TiffSamples.requireKnown(page);
  }

  static boolean isFax(TiffPage page) {
    return FAX.contains(page.compression());
  }

  /** Some rows of a block as bytes, with the predictor not yet undone. */
  public static byte[] rows(RandomAccessFile file, TiffPage page, int block, int from, int to)
      throws IOException {
    int rowBytes = Math.toIntExact(page.blockRowBytes());
    long offset = page.offsets()[block];
    byte[] rows = new byte[Math.multiplyExact(to - from, rowBytes)];
    if (offset == 0) {
      // A sparse file leaves out its empty blocks.
      return rows;
    } else if (page.compression() == TiffPage.UNCOMPRESSED) {
      file.seek(offset + (long) from * rowBytes);
      file.readFully(rows);
      return rows;
    }
    byte[] packed = new byte[Math.toIntExact(page.lengths()[block])];
    file.seek(offset);
    file.readFully(packed);
    try (DataInputStream unpacked =
        new DataInputStream(unpack(page, packed, page.blockRows(block)))) {
      unpacked.skipNBytes((long) from * rowBytes);
      unpacked.readFully(rows);
    } catch (RuntimeException e) {
      // The decoders throw all kinds on damaged data.
      throw new IOException(e);
    }
    return rows;
  }

  private static InputStream unpack(TiffPage page, byte[] packed, int rows) throws IOException {
    if (DEFLATE.contains(page.compression())) {
      return new InflaterInputStream(new ByteArrayInputStream(packed));
    } else if (page.compression() == ZSTD) {
      return new ZstdInputStream(new ByteArrayInputStream(packed));
    }
    ImageReader reader = new TIFFImageReaderSpi().createReaderInstance();
    try (ByteArrayImageInputStream alone =
        new ByteArrayImageInputStream(asTiff(page, packed, rows))) {
      reader.setInput(alone);
      Raster raster = reader.read(0).getRaster();
      return new ByteArrayInputStream(
          page.compression() == JPEG
              ? (byte[]) raster.getDataElements(0, 0, raster.getWidth(), rows, null)
              : ((DataBufferByte) raster.getDataBuffer()).getData());
    } finally {
      reader.dispose();
    }
  }

  /** Where the compression knows nothing of pixels, the block poses as rows of grey bytes. */
  private static byte[] asTiff(TiffPage page, byte[] packed, int rows) throws IOException {
    boolean bytes = PLAIN.contains(page.compression());
    int samples = bytes ? 1 : page.blockSamples();
    List<Entry> tags =
        new ArrayList<>(
            List.of(
                tag(TIFF.TAG_IMAGE_WIDTH, bytes ? page.blockRowBytes() : page.blockWidth()),
                tag(TIFF.TAG_IMAGE_HEIGHT, rows),
                tag(TIFF.TAG_BITS_PER_SAMPLE, bytes ? Byte.SIZE : page.bits()),
                tag(TIFF.TAG_COMPRESSION, page.compression()),
                tag(
                    TIFF.TAG_PHOTOMETRIC_INTERPRETATION,
                    samples == 1 ? TiffPage.GREY : page.photometric()),
                tag(TIFF.TAG_STRIP_OFFSETS, HEADER_BYTES),
                tag(TIFF.TAG_SAMPLES_PER_PIXEL, samples),
                tag(TIFF.TAG_STRIP_BYTE_COUNTS, packed.length)));
    IntStream.of(
            TIFF.TAG_GROUP3OPTIONS,
            TIFF.TAG_GROUP4OPTIONS,
            TIFF.TAG_FILL_ORDER,
            TIFF.TAG_JPEG_TABLES)
        .filter(page::has)
        .forEach(tag -> tags.add(page.tags().getEntryById(tag)));
    ByteArrayOutputStream file = new ByteArrayOutputStream(packed.length + 1024);
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(file)) {
      TIFFWriter writer = new TIFFWriter();
      writer.writeTIFFHeader(stream);
      stream.writeInt(0);
      stream.write(Arrays.copyOf(packed, packed.length + packed.length % 2));
      long start = writer.writeIFD(tags, stream);
      stream.writeInt(0);
      stream.seek(4);
      stream.writeInt((int) start);
      stream.seek(stream.length());
    }
    return file.toByteArray();
  }

  private static Entry tag(int tag, long value) {
    return new TIFFEntry(tag, TIFF.TYPE_LONG, value);
  }
}
