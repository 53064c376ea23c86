package fiji.plugin.gestalt.imagej.file.tiff;

import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.tiff.Rational;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFEntry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFWriter;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.imagej.LayerImages;
import fiji.plugin.gestalt.ops.Layer;
import ij.io.FileSaver;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.stream.FileImageOutputStream;
import javax.imageio.stream.ImageOutputStream;

/**
 * Writes a label image as a tiled, deflated BigTIFF of 32-bit integers. It holds only the runs of
 * the rows that are not finished.
 */
public final class LabelTiff implements Closeable {
  private static final int SIDE = 256;
  private static final int DEFLATE = 8;
  private static final int NO_UNIT = 1;

  private final Layout layout;
  private final int across;
  private final int down;
  private final ImageOutputStream file;
  private final TIFFWriter writer = new TIFFWriter(Long.BYTES);
  private final long firstPointer;
  private final long[][] offsets;
  private final long[][] lengths;

  /** For each block that has any, its runs as first pixel, length and label. */
  private final Map<Block, IntStream.Builder> pending = new HashMap<>();

  private record Block(int plane, int column, int row) {}

  public LabelTiff(Path path, Layout layout) throws IOException {
    this.layout = layout;
    across = (layout.width() - 1) / SIDE + 1;
    down = (layout.height() - 1) / SIDE + 1;
    offsets = new long[layout.slices() * layout.times()][across * down];
    lengths = new long[offsets.length][across * down];
    file = new FileImageOutputStream(path.toFile());
    file.setByteOrder(ByteOrder.LITTLE_ENDIAN);
    writer.writeTIFFHeader(file);
    firstPointer = file.getStreamPosition();
    file.writeLong(0);
    // All empty blocks share one copy, since not every reader knows sparse files.
    byte[] empty = packed(new int[0]);
    for (int plane = 0; plane < offsets.length; plane++) {
      Arrays.fill(offsets[plane], file.getStreamPosition());
      Arrays.fill(lengths[plane], empty.length);
    }
    file.write(empty);
  }

  /** Labels a row of a plane from {@code start} up to but not including {@code end}. */
  public void paint(int plane, int y, int start, int end, int label) {
    for (int x = start; x < end; x = (x / SIDE + 1) * SIDE) {
      pending
          .computeIfAbsent(new Block(plane, x / SIDE, y / SIDE), block -> IntStream.builder())
          .add(y % SIDE * SIDE + x % SIDE)
          .add(Math.min(end - x, SIDE - x % SIDE))
          .add(label);
    }
  }

  /** Writes what lies above a row, where nothing more will be painted in the planes so far. */
  public void flushAbove(int y) throws IOException {
    List<Block> ready =
        pending.keySet().stream()
            .filter(block -> Math.min(layout.height(), (block.row() + 1L) * SIDE) <= y)
            .sorted(Comparator.comparingInt(Block::plane).thenComparingInt(this::index))
            .toList();
    List<IntStream.Builder> runs = ready.stream().map(pending::remove).toList();
    byte[][] packed = new byte[ready.size()][];
    Workers.forBands(
        packed.length, 1, (i, end) -> packed[i] = packed(runs.get(i).build().toArray()));
    for (int i = 0; i < packed.length; i++) {
      Block block = ready.get(i);
      offsets[block.plane()][index(block)] = file.getStreamPosition();
      lengths[block.plane()][index(block)] = packed[i].length;
      file.write(packed[i]);
    }
  }

  /** Writes the rest, and the tags. */
  public void finish() throws IOException {
    flushAbove(layout.height());
    file.write(new byte[(int) (file.getStreamPosition() % 2)]);
    long first = 0;
    for (int plane = 0; plane < offsets.length; plane++) {
      // Each directory starts with its own offset, which is the link from the one before.
      long directory = writer.writeIFD(tags(plane), file);
      first = plane == 0 ? directory : first;
    }
    file.writeLong(0);
    file.seek(firstPointer);
    file.writeLong(first);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private int index(Block block) {
    return block.row() * across + block.column();
  }

  private static byte[] packed(int[] runs) {
    int[] pixels = new int[SIDE * SIDE];
    for (int i = 0; i < runs.length; i += 3) {
      Arrays.fill(pixels, runs[i], runs[i] + runs[i + 1], runs[i + 2]);
    }
    ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * pixels.length);
    bytes.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(pixels);
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    try (OutputStream stream = new DeflaterOutputStream(packed, deflater)) {
      stream.write(bytes.array());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      deflater.end();
    }
    return packed.toByteArray();
  }

  private List<Entry> tags(int plane) {
    List<Entry> tags =
        new ArrayList<>(
            List.of(
                new TIFFEntry(TIFF.TAG_IMAGE_WIDTH, TIFF.TYPE_LONG, layout.width()),
                new TIFFEntry(TIFF.TAG_IMAGE_HEIGHT, TIFF.TYPE_LONG, layout.height()),
                small(TIFF.TAG_BITS_PER_SAMPLE, Integer.SIZE),
                small(TIFF.TAG_COMPRESSION, DEFLATE),
                small(TIFF.TAG_PHOTOMETRIC_INTERPRETATION, TiffPage.GREY),
                small(TIFF.TAG_SAMPLES_PER_PIXEL, 1),
                resolution(TIFF.TAG_X_RESOLUTION, layout.scale().pixelWidth()),
                resolution(TIFF.TAG_Y_RESOLUTION, layout.scale().pixelHeight()),
                small(TIFF.TAG_RESOLUTION_UNIT, NO_UNIT),
                small(TIFF.TAG_TILE_WIDTH, SIDE),
                small(TIFF.TAG_TILE_HEIGTH, SIDE),
                new TIFFEntry(TIFF.TAG_TILE_OFFSETS, TIFF.TYPE_LONG8, offsets[plane]),
                new TIFFEntry(TIFF.TAG_TILE_BYTE_COUNTS, TIFF.TYPE_LONG8, lengths[plane])));
    if (plane == 0) {
      tags.add(new TIFFEntry(TIFF.TAG_IMAGE_DESCRIPTION, TIFF.TYPE_ASCII, description()));
    }
    return tags;
  }

  private static Entry small(int tag, int value) {
    return new TIFFEntry(tag, TIFF.TYPE_SHORT, value);
  }

  /** Pixels in a unit, as exactly as a fraction of two integers has it. */
  private static Entry resolution(int tag, double pixel) {
    double scale = 1e9 / Math.pow(10, Math.max(0, Math.ceil(Math.log10(pixel))));
    return new TIFFEntry(
        tag,
        TIFF.TYPE_RATIONAL,
        new Rational(Math.round(scale), Math.max(1, Math.round(scale * pixel))));
  }

  /** ImageJ's own, for the axes and the unit. With its closing zero it must fill whole words. */
  private String description() {
    Layout dot = new Layout(1, 1, layout.slices(), layout.times(), true, layout.scale());
    Layer blank = Layer.ofLabels(dot, "labels", 0, frame -> Labels.uniform(dot.grid(), 0));
    String text =
        new FileSaver(LayerImages.virtual(blank, "")).getDescriptionString().replace("\0", "");
    return text.getBytes(StandardCharsets.UTF_8).length % 2 == 0 ? text + "\n" : text;
  }
}
