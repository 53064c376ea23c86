package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.classify.Aspect;
import fiji.plugin.gestalt.classify.Classifier;
import fiji.plugin.gestalt.classify.Describer;
import fiji.plugin.gestalt.classify.Features;
import fiji.plugin.gestalt.classify.Learner;
import fiji.plugin.gestalt.classify.Naming;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.measure.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.Img;
import net.imglib2.type.numeric.RealType;
import net.imglib2.type.numeric.integer.IntType;

/** Names every object from a few examples. */
public final class ClassifyOp {
  /** The sum of the channels, one channel, and each pixel's object and part. */
  private static final int BYTES_PER_PIXEL = 14;

  /** A message lists so many names. */
  private static final int NAMES_SHOWN = 10;

  private ClassifyOp() {}

  /**
   * Names the objects of a label image in a plane or a volume.
   *
   * @param image the image
   * @param labels an image of the same size, with 0 for no object
   * @param examples an image of the same size, with the number of a class on some objects, else 0
   * @return the class of each pixel's object, and 0 for no object or an unknown one
   * @implNote op names="gestalt.classify"
   */
  public static <T extends RealType<T>, L extends RealType<L>, E extends RealType<E>>
      Img<IntType> classify(
          RandomAccessibleInterval<T> image,
          RandomAccessibleInterval<L> labels,
          RandomAccessibleInterval<E> examples) {
    Hyperstack input = Hyperstack.of(image);
    ClassifyResult found =
        classify(
            input,
            ClassifyOptions.DEFAULTS
                .withObjects(ObjectSource.of(Hyperstack.of(labels)))
                .withExamples(painted(input, Hyperstack.of(labels), Hyperstack.of(examples))));
    int[] numbers =
        found.classifier().classes().stream()
            .mapToInt(pool -> Integer.parseInt(pool.name()))
            .toArray();
    Img<IntType> map = found.map().toLabels();
    map.forEach(
        at -> at.set(at.get() > 0 && at.get() <= numbers.length ? numbers[at.get() - 1] : 0));
    return map;
  }

  /** One classifier serves all frames. */
  public static ClassifyResult classify(Hyperstack image, ClassifyOptions options) {
    Layout layout = image.layout();
    image.requireMemory(BYTES_PER_PIXEL);
    requireFit(layout, options);
    Lessons taughtObjects = new Lessons(layout, options.examples());
    FrameObjects objects = new FrameObjects(image, options.objects());
    List<Table> tables = new ArrayList<>();
    List<Features> described = new ArrayList<>();
    int[] first = new int[layout.frames() + 1];
    for (int frame = 0; frame < layout.frames(); frame++) {
      FrameObjects.Measured measured = objects.next();
      taughtObjects.find(frame, objects.passed().get(frame), measured.table(), first[frame]);
      described.add(Describer.describe(measured.frame(), measured.shapes(), measured.table()));
      tables.add(layout.withPositions(frame, measured.table()));
      first[frame + 1] = first[frame] + measured.table().rows();
    }
    Table table = Table.stacked(tables);
    List<Learner.LabelledObject> taught = taughtObjects.found();
    if (taught.isEmpty() && !options.examples().isEmpty()) {
      throw new InputException(
          "No example lies on an object: " + names(taughtObjects.missed()) + ".");
    }
    Naming naming = name(Features.stacked(described), table, taught, layout, options);
    ClassTables output = new ClassTables(naming, taught, options.threshold());
    List<Relabeller> passed = objects.passed();
    return new ClassifyResult(
        new Layer(
            layout,
            List.of("classes"),
            output.unknown(),
            (level, frame) ->
                passed.get(frame).with(row -> output.number(first[frame] + row)).toPixels()),
        output.objects(table),
        output.classes(),
        frame -> output.outlines(passed.get(frame), table, first[frame]),
        output.classifier(),
        taughtObjects.missed(),
        objects.chosen());
  }

  /** Some examples, as a message lists them. */
  public static String names(List<Example> examples) {
    String more =
        examples.size() > NAMES_SHOWN ? " and " + (examples.size() - NAMES_SHOWN) + " more" : "";
    return examples.stream()
        .limit(NAMES_SHOWN)
        .map(example -> example.name() + " (" + example.className() + ")")
        .collect(Collectors.joining(", ", "", more));
  }

  private static void requireFit(Layout layout, ClassifyOptions options) {
    Classifier classifier = options.classifier();
    if (classifier == null && options.examples().isEmpty()) {
      throw new InputException("Give examples, or a model that was saved from some.");
    } else if (classifier != null
        && !spelt(classifier.unit()).equals(spelt(layout.scale().unit()))) {
      throw new InputException(
          String.format(
              "The classifier measures in %s and this image in %s. Set one unit in Image >"
                  + " Properties.",
              classifier.unit(), layout.scale().unit()));
    }
  }

  /** Files name the same unit in several ways. */
  private static String spelt(String unit) {
    return unit.toLowerCase(Locale.ROOT)
        .replaceFirst("s$", "")
        .replaceFirst("^(micron|[uμ]m)$", "µm");
  }

  private static Naming name(
      Features all,
      Table table,
      List<Learner.LabelledObject> taught,
      Layout layout,
      ClassifyOptions options) {
    Classifier earlier = options.classifier();
    if (earlier != null && taught.isEmpty()) {
      return Naming.of(earlier, all, IntStream.range(0, all.count()).map(row -> -1).toArray());
    }
    Set<Aspect> by = EnumSet.copyOf(options.by());
    // A label image that stands in for the picture has ids where the brightness would be.
    if (by.size() > 1
        && table.columns().containsKey("Mean")
        && Arrays.equals(table.numbers("Mean"), table.numbers("Id"))) {
      by.remove(Aspect.INTENSITY);
    }
    return Learner.learn(
        earlier == null ? all.only(by) : all, taught, layout.scale().unit(), earlier);
  }

  /** An example for each class that is painted on an object. */
  private static List<Example> painted(Hyperstack image, Hyperstack labels, Hyperstack painting) {
    MeasureOp.requireFit(image, labels);
    MeasureOp.requireFit(image, painting);
    Layout layout = image.layout();
    Frame frame = image.frame(0);
    Labels objects = MeasureOp.labelsOf(layout, 0, frame, labels);
    Map<List<Integer>, Example> examples = new LinkedHashMap<>();
    MeasureOp.labelsOf(layout, 0, frame, painting)
        .within(objects)
        .forEachRun(
            (row, start, end, number) -> {
              for (int x = start; x < end; x++) {
                int object = objects.labelAt(x, row);
                int[] ys = {row % layout.height()};
                examples.putIfAbsent(
                    List.of(object, number),
                    new Example(
                        "on " + object, "" + number, new int[] {x}, ys, row / layout.height(), 0));
              }
            });
    return List.copyOf(examples.values());
  }
}
