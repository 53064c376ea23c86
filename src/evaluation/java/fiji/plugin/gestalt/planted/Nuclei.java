package fiji.plugin.gestalt.planted;

import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.imagej.file.ImageFiles;
import ij.process.ImageProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Nuclei to build scenes from, by the image that they were cut from. */
public record Nuclei(List<List<Nucleus>> images) {
  private static final int LEAST_AREA = 80;
  private static final int MOST_AREA = 800;
  private static final int LEAST_PER_IMAGE = 20;

  /** Drawn ellipses that vary about as real nuclei do. */
  public static Nuclei drawn() {
    Random random = new Random(0);
    List<List<Nucleus>> images = new ArrayList<>();
    for (int image = 0; image < 8; image++) {
      double radius = 6.5 * Math.exp(0.1 * random.nextGaussian());
      double brightness = 100 * Math.exp(0.2 * random.nextGaussian());
      images.add(
          Stream.generate(
                  () ->
                      Nucleus.ellipse(
                          radius * Math.exp(0.08 * random.nextGaussian()),
                          1.3 * Math.exp(0.1 * random.nextGaussian()),
                          Math.PI * random.nextDouble(),
                          brightness * Math.exp(0.15 * random.nextGaussian())))
              .limit(300)
              .toList());
    }
    return new Nuclei(images);
  }

  /** The whole nuclei in a folder with images/ID.png and truth/ID.gt.png. */
  static Nuclei cutFrom(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve("images"))) {
      return new Nuclei(
          files
              .sorted()
              .map(
                  file ->
                      cut(
                          file,
                          folder
                              .resolve("truth")
                              .resolve(file.getFileName().toString().replace(".png", ".gt.png"))))
              .filter(nuclei -> nuclei.size() >= LEAST_PER_IMAGE)
              .toList());
    }
  }

  /** Those of one image, or of all. */
  List<Nucleus> pool(boolean mixed, Random random) {
    return mixed
        ? images.stream().flatMap(List::stream).toList()
        : images.get(random.nextInt(images.size()));
  }

  private static List<Nucleus> cut(Path imageFile, Path truthFile) {
    ImageProcessor image = ImageFiles.open(imageFile).getProcessor().convertToFloat();
    ImageProcessor truth = ImageFiles.open(truthFile).getProcessor();
    int[] labels = IntStream.range(0, truth.getPixelCount()).map(truth::get).toArray();
    Sums sums = Sums.of(Labels.of(Grid.of(truth.getWidth(), truth.getHeight(), 1), labels));
    List<Nucleus> nuclei = new ArrayList<>();
    for (int label = Arrays.stream(labels).max().orElse(0); label > 0; label--) {
      if (sums.size(label) >= LEAST_AREA
          && sums.size(label) <= MOST_AREA
          && !sums.touchesBorder(label, 2)) {
        int side =
            5
                + 2
                    * (Math.max(
                            sums.boxEnd(label, 0) - sums.boxStart(label, 0),
                            sums.boxEnd(label, 1) - sums.boxStart(label, 1))
                        * 6
                        / 10);
        float[] values = new float[side * side];
        for (int i = 0; i < values.length; i++) {
          int x = (int) sums.centre(label, 0) + i % side - side / 2;
          int y = (int) sums.centre(label, 1) + i / side - side / 2;
          values[i] = truth.getPixel(x, y) == label ? image.getf(x, y) : Float.NaN;
        }
        nuclei.add(new Nucleus(side, values));
      }
    }
    return nuclei;
  }
}
