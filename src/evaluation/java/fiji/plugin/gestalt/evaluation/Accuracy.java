package fiji.plugin.gestalt.evaluation;

import fiji.plugin.gestalt.image.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Runs Gestalt on sets with ground truth, prints their figures as a table, and draws the worst
 * cases.
 */
public final class Accuracy {
  private static final String USAGE =
      "Usage: Accuracy OUT SET [score=objects|cells|regions|curves] [z_step=N] [key=value ...] [SET ...]";

  private final DataSet set;
  private final Path out;

  /** An image's score, with the figure that ranks it and the plane of the result that shows it. */
  private record Scored<S>(S score, double figure, int cut) {}

  private Accuracy(DataSet set, Path out) {
    this.set = set;
    this.out = out;
  }

  public static void main(String[] arguments) {
    try {
      if (arguments.length < 2) {
        throw new InputException(USAGE);
      }
      run(
          Path.of(arguments[0]),
          List.of(arguments).subList(1, arguments.length),
          System.out::println);
    } catch (InputException e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }

  /**
   * Saves each set's results in {@code OUT/SET/} and its worst cases as {@code OUT/SET.worst.png}.
   */
  static void run(Path out, List<String> words, Consumer<String> lines) {
    List<DataSet> sets = DataSet.parse(words);
    lines.accept("| Data | Command | Figure | Gestalt |");
    lines.accept("|---|---|---|--:|");
    for (DataSet set : sets) {
      int images = set.images().size();
      String lead =
          "| "
              + set.name()
              + ", "
              + images
              + (images == 1 ? " image" : " images")
              + " | `"
              + set.command()
              + "` | ";
      for (String figure : new Accuracy(set, out).figures()) {
        lines.accept(lead + figure + " |");
        lead = "| | | ";
      }
    }
  }

  private List<String> figures() {
    return switch (set.measure()) {
      case OBJECTS -> objects(ObjectScore::ofObjects);
      case CELLS -> objects(ObjectScore::ofCells);
      case REGIONS -> regions();
      case CURVES -> curves();
    };
  }

  private List<String> objects(BiFunction<LabelMap, LabelMap, ObjectScore> scorer) {
    ObjectScore all =
        ObjectScore.pooled(
            score(
                "AP@0.5",
                (truths, found) -> {
                  ObjectScore own = scorer.apply(truths.get(0), found);
                  return new Scored<>(own, own.found() + own.truth() == 0 ? 1 : own.ap(0.5), -1);
                }));
    return List.of(
        figure("AP@0.5", all.ap(0.5)),
        figure("AP@0.7", all.ap(0.7)),
        figure("Mean AP", all.meanAp()),
        figure("F1@0.5", all.f1(0.5)),
        "Found | "
            + all.hits(0.5)
            + " of "
            + all.truth()
            + ", and "
            + (all.found() - all.hits(0.5))
            + " more");
  }

  private List<String> regions() {
    RegionScore all =
        RegionScore.atBestCut(
            score(
                "covering at its best cut",
                (truths, found) -> {
                  List<RegionScore> cuts =
                      IntStream.range(0, found.planes())
                          .mapToObj(cut -> RegionScore.of(truths, found.plane(cut)))
                          .toList();
                  RegionScore best =
                      Collections.max(cuts, Comparator.comparingDouble(RegionScore::covering));
                  return new Scored<>(cuts, best.covering(), cuts.indexOf(best));
                }));
    return List.of(
        figure("Covering", all.covering()),
        figure("Rand index", all.rand()),
        figure("Variation of information", all.variation()));
  }

  private List<String> curves() {
    List<CentreLineScore> each =
        score(
            "F",
            (truths, found) -> {
              CentreLineScore own = CentreLineScore.of(truths.get(0), found);
              return new Scored<>(own, own.f(), -1);
            });
    CentreLineScore all = each.stream().reduce(CentreLineScore::plus).orElseThrow();
    return List.of(
        figure("Precision", all.precision()), figure("Recall", all.recall()), figure("F", all.f()));
  }

  private <S> List<S> score(String figure, BiFunction<List<LabelMap>, LabelMap, Scored<S>> scorer) {
    WorstCases worst = new WorstCases(set.measure() == DataSet.Measure.CURVES);
    List<S> scores = new ArrayList<>();
    for (Path image : set.images()) {
      List<LabelMap> truths = set.truths(image);
      LabelMap found = set.run(image, out.resolve(set.name()));
      Scored<S> own = scorer.apply(truths, found);
      worst.offer(
          new WorstCases.Case(
              image, own.figure, truths.get(0), own.cut < 0 ? found : found.plane(own.cut)));
      scores.add(own.score);
    }
    worst.save(out.resolve(set.name() + ".worst.png"), figure);
    return scores;
  }

  private static String figure(String name, double value) {
    return String.format(Locale.ROOT, "%s | %.3f", name, value);
  }
}
