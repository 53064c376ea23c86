package fiji.plugin.gestalt.imagej.file.tiff;

import com.twelvemonkeys.imageio.metadata.CompoundDirectory;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import com.twelvemonkeys.imageio.stream.BufferedFileImageInputStreamSpi;
import fiji.plugin.gestalt.imagej.ReadErrors;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javax.imageio.stream.ImageInputStream;

/** Finds the pages of a TIFF that make its image, and makes sure that all their bytes are there. */
public final class TiffPages {
  private static final Set<String> SIGNATURES = Set.of("II*\0", "MM\0*", "II+\0", "MM\0+");

  /** Has a value for each plane, of which the first alone has a page. */
  private static final int METAMORPH_PLANES = 33629;

  /** The size of a value, by the number of its type. */
  private static final int[] TYPE_BYTES = {0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4, 0, 0, 8, 8, 8};

  private TiffPages() {}

  public static boolean isTiff(Path file) throws IOException {
    return SIGNATURES.contains(signature(file));
  }

  public static boolean isBig(Path file) throws IOException {
    return signature(file).contains("+");
  }

  /** Those like the first. Thumbnails and the levels of a pyramid are left out. */
  public static List<TiffPage> read(Path file) throws IOException {
    List<TiffPage> all = new ArrayList<>();
    try (ImageInputStream stream =
        new BufferedFileImageInputStreamSpi().createInputStreamInstance(file.toFile())) {
      CompoundDirectory tags = (CompoundDirectory) new TIFFReader().read(stream);
      for (int i = 0; i < tags.directoryCount(); i++) {
        all.add(TiffPage.of(tags.getDirectory(i), stream.getByteOrder()));
        if (i == 0 && isRawStack(all.get(0))) {
          return rawStack(all.get(0), file);
        }
      }
      requireAllTags(stream, isBig(file), all.size(), Files.size(file));
    } catch (IllegalArgumentException | ClassCastException e) {
      throw new IOException(e);
    }
    TiffPage first = all.get(0);
    if (first.numbers(METAMORPH_PLANES).length > all.size()) {
      throw new UnsupportedKind("it is a MetaMorph stack");
    }
    List<TiffPage> pages = new ArrayList<>();
    for (TiffPage page : all) {
      boolean reduced = (page.number(TIFF.TAG_SUBFILE_TYPE, 0) & 1) != 0;
      if (page.shape().equals(first.shape())) {
        TiffBlocks.requireKnown(page);
        requireWhole(page, file);
        pages.add(page);
      } else if (!reduced
          && 2L * page.width() * page.height() > (long) first.width() * first.height()) {
        throw new UnsupportedKind("its pages differ in size or type");
      }
    }
    return pages;
  }

  /**
   * ImageJ writes the planes of a stack end to end, and past 4 GB gives tags to the first alone.
   */
  private static boolean isRawStack(TiffPage first) throws IOException {
    return ImageJDescription.images(first) > 1
        && first.compression() == TiffPage.UNCOMPRESSED
        && first.offsets().length == 1
        && !first.isTiled();
  }

  private static List<TiffPage> rawStack(TiffPage first, Path file) throws IOException {
    TiffBlocks.requireKnown(first);
    long bytes = first.blockRowBytes() * first.height();
    int count = ImageJDescription.images(first);
    requireWhole(first.shifted((count - 1) * bytes), file);
    return IntStream.range(0, count).mapToObj(i -> first.shifted(i * bytes)).toList();
  }

  /** The reader of tags skips without a word what a file that is cut short lacks. */
  private static void requireAllTags(ImageInputStream stream, boolean big, int pages, long size)
      throws IOException {
    stream.seek(big ? 8 : 4);
    for (int page = 0; page < pages; page++) {
      stream.seek(word(stream, big));
      for (long tags = big ? stream.readLong() : stream.readUnsignedShort(); tags > 0; tags--) {
        stream.readShort();
        int type = stream.readUnsignedShort();
        long bytes = word(stream, big) * (type < TYPE_BYTES.length ? TYPE_BYTES[type] : 0);
        long offset = word(stream, big);
        if (bytes > (big ? Long.BYTES : Integer.BYTES) && offset + bytes > size) {
          throw new IOException("A tag is missing.");
        }
      }
    }
    if (word(stream, big) != 0) {
      throw new IOException("A page is missing.");
    }
  }

  private static long word(ImageInputStream stream, boolean big) throws IOException {
    return big ? stream.readLong() : stream.readUnsignedInt();
  }

  private static void requireWhole(TiffPage page, Path file) throws IOException {
    boolean raw = page.compression() == TiffPage.UNCOMPRESSED;
    long blocks =
        (long) page.blocksAcross() * page.blocksDown() * (page.samples() / page.blockSamples());
    String size = page.width() + " x " + page.height() + " pixels";
    if (page.offsets().length < blocks || (!raw && page.lengths().length < blocks)) {
      throw ReadErrors.unreadable(file, "it is damaged, and holds only part of its " + size);
    }
    double end = 0;
    for (int block = 0; block < blocks; block++) {
      if (page.offsets()[block] > 0) {
        double bytes =
            raw ? (double) page.blockRowBytes() * page.blockRows(block) : page.lengths()[block];
        end = Math.max(end, page.offsets()[block] + bytes);
      }
    }
    if (end > Files.size(file) || end == 0) {
      throw ReadErrors.unreadable(
          file,
          "it is cut short, at " + Files.size(file) + " of " + (long) end + " bytes for " + size);
    }
  }

  private static String signature(Path file) throws IOException {
    try (InputStream stream = Files.newInputStream(file)) {
      return new String(stream.readNBytes(4), StandardCharsets.ISO_8859_1);
    }
  }
}
