package fiji.plugin.gestalt.planted;

import fiji.plugin.gestalt.evaluation.LabelMap;
import ij.process.FloatProcessor;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * A drawn fluorescence field with the faults of real ones: nuclei that touch and vary, speckle,
 * debris, haze and blur.
 */
public record NucleiField(Scene image, LabelMap truth) {
  private static final int SIDE = 320;
  private static final int SPECKS = 25;
  private static final int CLOUDS = 5;

  /** How far apart the centres of clumped nuclei are, in the sum of their radii. */
  private static final double CONTACT = 0.75;

  /**
   * Draws a field.
   *
   * @param radius of the typical nucleus, in pixels
   * @param clumped the share of the nuclei that are placed against another
   */
  public static NucleiField of(double radius, double clumped, long seed) {
    Random random = new Random(seed);
    Scene scene = new Scene(SIDE, SIDE, 1, 0);
    int[] truth = new int[SIDE * SIDE];
    List<Oval> placed = place(radius, clumped, random);
    FloatProcessor speckle =
        new FloatProcessor(SIDE, SIDE, new Scene(SIDE, SIDE, 1, 0).noise(1, seed).values());
    speckle.blurGaussian(1.5);
    for (int i = 0; i < truth.length; i++) {
      double nearest = 1;
      for (int nucleus = 0; nucleus < placed.size(); nucleus++) {
        double depth = placed.get(nucleus).reach(i % SIDE, i / SIDE);
        if (depth < nearest) {
          nearest = depth;
          truth[i] = nucleus + 1;
          scene.values()[i] =
              (float)
                  (placed.get(nucleus).height
                      * (1 - 0.2 * depth * depth)
                      * (1 + 0.8 * speckle.getf(i)));
        }
      }
    }
    for (int i = 0; i < SPECKS + CLOUDS; i++) {
      double x0 = SIDE * random.nextDouble();
      double y0 = SIDE * random.nextDouble();
      double spread = i < SPECKS ? radius / 8 : radius * (0.7 + random.nextDouble());
      double height = (i < SPECKS ? 90 : 25) * (0.5 + random.nextDouble());
      scene.add(
          (x, y, z) ->
              height
                  * Math.exp(-((x - x0) * (x - x0) + (y - y0) * (y - y0)) / (2 * spread * spread)));
    }
    new FloatProcessor(SIDE, SIDE, scene.values()).blurGaussian(0.9);
    return new NucleiField(
        scene.add((x, y, z) -> 100 + 0.05 * x).noise(4, seed + 1), new LabelMap(SIDE, SIDE, truth));
  }

  private record Oval(
      double x, double y, double radius, double stretch, double angle, double height) {
    /** 0 at the centre, and 1 on the outline. */
    double reach(double atX, double atY) {
      double along = (atX - x) * Math.cos(angle) + (atY - y) * Math.sin(angle);
      double across = (atY - y) * Math.cos(angle) - (atX - x) * Math.sin(angle);
      return Math.sqrt(along * along / stretch + across * across * stretch) / radius;
    }
  }

  /** Enough to cover about a quarter of the field. */
  private static List<Oval> place(double typical, double clumped, Random random) {
    List<Oval> placed = new ArrayList<>();
    while (placed.size() < 0.08 * SIDE * SIDE / (typical * typical)) {
      double radius = typical * Math.exp(0.15 * random.nextGaussian());
      double x = SIDE * random.nextDouble();
      double y = SIDE * random.nextDouble();
      if (!placed.isEmpty() && random.nextDouble() < clumped) {
        Oval other = placed.get(random.nextInt(placed.size()));
        double turn = 2 * Math.PI * random.nextDouble();
        x = other.x + CONTACT * (radius + other.radius) * Math.cos(turn);
        y = other.y + CONTACT * (radius + other.radius) * Math.sin(turn);
      }
      Oval next =
          new Oval(
              x,
              y,
              radius,
              1 + 0.6 * random.nextDouble(),
              Math.PI * random.nextDouble(),
              100 * Math.exp(0.3 * random.nextGaussian()));
      if (Math.min(x, y) > 0
          && Math.max(x, y) < SIDE
          && placed.stream()
              .allMatch(
                  other ->
                      Math.hypot(other.x - next.x, other.y - next.y)
                          > (CONTACT - 0.01) * (other.radius + radius))) {
        placed.add(next);
      }
    }
    return placed;
  }
}
