package fiji.plugin.gestalt.batch;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.imagej.file.AtomicFile;
import ij.ImagePlus;
import ij.process.ImageProcessor;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A step's picture at the size that the report shows. */
final class Thumbnail {
  private static final int SIDE = 400;

  /** A larger picture is thinned as it is read, which bounds the memory and loses some lines. */
  private static final int MOST_READ = 4096;

  private static final int OUTLINE = 0xffff00;

  static final List<Product> PICTURES =
      List.of(Product.OVERLAY, Product.MONTAGE, Product.PATTERN_PLOT);

  private Thumbnail() {}

  /** Of the step's own picture; a first step that has none gets the image. */
  static void save(Receipt receipt, ReceiptStore store, ImagePlus image) {
    Path target = store.thumbnail(receipt.task());
    Optional<String> own = picture(receipt);
    try {
      Files.deleteIfExists(target);
      if (own.isPresent() || receipt.task().step() == 0) {
        BufferedImage small =
            own.isPresent()
                ? shrunk(read(store.out().resolve(own.get())), image.getBitDepth() != 24)
                : shrunk(plain(image), false);
        AtomicFile.write(target, stream -> write(small, stream));
      }
    } catch (IOException e) {
      throw new InputException("Cannot make the thumbnail " + target + ": " + e.getMessage(), e);
    }
  }

  static Optional<String> picture(Receipt receipt) {
    return PICTURES.stream().flatMap(product -> receipt.saved(product).stream()).findFirst();
  }

  private static BufferedImage plain(ImagePlus image) {
    ImageProcessor plane = image.getProcessor();
    double scale = Math.min(1, (double) SIDE / Math.max(plane.getWidth(), plane.getHeight()));
    ImageProcessor small =
        plane.resize(
            Math.max(1, (int) (scale * plane.getWidth())),
            Math.max(1, (int) (scale * plane.getHeight())));
    small.resetMinAndMax();
    return small.convertToRGB().getBufferedImage();
  }

  private static BufferedImage read(Path file) throws IOException {
    ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
    try (ImageInputStream stream = new FileImageInputStream(file.toFile())) {
      reader.setInput(stream);
      int step = (Math.max(reader.getWidth(0), reader.getHeight(0)) - 1) / MOST_READ + 1;
      ImageReadParam thinned = reader.getDefaultReadParam();
      thinned.setSourceSubsampling(step, step, 0, 0);
      return reader.read(0, thinned);
    } finally {
      reader.dispose();
    }
  }

  /** Averages squares of pixels. One of a line counts for several, or lines would fade away. */
  private static BufferedImage shrunk(BufferedImage picture, boolean linesAloneHaveColour) {
    int width = picture.getWidth();
    int step = (Math.max(width, picture.getHeight()) - 1) / SIDE + 1;
    BufferedImage small =
        new BufferedImage(
            (width - 1) / step + 1,
            (picture.getHeight() - 1) / step + 1,
            BufferedImage.TYPE_INT_RGB);
    int[] row = new int[width];
    for (int top = 0; top < picture.getHeight(); top += step) {
      int[][] sums = new int[small.getWidth()][4];
      for (int y = top; y < Math.min(top + step, picture.getHeight()); y++) {
        picture.getRGB(0, y, width, 1, row, 0, width);
        for (int x = 0; x < width; x++) {
          int colour = row[x] & 0xffffff;
          boolean line =
              colour == OUTLINE || (linesAloneHaveColour && colour != (colour & 0xff) * 0x010101);
          int weight = line ? 2 * step : 1;
          int[] sum = sums[x / step];
          sum[0] += weight * (colour >> 16);
          sum[1] += weight * ((colour >> 8) & 0xff);
          sum[2] += weight * (colour & 0xff);
          sum[3] += weight;
        }
      }
      for (int x = 0; x < sums.length; x++) {
        int[] sum = sums[x];
        small.setRGB(
            x,
            top / step,
            ((sum[0] / sum[3]) << 16) | ((sum[1] / sum[3]) << 8) | (sum[2] / sum[3]));
      }
    }
    return small;
  }

  private static void write(BufferedImage small, OutputStream stream) throws IOException {
    try (ImageOutputStream inMemory = new MemoryCacheImageOutputStream(stream)) {
      ImageIO.write(small, "jpg", inMemory);
    }
  }
}
