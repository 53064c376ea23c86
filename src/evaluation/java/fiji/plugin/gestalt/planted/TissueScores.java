package fiji.plugin.gestalt.planted;

import fiji.plugin.gestalt.classify.Classifier;
import fiji.plugin.gestalt.ops.ClassifyOp;
import fiji.plugin.gestalt.ops.ClassifyOptions;
import fiji.plugin.gestalt.ops.Example;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.ObjectSource;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Scores Classify on drawn kinds of cell. */
public final class TissueScores {
  private static final int ACROSS = 10;

  private TissueScores() {}

  /** Takes the first seed and the number of seeds. */
  public static void main(String[] arguments) {
    int first = Integer.parseInt(arguments[0]);
    int seeds = Integer.parseInt(arguments[1]);
    System.out.println(
        "Beside PLAIN: 5 examples each, 1 each, 1 of it alone, 5 of PLAIN alone, none of it beside 5 of two kinds");
    for (Tissue kind : EnumSet.complementOf(EnumSet.of(Tissue.PLAIN))) {
      System.out.printf("%-8s", kind);
      for (int[] taught : new int[][] {{5, 5}, {1, 1}, {0, 1}, {5, 0}}) {
        double mean =
            IntStream.range(first, first + seeds)
                .mapToDouble(seed -> accuracy(seed, taught, Tissue.PLAIN, kind))
                .average()
                .orElseThrow();
        System.out.printf(Locale.ROOT, " %.3f", mean);
      }
      double stranger =
          IntStream.range(first, first + seeds)
              .mapToDouble(
                  seed ->
                      accuracy(
                          seed,
                          new int[] {5, 5, 0},
                          Tissue.PLAIN,
                          kind == Tissue.LARGE ? Tissue.LONG : Tissue.LARGE,
                          kind))
              .average()
              .orElseThrow();
      System.out.printf(Locale.ROOT, " %.3f%n", stranger);
    }
  }

  /**
   * The share of the cells that get their kind's name, or none if their kind has no example.
   *
   * @param taught the number of examples of each kind
   */
  public static double accuracy(long seed, int[] taught, Tissue... kinds) {
    Scene scene = Tissue.scene(ACROSS, seed, kinds);
    ObjectSource objects = ObjectSource.of(Hyperstack.of(Tissue.labels(scene, ACROSS).img()));
    List<Example> examples = new ArrayList<>();
    for (int cell = 0; cell < ACROSS * ACROSS; cell++) {
      if (cell / kinds.length < taught[cell % kinds.length]) {
        String name = kinds[cell % kinds.length].name();
        examples.add(Example.at(Tissue.x(cell, ACROSS), Tissue.y(cell, ACROSS), name));
      }
    }
    List<String> names =
        ClassifyOp.classify(
                Hyperstack.of(scene.noise(5, seed).img()),
                ClassifyOptions.DEFAULTS.withObjects(objects).withExamples(examples))
            .objects()
            .texts("Class");
    return IntStream.range(examples.size(), names.size())
        .mapToDouble(
            cell -> {
              int kind = cell % kinds.length;
              String expected = taught[kind] > 0 ? kinds[kind].name() : Classifier.UNKNOWN;
              return names.get(cell).equals(expected) ? 1 : 0;
            })
        .average()
        .orElseThrow();
  }
}
