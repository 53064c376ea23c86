package fiji.plugin.gestalt.benchmark;

import fiji.plugin.gestalt.imagej.file.ImageFiles;
import ij.process.ByteProcessor;
import ij.process.FloatProcessor;
import ij.process.ImageProcessor;
import java.nio.file.Path;

/** Real pictures at any size: cropped, or repeated in mirror image. */
final class Pictures {
  private Pictures() {}

  static ByteProcessor grey(Path file, int size) {
    return repeated(ImageFiles.open(file).getProcessor().convertToByteProcessor(), size)
        .convertToByteProcessor();
  }

  static ImageProcessor repeated(ImageProcessor source, int size) {
    ImageProcessor picture = source.createProcessor(size, size);
    int left = Math.max(0, (source.getWidth() - size) / 2);
    int top = Math.max(0, (source.getHeight() - size) / 2);
    for (int y = 0; y < size; y++) {
      for (int x = 0; x < size; x++) {
        picture.set(
            x,
            y,
            source.get(mirror(left + x, source.getWidth()), mirror(top + y, source.getHeight())));
      }
    }
    return picture;
  }

  /** 255 where the gradient is at most its average: the flat blobs. */
  static ByteProcessor flatMask(ByteProcessor picture) {
    FloatProcessor edges = picture.convertToFloatProcessor();
    edges.findEdges();
    edges.setThreshold(0, edges.getStats().mean);
    return edges.createMask();
  }

  /** 255 on the bright objects. */
  static ByteProcessor objectMask(ByteProcessor picture) {
    ImageProcessor copy = picture.duplicate();
    copy.setAutoThreshold("Li dark");
    return copy.createMask();
  }

  private static int mirror(int position, int extent) {
    int inPair = position % (2 * extent);
    return inPair < extent ? inPair : 2 * extent - 1 - inPair;
  }
}
