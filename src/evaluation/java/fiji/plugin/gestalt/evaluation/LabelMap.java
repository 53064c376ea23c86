package fiji.plugin.gestalt.evaluation;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.file.ImageFiles;
import ij.ImageStack;
import ij.process.ImageProcessor;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.type.numeric.IntegerType;
import net.imglib2.view.Views;

/** A label for each pixel of a plane or a volume, row after row. 0 is no object. */
public record LabelMap(int width, int height, int[] labels) {
  /** A file's stored numbers, with all its planes one after the other. */
  public static LabelMap read(Path file) {
    ImageStack stack = ImageFiles.open(file).getStack();
    int plane = stack.getWidth() * stack.getHeight();
    int[] labels = new int[plane * stack.size()];
    for (int z = 0; z < stack.size(); z++) {
      ImageProcessor values = stack.getProcessor(z + 1);
      for (int i = 0; i < plane; i++) {
        labels[z * plane + i] = Math.round(values.getf(i));
      }
    }
    return new LabelMap(stack.getWidth(), stack.getHeight(), labels);
  }

  public static LabelMap of(RandomAccessibleInterval<? extends IntegerType<?>> image) {
    IntStream.Builder labels = IntStream.builder();
    Views.flatIterable(image).forEach(label -> labels.add(label.getInteger()));
    return new LabelMap(
        (int) image.dimension(0), (int) image.dimension(1), labels.build().toArray());
  }

  public int planes() {
    return labels.length / width / height;
  }

  /** From 0. */
  public LabelMap plane(int z) {
    return new LabelMap(
        width, height, Arrays.copyOfRange(labels, z * width * height, (z + 1) * width * height));
  }

  /** Of the first plane, and 0 outside it. */
  public int at(int x, int y) {
    return x < 0 || y < 0 || x >= width || y >= height ? 0 : labels[y * width + x];
  }

  /** These labels where another map is not 0. */
  public LabelMap within(LabelMap mask) {
    requireSize(mask);
    return new LabelMap(
        width,
        height,
        IntStream.range(0, labels.length).map(i -> mask.labels[i] == 0 ? 0 : labels[i]).toArray());
  }

  void requireSize(LabelMap other) {
    if (width != other.width || height != other.height || planes() != other.planes()) {
      throw new InputException("The sizes differ: " + size() + " and " + other.size() + ".");
    }
  }

  private String size() {
    return width + " x " + height + " x " + planes();
  }
}
