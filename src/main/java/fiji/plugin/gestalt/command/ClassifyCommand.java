package fiji.plugin.gestalt.command;

import fiji.plugin.gestalt.classify.Aspect;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.imagej.Drawing;
import fiji.plugin.gestalt.imagej.Outlines;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.imagej.RoiExamples;
import fiji.plugin.gestalt.imagej.file.ClassifierFiles;
import fiji.plugin.gestalt.imagej.file.ExampleFiles;
import fiji.plugin.gestalt.imagej.file.text.Csv;
import fiji.plugin.gestalt.ops.ClassifyOp;
import fiji.plugin.gestalt.ops.ClassifyOptions;
import fiji.plugin.gestalt.ops.ClassifyResult;
import fiji.plugin.gestalt.ops.Example;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.ObjectSource;
import fiji.plugin.gestalt.segment.Filters;
import ij.ImagePlus;
import ij.gui.PointRoi;
import ij.gui.Roi;
import ij.plugin.frame.RoiManager;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Names objects. */
@Plugin(
    type = Command.class,
    name = "gestalt.classify",
    label = "Gestalt Classify",
    description = "Names every object from a few examples, or from a saved classifier.",
    headless = true)
public final class ClassifyCommand extends ObjectsCommand {
  private static final Pattern WORD = Pattern.compile("[^,\\s]+");
  private static final String ALL = "all";

  @Parameter(
      label = "Examples",
      description =
          "selection, manager, overlay, a .zip or .roi file, a CSV with X, Y and Class, or a folder"
              + " that holds ID.examples.csv. Left empty, and with no saved model: the points of"
              + " the selection, else the ROI Manager, else the overlay, else the selected area.",
      required = false,
      persist = false)
  private String examples = "";

  @Parameter(
      label = "Model (file)",
      description = "With examples, a file to save the classifier in. Without, one to apply.",
      required = false,
      persist = false)
  private String model = "";

  @Parameter(
      label = "Extend the model",
      description = "Add the examples to those that the model has, and save it again.",
      required = false,
      persist = false)
  private boolean extend;

  @Parameter(
      label = "Compare by",
      description = "all, or some of size, shape, intensity, texture, inner, neighbours.",
      required = false,
      persist = false)
  private String by = ALL;

  @Parameter(
      label = "Threshold (0 = auto)",
      description = "Objects less similar than this are unknown. 0 lets each class adapt its own.",
      required = false,
      persist = false)
  private double threshold = ClassifyOptions.DEFAULTS.threshold();

  @Override
  public List<Product> products() {
    return List.of(Product.CLASS_LABELS, Product.OBJECTS, Product.CLASSES, Product.OVERLAY);
  }

  @Override
  public void validate() {
    super.validate();
    options(ObjectSource.DEFAULTS);
    if (extend && model.isEmpty()) {
      throw new InputException("extend needs a model to add the examples to.");
    }
  }

  /** A selection that is an example, or the ROI last clicked in the manager, limits nothing. */
  @Override
  protected boolean usesSelection(ImagePlus source) {
    String from = exampleSource(source);
    return !(source.getRoi() instanceof PointRoi)
        && !from.equalsIgnoreCase(RoiSets.SELECTION)
        && !from.equalsIgnoreCase(RoiSets.MANAGER);
  }

  @Override
  protected Outputs compute(Hyperstack input, ImagePlus source, String id) {
    return outputs(classify(input, source, id), input);
  }

  @Override
  protected Outputs computeToKeep(Hyperstack input, ImagePlus source, String id) {
    if (model.isEmpty() || appliesModel()) {
      return compute(input, source, id);
    }
    ClassifierFiles.requireFree(modelFile(), extend || overwrites());
    ClassifyResult found = classify(input, source, id);
    ClassifierFiles.write(found.classifier(), modelFile(), extend || overwrites());
    return outputs(found, input).note("Saved the classifier as " + model + ".");
  }

  private ClassifyResult classify(Hyperstack input, ImagePlus source, String id) {
    boolean reads = appliesModel() || (extend && Files.exists(modelFile()));
    ClassifyOptions options =
        options(objects(id)).withClassifier(reads ? ClassifierFiles.read(modelFile()) : null);
    return ClassifyOp.classify(input, options.withExamples(examples(input.layout(), source, id)));
  }

  private Outputs outputs(ClassifyResult found, Hyperstack input) {
    List<String> names = found.classes().texts("Class");
    double[] counts = found.classes().numbers("Count");
    int objects = found.objects().rows();
    int shown = found.chosen().map(Filters::channel).orElse(0);
    Outputs outputs =
        new Outputs()
            .layer(Product.CLASS_LABELS, found.map())
            .table(Product.OBJECTS, found.objects())
            .table(Product.CLASSES, found.classes())
            .drawn(new Drawing(input.layout(), found.strokes(), 0, shown))
            .fact("Count", Csv.number(objects - counts[counts.length - 1]));
    StringJoiner tally = new StringJoiner(", ", "", ".");
    for (int i = 0; i < counts.length; i++) {
      outputs.fact("Count " + names.get(i), Csv.number(counts[i]));
      tally.add(Csv.number(counts[i]) + " " + names.get(i));
    }
    outputs.note(tally.toString());
    if (!found.missed().isEmpty()) {
      outputs.note("On no object, and left out: " + ClassifyOp.names(found.missed()) + ".");
    }
    return explain(outputs, objects, found.chosen(), input);
  }

  private boolean appliesModel() {
    return !model.isEmpty() && examples.isEmpty() && !extend;
  }

  private Path modelFile() {
    return new File(model).toPath();
  }

  /** Empty where there are no examples. */
  private String exampleSource(ImagePlus source) {
    Roi selection = source.getRoi();
    if (!examples.isEmpty() || appliesModel()) {
      return examples;
    } else if (selection instanceof PointRoi points && points.size() > 1 && !isManaged(points)) {
      return RoiSets.SELECTION;
    }
    boolean outlinesOnly =
        RoiSets.orNone(RoiSets.MANAGER, source).stream().allMatch(Outlines::isManaged);
    return (outlinesOnly
            ? Stream.of(RoiSets.OVERLAY, RoiSets.SELECTION, RoiSets.MANAGER)
            : Stream.of(RoiSets.MANAGER))
        .filter(place -> !RoiSets.orNone(place, source).isEmpty())
        .findFirst()
        .orElse("");
  }

  private static boolean isManaged(Roi roi) {
    RoiManager manager = RoiManager.getRawInstance();
    return manager != null && Arrays.asList(manager.getRoisAsArray()).contains(roi);
  }

  private List<Example> examples(Layout layout, ImagePlus source, String id) {
    String from = exampleSource(source);
    if (from.isEmpty()) {
      return List.of();
    } else if (RoiSets.isNamedBy(from)) {
      return RoiExamples.of(RoiSets.named("examples", from, source), source, layout);
    }
    Path path = new File(from).toPath();
    return ExampleFiles.read(
        Files.isDirectory(path) ? path.resolve(id + ".examples.csv") : path, layout, id);
  }

  private ClassifyOptions options(ObjectSource objects) {
    Set<Aspect> aspects =
        by.strip().equalsIgnoreCase(ALL)
            ? ClassifyOptions.DEFAULTS.by()
            : WORD.matcher(by)
                .results()
                .map(word -> choice("by", word.group(), Aspect.class))
                .collect(Collectors.toSet());
    return new ClassifyOptions(objects, List.of(), null, aspects, threshold);
  }
}
