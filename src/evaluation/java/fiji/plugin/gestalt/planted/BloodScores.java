package fiji.plugin.gestalt.planted;

import fiji.plugin.gestalt.classify.Describer;
import fiji.plugin.gestalt.classify.Features;
import fiji.plugin.gestalt.classify.Learner;
import fiji.plugin.gestalt.classify.Naming;
import fiji.plugin.gestalt.evaluation.CsvRows;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.imagej.Inputs;
import fiji.plugin.gestalt.imagej.file.ImageFiles;
import fiji.plugin.gestalt.measure.Measurer;
import fiji.plugin.gestalt.measure.Shapes;
import fiji.plugin.gestalt.ops.Hyperstack;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Scores Classify on single cells with masks and classes, beside nearest neighbour. */
public final class BloodScores {
  private static final List<String> CLASSES =
      List.of("neutrophil", "eosinophil", "lymphocyte", "monocyte");
  private static final int EXAMPLES = 5;

  private BloodScores() {}

  /** Takes a folder with images/ID.png, truth/ID.gt.png and truth/classes.csv, a seed and draws. */
  public static void main(String[] arguments) {
    Path folder = Path.of(arguments[0]);
    List<Map<String, String>> cells =
        CsvRows.of(folder.resolve("truth/classes.csv")).stream()
            .filter(row -> CLASSES.contains(row.get("class")))
            .toList();
    int[] truth = cells.stream().mapToInt(row -> CLASSES.indexOf(row.get("class"))).toArray();
    Features features =
        Features.stacked(cells.stream().map(row -> describe(folder, row.get("id"))).toList());
    int draws = Integer.parseInt(arguments[2]);
    Random random = new Random(Long.parseLong(arguments[1]));
    double[] sums = new double[4];
    for (int draw = 0; draw < draws; draw++) {
      List<Learner.LabelledObject> taughtObjects = draw(truth, random);
      Naming naming = Learner.learn(features, taughtObjects, "pixel", null);
      List<IntUnaryOperator> answers =
          List.of(
              cell -> naming.fires(cell) ? naming.best()[cell] : -1,
              cell -> naming.best()[cell],
              cell -> truth[nearest(features, naming, taughtObjects, cell, 1)],
              cell -> truth[nearest(features, naming, taughtObjects, cell, 2)]);
      for (int i = 0; i < sums.length; i++) {
        sums[i] += balancedAccuracy(truth, taughtObjects, answers.get(i)) / draws;
      }
    }
    System.out.printf(
        Locale.ROOT,
        "Classify %.3f, with no threshold %.3f; nearest neighbour: L1 %.3f, L2 %.3f%n",
        sums[0],
        sums[1],
        sums[2],
        sums[3]);
  }

  /** The whole cell is one object: the mask's nucleus is not used. */
  private static Features describe(Path folder, String id) {
    Frame frame =
        Inputs.of(ImageFiles.open(folder.resolve("images/" + id + ".png")), Inputs.Axis.AUTO)
            .frame(0);
    Hyperstack mask = Inputs.stored(ImageFiles.open(folder.resolve("truth/" + id + ".gt.png")));
    Shapes shapes = Shapes.of(Labels.positive(mask.frame(0).selected(0)));
    return Describer.describe(frame, shapes, Measurer.measure(shapes, frame));
  }

  private static List<Learner.LabelledObject> draw(int[] truth, Random random) {
    List<Learner.LabelledObject> taughtObjects = new ArrayList<>();
    for (int kind = 0; kind < CLASSES.size(); kind++) {
      int own = kind;
      random
          .ints(0, truth.length)
          .filter(cell -> truth[cell] == own)
          .distinct()
          .limit(EXAMPLES)
          .forEach(
              cell -> taughtObjects.add(new Learner.LabelledObject(cell, "", CLASSES.get(own))));
    }
    return taughtObjects;
  }

  /** On the same features, each in units of its deviation. */
  private static int nearest(
      Features features,
      Naming naming,
      List<Learner.LabelledObject> taughtObjects,
      int cell,
      int power) {
    ToDoubleFunction<Learner.LabelledObject> distance =
        labelled -> {
          double sum = 0;
          for (int i = 0; i < features.columns().size(); i++) {
            float[] values = features.columns().get(i).values();
            double miss =
                (values[cell] - values[labelled.object()])
                    / naming.classifier().features().get(i).deviation();
            sum += Double.isFinite(miss) ? Math.pow(Math.abs(miss), power) : 0;
          }
          return sum;
        };
    return taughtObjects.stream().min(Comparator.comparingDouble(distance)).orElseThrow().object();
  }

  private static double balancedAccuracy(
      int[] truth, List<Learner.LabelledObject> taughtObjects, IntUnaryOperator answer) {
    double[] right = new double[CLASSES.size()];
    double[] all = new double[CLASSES.size()];
    IntStream.range(0, truth.length)
        .filter(cell -> taughtObjects.stream().noneMatch(labelled -> labelled.object() == cell))
        .forEach(
            cell -> {
              all[truth[cell]]++;
              right[truth[cell]] += answer.applyAsInt(cell) == truth[cell] ? 1 : 0;
            });
    return IntStream.range(0, all.length).mapToDouble(i -> right[i] / all[i]).sum() / all.length;
  }
}
