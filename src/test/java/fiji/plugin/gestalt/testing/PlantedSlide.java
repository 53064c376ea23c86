package fiji.plugin.gestalt.testing;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFEntry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import javax.imageio.stream.FileImageOutputStream;
import javax.imageio.stream.ImageOutputStream;

/** Writes a 16-bit tiled TIFF of any size with a known number of nuclei, on uneven light. */
public final class PlantedSlide {
  private static final int TILE = 512;

  /** Each square of this side holds a nucleus, a touching pair, or nothing. */
  private static final int PITCH = 48;

  private static final int MARGIN = 22;

  private final int width;
  private final int height;

  private record Disc(double x, double y, double radius, double rise) {}

  private PlantedSlide(int width, int height) {
    this.width = width;
    this.height = height;
  }

  /** Takes the file and the side. */
  public static void main(String[] arguments) throws IOException {
    int side = Integer.parseInt(arguments[1]);
    System.out.println(write(Path.of(arguments[0]), side, side) + " nuclei planted");
  }

  /** Gives the number of nuclei. */
  public static int write(Path file, int width, int height) throws IOException {
    PlantedSlide slide = new PlantedSlide(width, height);
    slide.write(file);
    int across = width / PITCH;
    return IntStream.range(0, across * (height / PITCH))
        .map(i -> slide.discs(i % across, i / across).size())
        .sum();
  }

  private void write(Path file) throws IOException {
    int across = (width - 1) / TILE + 1;
    long[] offsets = new long[across * ((height - 1) / TILE + 1)];
    long[] lengths = new long[offsets.length];
    Arrays.fill(lengths, (long) Short.BYTES * TILE * TILE);
    TIFFWriter writer = new TIFFWriter(Long.BYTES);
    try (ImageOutputStream stream = new FileImageOutputStream(file.toFile())) {
      writer.writeTIFFHeader(stream);
      stream.writeLong(0);
      for (int tile = 0; tile < offsets.length; tile++) {
        offsets[tile] = stream.getStreamPosition();
        stream.writeShorts(tile(tile % across * TILE, tile / across * TILE), 0, TILE * TILE);
      }
      long directory =
          writer.writeIFD(
              List.of(
                  new TIFFEntry(TIFF.TAG_IMAGE_WIDTH, TIFF.TYPE_LONG, width),
                  new TIFFEntry(TIFF.TAG_IMAGE_HEIGHT, TIFF.TYPE_LONG, height),
                  new TIFFEntry(TIFF.TAG_BITS_PER_SAMPLE, TIFF.TYPE_SHORT, Short.SIZE),
                  new TIFFEntry(TIFF.TAG_PHOTOMETRIC_INTERPRETATION, TIFF.TYPE_SHORT, 1),
                  new TIFFEntry(TIFF.TAG_TILE_WIDTH, TIFF.TYPE_SHORT, TILE),
                  new TIFFEntry(TIFF.TAG_TILE_HEIGTH, TIFF.TYPE_SHORT, TILE),
                  new TIFFEntry(TIFF.TAG_TILE_OFFSETS, TIFF.TYPE_LONG8, offsets),
                  new TIFFEntry(TIFF.TAG_TILE_BYTE_COUNTS, TIFF.TYPE_LONG8, lengths)),
              stream);
      stream.writeLong(0);
      stream.seek(Long.BYTES);
      stream.writeLong(directory);
    }
  }

  private short[] tile(int left, int top) {
    float[] rise = new float[TILE * TILE];
    for (int row = top / PITCH; row <= (top + TILE) / PITCH; row++) {
      for (int column = left / PITCH; column <= (left + TILE) / PITCH; column++) {
        discs(column, row).forEach(disc -> draw(disc, left, top, rise));
      }
    }
    SplittableRandom noise = new SplittableRandom((long) top * width + left);
    double[] light =
        IntStream.range(0, TILE)
            .mapToDouble(x -> 600 + 150 * Math.sin((left + x) / 700.0))
            .toArray();
    short[] pixels = new short[rise.length];
    for (int i = 0; i < pixels.length; i++) {
      double slope = 200.0 * (top + i / TILE) / (height + 1000);
      pixels[i] = (short) (light[i % TILE] + slope + rise[i] + 15 * noise.nextGaussian());
    }
    return pixels;
  }

  private static void draw(Disc disc, int left, int top, float[] rise) {
    double x = disc.x() - left;
    double y = disc.y() - top;
    double reach = disc.radius() + 2;
    for (int j = (int) Math.max(0, y - reach); j < Math.min(TILE, y + reach); j++) {
      for (int i = (int) Math.max(0, x - reach); i < Math.min(TILE, x + reach); i++) {
        double inside = disc.radius() - Math.sqrt((i - x) * (i - x) + (j - y) * (j - y));
        double share = Math.max(0, Math.min(1, 0.5 + inside / 2));
        rise[j * TILE + i] = (float) Math.max(rise[j * TILE + i], share * disc.rise());
      }
    }
  }

  private List<Disc> discs(int column, int row) {
    SplittableRandom random = new SplittableRandom((long) row << 32 | column);
    double kind = random.nextDouble();
    if (column >= width / PITCH || row >= height / PITCH || kind < 0.15) {
      return List.of();
    }
    double margin = kind < 0.3 ? MARGIN : MARGIN / 2.0 + 2;
    double x = column * PITCH + random.nextDouble(margin, PITCH - margin);
    double y = row * PITCH + random.nextDouble(margin, PITCH - margin);
    double radius = random.nextDouble(7, 10);
    double rise = random.nextDouble(300, 900);
    double angle = random.nextDouble(Math.PI);
    double dx = 0.9 * radius * Math.cos(angle);
    double dy = 0.9 * radius * Math.sin(angle);
    return kind < 0.3
        ? List.of(new Disc(x - dx, y - dy, radius, rise), new Disc(x + dx, y + dy, radius, rise))
        : List.of(new Disc(x, y, radius, rise));
  }
}
