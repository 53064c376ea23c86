package fiji.plugin.gestalt.curve;

import fiji.plugin.gestalt.ops.CurvesOp;
import fiji.plugin.gestalt.ops.CurvesOptions;
import fiji.plugin.gestalt.ops.CurvesResult;
import fiji.plugin.gestalt.ops.Hyperstack;
import ij.ImagePlus;
import ij.process.FloatProcessor;
import java.util.Arrays;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import net.imglib2.img.array.ArrayImgs;

/** A square picture of shapes with exact outlines, on a ground of 100. */
public record Sketch(int side, float[] pixels) {
  private static final float GROUND = 100;
  private static final int SUBPIXELS = 8;

  public static Sketch blank(int side) {
    float[] pixels = new float[side * side];
    Arrays.fill(pixels, GROUND);
    return new Sketch(side, pixels);
  }

  /** Paints where a signed distance is negative. */
  public Sketch fill(DoubleBinaryOperator distance, double contrast) {
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        double centre = distance.applyAsDouble(x + 0.5, y + 0.5);
        double covered = centre < -1 ? 1 : 0;
        for (int i = 0; Math.abs(centre) <= 1 && i < SUBPIXELS * SUBPIXELS; i++) {
          // A skewed lattice, so that level and upright outlines get 64 steps too.
          double u = x + (i + 0.5) / (SUBPIXELS * SUBPIXELS);
          double v = y + (i * 27 % 64 + 0.5) / (SUBPIXELS * SUBPIXELS);
          covered += distance.applyAsDouble(u, v) < 0 ? 1.0 / (SUBPIXELS * SUBPIXELS) : 0;
        }
        pixels[y * side + x] += (float) (covered * (GROUND + contrast - pixels[y * side + x]));
      }
    }
    return this;
  }

  /** A bar with square ends. */
  public Sketch line(double x0, double y0, double x1, double y1, double width, double contrast) {
    double length = Math.hypot(x1 - x0, y1 - y0);
    double dx = (x1 - x0) / length;
    double dy = (y1 - y0) / length;
    return fill(
        (x, y) ->
            Math.max(
                Math.abs((x - x0) * dx + (y - y0) * dy - length / 2) - length / 2,
                Math.abs((y - y0) * dx - (x - x0) * dy) - width / 2),
        contrast);
  }

  public Sketch ring(double centreX, double centreY, double radius, double width, double contrast) {
    return fill(
        (x, y) -> Math.abs(distance(x - centreX, y - centreY) - radius) - width / 2, contrast);
  }

  public Sketch disc(double centreX, double centreY, double radius, double contrast) {
    return fill((x, y) -> distance(x - centreX, y - centreY) - radius, contrast);
  }

  public Sketch noisy(double spread, long seed) {
    Random random = new Random(seed);
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] += (float) (spread * random.nextGaussian());
    }
    return this;
  }

  public Hyperstack stack() {
    return Hyperstack.of(ArrayImgs.floats(pixels, side, side));
  }

  public FloatProcessor plane() {
    return new FloatProcessor(side, side, pixels);
  }

  public ImagePlus image() {
    return new ImagePlus("sketch.tif", plane());
  }

  public CurvesResult trace(Feature find) {
    return trace(find, Rules.DEFAULTS);
  }

  public CurvesResult trace(Feature find, Rules rules) {
    return CurvesOp.curves(stack(), CurvesOptions.DEFAULTS.withFind(find).withRules(rules));
  }

  static double distance(double x, double y) {
    return Math.sqrt(x * x + y * y);
  }
}
