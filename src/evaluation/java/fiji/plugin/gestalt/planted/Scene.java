package fiji.plugin.gestalt.planted;

import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import ij.ImagePlus;
import ij.ImageStack;
import ij.process.FloatProcessor;
import ij.process.ShortProcessor;
import java.util.Arrays;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import net.imglib2.img.Img;
import net.imglib2.img.array.ArrayImgs;
import net.imglib2.type.numeric.real.FloatType;

/** A picture with known objects, drawn in floats. */
public final class Scene {
  public static final int GRID_SIZE = 512;
  public static final int GRID_PITCH = 64;

  /** The pixels in a disc of radius 10. */
  public static final int DISC_AREA = 317;

  private final int width;
  private final int height;
  private final int depth;
  private final float[] values;

  /** A value for each pixel. */
  @FunctionalInterface
  public interface Formula {
    double at(int x, int y, int z);
  }

  public Scene(int width, int height, int depth, float background) {
    this.width = width;
    this.height = height;
    this.depth = depth;
    values = new float[width * height * depth];
    Arrays.fill(values, background);
  }

  /** A square plane at 100. */
  public static Scene blank(int size) {
    return new Scene(size, size, 1, 100);
  }

  /** 64 discs of radius 10 and height 60 on a lattice, in noise of 5. */
  public static Scene grid(long seed) {
    return grid(seed, disc -> 60);
  }

  /** The same with a height for each disc, by the sum of its row and column. */
  public static Scene grid(long seed, IntToDoubleFunction heights) {
    Scene scene = blank(GRID_SIZE);
    for (int i = 0; i < 64; i++) {
      scene.disc(
          32 + GRID_PITCH * (i % 8),
          32 + GRID_PITCH * (i / 8),
          10,
          heights.applyAsDouble(i % 8 + i / 8));
    }
    return scene.noise(5, seed);
  }

  /** Cells between dark borders: the Voronoi areas of a jittered lattice of n by n. */
  public static Scene cells(int n, int pitch, long seed) {
    Random random = new Random(seed);
    double[][] centres = new double[n * n][];
    Arrays.setAll(
        centres,
        i ->
            new double[] {
              (i % n + 0.25 + random.nextDouble() / 2) * pitch,
              (i / n + 0.25 + random.nextDouble() / 2) * pitch
            });
    return blank(n * pitch)
        .add(
            (x, y, z) -> {
              double[] near =
                  Arrays.stream(centres)
                      .mapToDouble(c -> Math.hypot(x - c[0], y - c[1]))
                      .sorted()
                      .toArray();
              return near[1] - near[0] < 3 ? -60 : 0;
            })
        .noise(5, seed);
  }

  public Scene disc(double centreX, double centreY, double radius, double rise) {
    return ellipse(centreX, centreY, radius, radius, rise);
  }

  /** Sets an upright ellipse to 100 plus a rise in every plane, so that overlaps do not add. */
  public Scene ellipse(double centreX, double centreY, double semiX, double semiY, double rise) {
    for (int y = (int) Math.max(0, centreY - semiY);
        y <= Math.min(height - 1, centreY + semiY);
        y++) {
      for (int x = (int) Math.max(0, centreX - semiX);
          x <= Math.min(width - 1, centreX + semiX);
          x++) {
        double distance = Math.pow((x - centreX) / semiX, 2) + Math.pow((y - centreY) / semiY, 2);
        for (int z = 0; z < depth && distance <= 1 + 1e-9; z++) {
          values[(z * height + y) * width + x] = (float) (100 + rise);
        }
      }
    }
    return this;
  }

  public Scene add(Formula formula) {
    for (int i = 0; i < values.length; i++) {
      values[i] += (float) formula.at(i % width, i / width % height, i / width / height);
    }
    return this;
  }

  public Scene noise(double spread, long seed) {
    Random random = new Random(seed);
    return add((x, y, z) -> spread * random.nextGaussian());
  }

  public Scene map(DoubleUnaryOperator change) {
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) change.applyAsDouble(values[i]);
    }
    return this;
  }

  public float[] values() {
    return values;
  }

  public Img<FloatType> img() {
    return depth > 1
        ? ArrayImgs.floats(values, width, height, depth)
        : ArrayImgs.floats(values, width, height);
  }

  public Field field() {
    return new Field(Grid.of(width, height, depth), values);
  }

  /** One plane, rounded to 16 bits. */
  public ShortProcessor plane(int z) {
    float[] plane = Arrays.copyOfRange(values, z * width * height, (z + 1) * width * height);
    return new FloatProcessor(width, height, plane).convertToShortProcessor(false);
  }

  /** As a 16-bit image. */
  public ImagePlus image(String title) {
    ImageStack stack = new ImageStack(width, height);
    for (int z = 0; z < depth; z++) {
      stack.addSlice(plane(z));
    }
    return new ImagePlus(title, stack);
  }
}
