package fiji.plugin.gestalt.pattern;

import fiji.plugin.gestalt.classify.Classifier;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.measure.FrameObjects;
import fiji.plugin.gestalt.measure.Measurer;
import fiji.plugin.gestalt.measure.Positions;
import fiji.plugin.gestalt.measure.Relabeller;
import fiji.plugin.gestalt.measure.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The objects of one frame, as the detectors of patterns take them. */
final class PatternObjects {
  /** A selection may cut this share of the objects so short that they seem to have moved. */
  private static final double ELSEWHERE = 0.1;

  private final Layout layout;
  private final PatternSettings options;
  private final FrameObjects.Measured measured;
  private final Table table;
  private final Relabeller labels;

  /** Classes as numbers from 0 into their names, in alphabetical order; -1 is none. */
  record Classes(int[] numbers, List<String> names) {}

  PatternObjects(Layout layout, FrameObjects.Measured measured, PatternSettings options) {
    this.layout = layout;
    this.options = options;
    this.measured = measured;
    table = measured.table();
    labels = measured.labels();
  }

  /** Earlier frames are gone through too, since the ids of found objects run on from them. */
  static PatternObjects of(FrameObjects objects, int frame, PatternSettings options) {

    for (int before = 0; before < frame; before++) {
      objects.next();
    }
    return new PatternObjects(objects.image().layout(), objects.next(), options);
  }

  Frame frame() {
    return measured.frame();
  }

  int[] all() {
    return IntStream.range(0, table.rows()).toArray();
  }

  /** A negative number if there is no such object. */
  int rowOf(int id) {
    return Arrays.binarySearch(table.numbers("Id"), id);
  }

  double[][] places(int[] rows) {
    Grid grid = frame().grid();
    double[][] places = new double[grid.dimensions()][];
    Arrays.setAll(
        places,
        axis -> Arrays.stream(inPixels(axis, rows)).map(at -> at * grid.spacing(axis)).toArray());
    return places;
  }

  double[] radii() {
    return Arrays.stream(table.numbers("Minor")).map(axis -> axis > 0 ? axis / 2 : 0).toArray();
  }

  /** The share of the selection that the objects cover. */
  double coverage() {
    Grid grid = frame().grid();
    double covered = Arrays.stream(table.numbers(Positions.sizeName(grid))).sum();
    return covered / grid.pixelMeasure() / frame().selection().size();
  }

  /** The measurement that the options name. */
  double[] values() {
    String by = options.by().strip();
    if (by.equalsIgnoreCase("brightness")) {
      List<double[]> means =
          IntStream.range(0, frame().channels().size())
              .filter(channel -> options.channel() == 0 || options.channel() == channel + 1)
              .mapToObj(channel -> table.numbers("Mean" + Measurer.suffix(channel, frame())))
              .toList();
      return Arrays.stream(all())
          .mapToDouble(row -> means.stream().mapToDouble(own -> own[row]).sum() / means.size())
          .toArray();
    }
    String column = by.equalsIgnoreCase("size") ? Positions.sizeName(frame().grid()) : by;
    return table.columns().keySet().stream()
        .filter(column::equalsIgnoreCase)
        .findFirst()
        .map(table::numbers)
        .orElseThrow(
            () ->
                new InputException(
                    "by takes size, brightness or a column of the object table, and there is no"
                        + " column \""
                        + by
                        + "\"."));
  }

  /** Whether the image is its own label image, whose brightness says nothing. */
  boolean valuesAreIds() {
    return Arrays.equals(values(), table.numbers("Id"));
  }

  /** The names are those of all objects, so that a class keeps its letter on every path. */
  Classes classes(int[] rows) {
    PatternSettings.GivenClass none = new PatternSettings.GivenClass("", Double.NaN, Double.NaN);
    List<PatternSettings.GivenClass> classed =
        Arrays.stream(table.numbers("Id"))
            .mapToObj(id -> options.classes().getOrDefault((int) id, none))
            .toList();
    requireSame(classed);
    List<String> given = classed.stream().map(PatternSettings.GivenClass::name).toList();
    Set<String> known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    known.addAll(given);
    known.remove("");
    known.remove(Classifier.UNKNOWN);
    List<String> names = List.copyOf(known);
    return new Classes(
        Arrays.stream(rows)
            .map(
                row ->
                    Collections.binarySearch(names, given.get(row), String.CASE_INSENSITIVE_ORDER))
            .map(found -> Math.max(-1, found))
            .toArray(),
        names);
  }

  /** Another segmentation numbers the objects otherwise, and would give them any class. */
  private void requireSame(List<PatternSettings.GivenClass> classed) {
    double[] xs = table.numbers("X");
    double[] ys = table.numbers("Y");
    double[] reach = table.numbers("Major");
    long elsewhere =
        Arrays.stream(all())
            .filter(
                i -> Math.hypot(classed.get(i).x() - xs[i], classed.get(i).y() - ys[i]) > reach[i])
            .count();
    if (elsewhere > ELSEWHERE * classed.size()) {
      throw new InputException(
          "The table of classes has "
              + elsewhere
              + " of these objects at other places. Give the labels that it was made from.");
    }
  }

  /** The objects that a line meets in a slice, each once, where it passes nearest their centres. */
  Series along(Transect route, int slice) {
    Labels rowsFromOne = labels.byRow();
    Grid grid = rowsFromOne.grid();
    double[] xs = inPixels(0, all());
    double[] ys = inPixels(1, all());
    Map<Integer, Transect.Step> nearest = new LinkedHashMap<>();
    for (Transect.Step step : route.steps(grid)) {
      for (int pixel : route.across(step, grid).toArray()) {
        int y = slice * grid.height() + pixel / grid.width();
        int row = rowsFromOne.labelAt(pixel % grid.width(), y) - 1;
        if (row >= 0) {
          ToDoubleFunction<Transect.Step> off =
              at -> Math.hypot(at.x() - xs[row], at.y() - ys[row]);
          nearest.merge(row, step, (a, b) -> off.applyAsDouble(b) < off.applyAsDouble(a) ? b : a);
        }
      }
    }
    List<Map.Entry<Integer, Transect.Step>> met = new ArrayList<>(nearest.entrySet());
    met.sort(Comparator.comparingDouble(entry -> entry.getValue().distance()));
    int[] rows = met.stream().mapToInt(Map.Entry::getKey).toArray();
    return new Series(
            met.stream().mapToDouble(entry -> entry.getValue().distance()).toArray(),
            Series.pick(values(), rows),
            Series.pick(xs, rows),
            Series.pick(ys, rows),
            Arrays.stream(rows).map(row -> (int) table.numbers("Id")[row]).toArray())
        .withoutGaps();
  }

  double[] inPixels(int axis, int[] rows) {
    return Arrays.stream(Series.pick(table.numbers(Positions.AXES.get(axis)), rows))
        .map(position -> layout.inPixels(axis, position))
        .toArray();
  }

  /** Label 1 on one object. */
  Labels mask(int id) {
    int own = rowOf(id);
    if (own < 0) {
      throw new InputException("There is no object " + id + ".");
    }
    return labels.with(row -> row == own ? 1 : 0);
  }
}
