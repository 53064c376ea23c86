package fiji.plugin.gestalt.benchmark;

import fiji.plugin.gestalt.imagej.file.ImageFiles;
import fiji.plugin.gestalt.planted.Scene;
import ij.ImagePlus;
import ij.ImageStack;
import ij.process.ImageProcessor;
import java.nio.file.Path;

/** The kinds of input, each with the pixels of a square of a given side. */
enum Kind {
  NUCLEI,
  SHORTS,
  FLOATS,
  COLOUR,
  TISSUE,
  SPARSE,
  CONFLUENT,
  NOISE,
  VOLUME,
  MOVIE;

  private static final Path PHOTO = Path.of("test-images", "ihc.png");

  /** The planes of a volume or a movie, whose side is a quarter of the given one. */
  private static final int PLANES = 16;

  ImagePlus image(Path nuclei, int size) {
    return switch (this) {
      case NUCLEI -> new ImagePlus("picture", Pictures.grey(nuclei, size));
      case SHORTS ->
          new ImagePlus("picture", Pictures.grey(nuclei, size).convertToShortProcessor(false));
      case FLOATS ->
          new ImagePlus("picture", Pictures.grey(nuclei, size).convertToFloatProcessor());
      case COLOUR ->
          new ImagePlus("picture", Pictures.repeated(ImageFiles.open(PHOTO).getProcessor(), size));
      case TISSUE -> new ImagePlus("picture", Pictures.grey(PHOTO, size));
      case SPARSE -> balls(size, 1, 256);
      case CONFLUENT -> balls(size, 1, 19);
      case NOISE -> Scene.blank(size).noise(5, 1).image("picture");
      case VOLUME -> balls(size / 4, PLANES, 24);
      case MOVIE -> movie(Pictures.grey(nuclei, size / 4));
    };
  }

  /** Domed balls of radius 10 on a lattice. */
  private static ImagePlus balls(int size, int depth, int pitch) {
    return new Scene(size, size, depth, 100)
        .add(
            (x, y, z) -> {
              double square =
                  (Math.pow(x % pitch - pitch / 2.0, 2)
                          + Math.pow(y % pitch - pitch / 2.0, 2)
                          + 2 * Math.pow(z - depth / 2, 2))
                      / 100;
              return square > 1 ? 0 : 80 - 25 * square;
            })
        .noise(4, 1)
        .image("picture");
  }

  private static ImagePlus movie(ImageProcessor first) {
    ImageStack stack = new ImageStack();
    for (int time = 0; time < PLANES; time++) {
      ImageProcessor frame = first.duplicate();
      frame.translate(time, 0);
      stack.addSlice(frame);
    }
    ImagePlus movie = new ImagePlus("picture", stack);
    movie.setDimensions(1, 1, PLANES);
    return movie;
  }
}
