package fiji.plugin.gestalt.planted;

import fiji.plugin.gestalt.crx.Recurrence;
import fiji.plugin.gestalt.crx.Wiring;
import fiji.plugin.gestalt.imagej.Inputs;
import fiji.plugin.gestalt.imagej.file.ImageFiles;
import fiji.plugin.gestalt.ops.CrxFrames;
import fiji.plugin.gestalt.ops.CrxOp;
import fiji.plugin.gestalt.ops.CrxOptions;
import fiji.plugin.gestalt.ops.Hyperstack;
import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/** Prints the tables of CrX's manual page. */
public final class CrxScores {
  private static final int SEEDS = 5;

  private CrxScores() {}

  /** Takes "movies FIRST_SEED", "digits STACK CLASSES.csv FIRST_SEED" or "save FRAMES FILE". */
  public static void main(String[] arguments) throws IOException {
    switch (arguments[0]) {
      case "movies" -> movies(Integer.parseInt(arguments[1]));
      case "digits" ->
          digits(Path.of(arguments[1]), Path.of(arguments[2]), Integer.parseInt(arguments[3]));
      default -> timed(Integer.parseInt(arguments[1]), arguments[2]);
    }
  }

  private static List<Wiring> wirings(int seed) {
    Wiring usual = Wiring.DEFAULTS;
    return List.of(
        new Wiring(usual.layers(), usual.networks(), true, true, seed),
        new Wiring(usual.layers(), usual.networks(), false, true, seed),
        new Wiring(usual.layers(), usual.networks(), true, false, seed));
  }

  private static void movies(int first) {
    for (Blinking.Style style :
        List.of(
            Blinking.Style.USUAL,
            Blinking.Style.USUAL.changing(),
            new Blinking.Style(200, 8, 0.3, 3, false, 1),
            new Blinking.Style(200, 8, 0.5, 20, false, 1),
            new Blinking.Style(200, 8, 0.7, 5, false, 1),
            new Blinking.Style(200, 20, 0.5, 5, false, 1),
            new Blinking.Style(200, 8, 0.5, 5, true, -1),
            new Blinking.Style(40, 8, 0.4, 2, true, 1))) {
      double[] means = new double[4];
      for (int seed = first; seed < first + SEEDS; seed++) {
        Blinking movie = new Blinking(style, 192, seed);
        Hyperstack frames = movie.movie();
        for (int i = 0; i < 3; i++) {
          CrxFrames found =
              CrxOp.frames(frames, CrxOptions.DEFAULTS.withWiring(wirings(seed).get(i)));
          means[i] += movie.overlap(found.persistent().plane(0, 0, 0).values(), 0.5) / SEEDS;
        }
        means[3] += movie.bestMedianOverlap() / SEEDS;
      }
      System.out.printf(
          Locale.ROOT,
          "%s: %.3f, no wiggle %.3f, no return %.3f, median %.3f%n",
          style,
          means[0],
          means[1],
          means[2],
          means[3]);
    }
  }

  private static void digits(Path file, Path classes, int first) throws IOException {
    ImageStack stack = ImageFiles.open(file).getStack();
    List<String> lines = Files.readAllLines(classes);
    double[][] means = new double[3][2];
    for (int seed = first; seed < first + SEEDS; seed++) {
      List<Integer> order =
          new ArrayList<>(IntStream.rangeClosed(1, stack.size()).boxed().toList());
      Collections.shuffle(order, new Random(seed));
      ImageStack shuffled = new ImageStack();
      order.forEach(slice -> shuffled.addSlice(stack.getProcessor(slice)));
      int[] truth =
          order.stream().mapToInt(slice -> Integer.parseInt(lines.get(slice).strip())).toArray();
      for (int i = 0; i < means.length; i++) {
        Recurrence found =
            CrxOp.frames(
                    Inputs.of(new ImagePlus("", shuffled), Inputs.Axis.AUTO),
                    CrxOptions.DEFAULTS.withWiring(wirings(seed).get(i)))
                .recurrence();
        means[i][0] += Rand.index(truth, found.clusters()) / SEEDS;
        means[i][1] += (double) found.prototypes().size() / SEEDS;
      }
    }
    for (int i = 0; i < means.length; i++) {
      System.out.printf(
          Locale.ROOT,
          "%s: index %.3f, %.1f clusters%n",
          List.of("defaults", "no wiggle", "no return").get(i),
          means[i][0],
          means[i][1]);
    }
  }

  /** Saves a movie of 512 by 512 pixels, and times the op on it. */
  private static void timed(int frames, String file) {
    ImagePlus movie = new Blinking(new Blinking.Style(frames, 8, 0.5, 5, true, 1), 512, 0).image();
    IJ.saveAsTiff(movie, file);
    long start = System.nanoTime();
    CrxOp.frames(Inputs.of(movie, Inputs.Axis.TIME), CrxOptions.DEFAULTS);
    System.out.printf(
        Locale.ROOT, "%.0f frames a second%n", frames * 1e9 / (System.nanoTime() - start));
  }
}
