package fiji.plugin.gestalt.classify;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Marked;
import fiji.plugin.gestalt.measure.Relabeller;
import fiji.plugin.gestalt.measure.Table;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the objects that examples lie on, frame after frame. */
public final class ExampleMatcher {
  private final Layout layout;
  private final List<Marked> examples;

  /** The rows of each example's objects, counted through all frames. */
  private final int[][] rows;

  ExampleMatcher(Layout layout, List<Marked> examples) {
    Classifier.requireFew(examples.size());
    this.layout = layout;
    this.examples = examples;
    rows = new int[examples.size()][0];
  }

  /** Takes a frame's table, and the number of objects in the frames before it. */
  void find(int frame, Relabeller objects, Table table, int before) {
    Labels labels = null;
    for (int i = 0; i < rows.length; i++) {
      Marked example = examples.get(i);
      if (example.fits(layout) && example.frame(layout) == frame) {
        labels = labels == null ? objects.byRow() : labels;
        rows[i] = hit(example, labels, table).map(row -> before + row).toArray();
      }
    }
  }

  /** One for each object, in the order of the examples. */
  public List<Learner.LabelledObject> found() {
    Map<Integer, Learner.LabelledObject> taughtObjects = new LinkedHashMap<>();
    for (int i = 0; i < rows.length; i++) {
      Marked example = examples.get(i);
      for (int row : rows[i]) {
        Learner.LabelledObject other =
            taughtObjects.putIfAbsent(
                row, new Learner.LabelledObject(row, example.name(), example.className()));
        if (other != null && !other.className().equalsIgnoreCase(example.className())) {
          throw new InputException(
              String.format(
                  "The examples %s (%s) and %s (%s) lie on the same object.",
                  other.name(), other.className(), example.name(), example.className()));
        }
      }
    }
    Classifier.requireFew(taughtObjects.size());
    return List.copyOf(taughtObjects.values());
  }

  /** The indices of the examples that lie on no object. */
  public IntStream missed() {
    return IntStream.range(0, rows.length).filter(i -> rows[i].length == 0);
  }

  /** The objects whose centres an example covers; if there is none, the one that it covers most. */
  private IntStream hit(Marked example, Labels labels, Table table) {
    boolean anySlice = example.slice().isEmpty();
    int first = anySlice || layout.planar() ? 0 : example.slice().orElse(0);
    Map<Integer, Integer> covered = new TreeMap<>();
    Set<Integer> centred = new TreeSet<>();
    for (int z = first; z < (anySlice ? layout.depth() : first + 1); z++) {
      for (int i = 0; i < example.xs().length; i++) {
        int x = example.xs()[i];
        int y = example.ys()[i];
        int row = rowAt(labels, x, y, z);
        if (row >= 0) {
          covered.merge(row, 1, Integer::sum);
          if ((int) layout.inPixels(0, table.numbers("X")[row]) == x
              && (int) layout.inPixels(1, table.numbers("Y")[row]) == y) {
            centred.add(row);
          }
        }
      }
    }
    if (example.xs().length == 1 && covered.size() > 1) {
      throw new InputException(
          "Several objects lie behind the example " + example.name() + ". Give its slice or Z.");
    }
    Stream<Integer> most =
        covered.entrySet().stream()
            .max(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .stream();
    return (centred.isEmpty() ? most : centred.stream()).mapToInt(Integer::intValue);
  }

  private int rowAt(Labels labels, int x, int y, int z) {
    boolean inside = x >= 0 && x < layout.width() && y >= 0 && y < layout.height();
    return inside ? labels.labelAt(x, z * layout.height() + y) - 1 : -1;
  }
}
