package fiji.plugin.gestalt.classify;

import fiji.plugin.gestalt.image.Stroke;
import fiji.plugin.gestalt.measure.Outline;
import fiji.plugin.gestalt.measure.Relabeller;
import fiji.plugin.gestalt.measure.Shapes;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.measure.Tracer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tables and the outlines of named objects. */
public final class ClassTables {
  private final Naming naming;
  private final List<Classifier.Pool> classes;

  /** Each object's class, from 1. */
  private final int[] numbers;

  /** Takes a threshold for all classes, or 0 to keep theirs. */
  public ClassTables(Naming found, List<Learner.LabelledObject> taught, double threshold) {
    naming =
        threshold > 0 ? found.withThresholdsOf(found.classifier().withThreshold(threshold)) : found;
    classes = naming.classifier().classes();
    numbers = new int[naming.best().length];
    Arrays.setAll(numbers, row -> naming.fires(row) ? naming.best()[row] + 1 : unknown());
    taught.forEach(labelled -> numbers[labelled.object()] = naming.best()[labelled.object()] + 1);
  }

  public Classifier classifier() {
    return naming.classifier();
  }

  public int unknown() {
    return classes.size() + 1;
  }

  public int number(int row) {
    return numbers[row];
  }

  public Table objects(Table measured) {
    return measured
        .addText("Class", row -> name(numbers[row]))
        .add("ClassId", row -> numbers[row])
        .add("Similarity", row -> naming.similarity()[row])
        .add("Margin", naming::margin)
        .addText(
            "Nearest",
            row -> classes.get(naming.best()[row]).examples().get(naming.nearest()[row]).name());
  }

  public Table classes() {
    int[] counts = new int[unknown()];
    Arrays.stream(numbers).forEach(number -> counts[number - 1]++);
    return new Table(unknown())
        .add("ClassId", row -> row + 1)
        .addText("Class", row -> name(row + 1))
        .add("Count", row -> counts[row])
        .add("Share", row -> (double) counts[row] / numbers.length)
        .add("Examples", row -> row < classes.size() ? classes.get(row).examples().size() : 0)
        .add("Threshold", row -> row < classes.size() ? classes.get(row).threshold() : Double.NaN);
  }

  /** Of the named objects of a frame; in a volume, of each one's middle slice. */
  public Stream<Stroke> outlines(Relabeller frame, Table table, int firstRow) {
    Shapes shapes = Shapes.of(frame.source().get());
    double[] ids = table.numbers("Id");
    return IntStream.range(0, shapes.count())
        .filter(shape -> numbers[firstRow + shape] != unknown())
        .boxed()
        .flatMap(
            shape -> {
              List<List<Outline>> slices = List.copyOf(Tracer.outlines(shapes, shape).values());
              int number = numbers[firstRow + shape];
              String name = (long) ids[firstRow + shape] + " " + name(number);
              return slices.get(slices.size() / 2).stream()
                  .filter(outline -> !outline.hole())
                  .map(own -> Stroke.around(name, number, own.xs(), own.ys()));
            });
  }

  private String name(int number) {
    return number == unknown() ? Classifier.UNKNOWN : classes.get(number - 1).name();
  }
}
