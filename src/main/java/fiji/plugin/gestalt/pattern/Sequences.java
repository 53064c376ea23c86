package fiji.plugin.gestalt.pattern;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Stroke;
import fiji.plugin.gestalt.measure.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Cuts a series into runs and letters, and finds stretches of them. */
public final class Sequences {
  private final Series series;
  private final Runs runs;
  private final Letters letters;
  private final String regex;
  private final List<Stretch> matches;

  /** Takes letters for each value, or null to give them to the runs. */
  Sequences(Series series, @Nullable Letters ofValues, LetterSearch lettering, long seed) {
    this.series = series;
    runs = new Runs(series.values(), lettering.filter());
    letters =
        ofValues != null ? ofValues : Letters.ofRuns(series.values(), runs, lettering.levels());
    if (lettering.searches()) {
      Expression expression =
          lettering.regex().isEmpty()
              ? Evolution.evolve(letters.text(), marked(lettering), seed)
              : new Expression(lettering.regex());
      regex = expression.text();
      matches = expression.find(letters.text());
    } else {
      regex = "";
      matches = List.of();
    }
  }

  public double filter() {
    return runs.filter();
  }

  public Letters letters() {
    return letters;
  }

  /** The expression that was given or evolved, or none. */
  public String regex() {
    return regex;
  }

  /** A line along each match whose values have places. */
  List<Stroke> strokes() {
    List<Stroke> strokes = new ArrayList<>();
    for (int i = 0; i < matches.size() && !Double.isNaN(series.xs()[first(i)]); i++) {
      int first = first(i);
      // A line needs two points.
      float[] xs = new float[Math.max(2, last(i) - first + 1)];
      float[] ys = new float[xs.length];
      for (int point = 0; point < xs.length; point++) {
        xs[point] = (float) series.xs()[Math.min(last(i), first + point)];
        ys[point] = (float) series.ys()[Math.min(last(i), first + point)];
      }
      strokes.add(new Stroke("match " + (i + 1), i + 1, xs, ys, false));
    }
    return strokes;
  }

  private List<Stretch> marked(LetterSearch lettering) {
    List<Stretch> marked = new ArrayList<>(lettering.marked());
    for (BiPredicate<Double, Double> area : lettering.markedAreas()) {
      int[] inside =
          IntStream.range(0, letters.text().length())
              .filter(
                  letter -> {
                    int middle = (letters.firsts()[letter] + letters.lasts()[letter]) / 2;
                    return area.test(series.xs()[middle], series.ys()[middle]);
                  })
              .toArray();
      if (inside.length == 0) {
        throw new InputException(
            "Marked ROI " + (marked.size() + 1) + " holds no letter's middle.");
      }
      marked.add(new Stretch(inside[0], inside[inside.length - 1] + 1));
    }
    return marked;
  }

  public Table runTable() {
    List<Runs.Run> all = runs.all();
    return new Table(all.size())
        .add("Id", row -> row + 1)
        .add("Parent", row -> all.get(row).parent())
        .addText("Kind", row -> all.get(row).kind().name().toLowerCase(Locale.ROOT))
        .add("Sign", row -> all.get(row).sign())
        .add("Start", row -> all.get(row).start())
        .add("Length", row -> all.get(row).length())
        .add("Position", row -> series.positions()[all.get(row).start()])
        .add("Mean", row -> all.get(row).mean())
        .add("Difference", row -> all.get(row).difference())
        .add("Match", row -> all.get(row).match());
  }

  public Table matchTable() {
    Table table =
        new Table(matches.size())
            .add("Id", row -> row + 1)
            .add("First", row -> matches.get(row).start() + 1)
            .add("Last", row -> matches.get(row).end())
            .addText(
                "Letters",
                row -> letters.text().substring(matches.get(row).start(), matches.get(row).end()))
            .add("From", row -> series.positions()[first(row)])
            .add("To", row -> series.positions()[last(row)]);
    if (series.ids().length > 0) {
      table
          .add("FirstId", row -> series.ids()[first(row)])
          .add("LastId", row -> series.ids()[last(row)]);
    }
    return table;
  }

  private int first(int match) {
    return letters.firsts()[matches.get(match).start()];
  }

  private int last(int match) {
    return letters.lasts()[matches.get(match).end() - 1];
  }
}
