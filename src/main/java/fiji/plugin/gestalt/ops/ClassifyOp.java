package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.Internal;
import fiji.plugin.gestalt.classify.ClassTables;
import fiji.plugin.gestalt.classify.Classifier;
import fiji.plugin.gestalt.classify.DescribedObjects;
import fiji.plugin.gestalt.classify.Learner;
import fiji.plugin.gestalt.image.Corner;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.LabelReader;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Stroke;
import fiji.plugin.gestalt.image.Units;
import fiji.plugin.gestalt.measure.FrameObjects;
import fiji.plugin.gestalt.segment.SegmentedFrames;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.Img;
import net.imglib2.type.numeric.IntegerType;
import net.imglib2.type.numeric.RealType;
import net.imglib2.type.numeric.integer.IntType;

/** Names every object from a few examples. */
public final class ClassifyOp {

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
                .withObjects(ObjectSource.of(input.labels(labels)))
                .withExamples(painted(input, input.labels(labels), input.labels(examples))));
    int[] numbers =
        found.classifier().classes().stream()
            .mapToInt(pool -> Integer.parseInt(pool.name()))
            .toArray();
    Img<IntType> map = found.map().labelsOver(input);
    map.forEach(
        at -> at.set(at.get() > 0 && at.get() <= numbers.length ? numbers[at.get() - 1] : 0));
    return map;
  }

  /**
   * The same into an image of the caller's.
   *
   * @param image the image
   * @param labels an image of the same size, with 0 for no object
   * @param examples an image of the same size, with the number of a class on some objects, else 0
   * @param into of the size of the result
   * @implNote op names="gestalt.classify", type=Computer
   */
  public static <
          T extends RealType<T>,
          L extends RealType<L>,
          E extends RealType<E>,
          O extends IntegerType<O>>
      void classify(
          RandomAccessibleInterval<T> image,
          RandomAccessibleInterval<L> labels,
          RandomAccessibleInterval<E> examples,
          RandomAccessibleInterval<O> into) {
    Targets.labels(classify(image, labels, examples), into);
  }

  /** One classifier serves all frames. */
  public static ClassifyResult classify(Hyperstack image, ClassifyOptions options) {
    Layout layout = image.layout();
    image.frames().requireMemory(DescribedObjects.BYTES_PER_PIXEL);
    requireFit(layout, options);
    FrameObjects objects = options.objects().in(image);
    DescribedObjects described =
        DescribedObjects.of(objects, Example.inImage(options.examples(), layout));
    List<Learner.LabelledObject> taught = described.examples().found();
    List<Example> missed = described.examples().missed().mapToObj(options.examples()::get).toList();
    if (taught.isEmpty() && !missed.isEmpty()) {
      throw new InputException("No example lies on an object: " + names(missed) + ".");
    }
    ClassTables output =
        new ClassTables(
            described.name(options.classifier(), options.by()), taught, options.threshold());
    return new ClassifyResult(
        Layer.ofLabels(
            layout, "classes", output.unknown(), frame -> objects.painted(frame, output::number)),
        output.objects(described.table()),
        output.classes(),
        Stroke.Source.placed(
            layout,
            frame ->
                output.outlines(
                    objects.labels(frame), described.table(), objects.tables().before(frame))),
        output.classifier(),
        missed,
        SegmentedFrames.chosenFor(objects));
  }

  /** Some examples, as a message lists them. */
  @Internal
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
    } else if (classifier != null && !Units.same(classifier.unit(), layout.scale().unit())) {
      throw new InputException(
          String.format(
              "The classifier measures in %s and this image in %s. Set one unit in Image >"
                  + " Properties.",
              classifier.unit(), layout.scale().unit()));
    }
  }

  /** An example for each class that is painted on an object. */
  private static List<Example> painted(Hyperstack image, Hyperstack labels, Hyperstack painting) {
    LabelReader.requireFit(image.frames(), labels.frames());
    LabelReader.requireFit(image.frames(), painting.frames());
    Layout layout = image.layout();
    Corner corner = layout.corner();
    Map<List<Integer>, Example> examples = new LinkedHashMap<>();
    for (int index = 0; index < layout.frames(); index++) {
      Frame frame = image.frame(index);
      int time = Math.toIntExact(corner.t() + index);
      Labels objects = LabelReader.ofFrame(layout, index, frame, labels.frames());
      LabelReader.ofFrame(layout, index, frame, painting.frames())
          .within(objects)
          .forEachRun(
              (row, start, end, number) -> {
                int[] ys = {Math.toIntExact(corner.y() + row % layout.height())};
                int slice = Math.toIntExact(corner.z() + row / layout.height());
                for (int x = start; x < end; x++) {
                  int object = objects.labelAt(x, row);
                  examples.putIfAbsent(
                      List.of(time, object, number),
                      new Example(
                          "on " + object,
                          "" + number,
                          new int[] {Math.toIntExact(corner.x() + x)},
                          ys,
                          slice,
                          time));
                }
              });
    }
    return List.copyOf(examples.values());
  }
}
