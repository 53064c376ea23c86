package fiji.plugin.gestalt.evaluation;

import fiji.plugin.gestalt.command.CurvesCommand;
import fiji.plugin.gestalt.command.HierarchyCommand;
import fiji.plugin.gestalt.command.SegmentCommand;
import fiji.plugin.gestalt.command.adapter.Form;
import fiji.plugin.gestalt.command.adapter.LayerCommand;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.imagej.file.ImageFiles;
import fiji.plugin.gestalt.imagej.file.OutputFolder;
import ij.ImagePlus;
import ij.util.Tools;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A folder with {@code images/ID.ext} and {@code truth/ID.gt.png} or {@code .tif}, and how to run
 * on it. Regions have several truths, as {@code ID.gt0.png} and so on.
 *
 * @param settings the command's keys, each as "key=value" or the key of a switch
 * @param zStep the slices' spacing in pixels, for files that do not say; else 0
 */
record DataSet(Path folder, Measure measure, List<String> settings, double zStep) {
  /** What is scored, with the command that makes it. */
  enum Measure {
    OBJECTS(SegmentCommand.class, Product.LABELS),
    CELLS(SegmentCommand.class, Product.LABELS),
    REGIONS(HierarchyCommand.class, Product.LEVELS),
    CURVES(CurvesCommand.class, Product.CURVE_LABELS);

    private final Class<? extends LayerCommand> command;
    private final Product result;

    Measure(Class<? extends LayerCommand> command, Product result) {
      this.command = command;
      this.result = result;
    }
  }

  /**
   * Each folder starts a set, and the words after it are its keys, with {@code score} and {@code
   * z_step}.
   */
  static List<DataSet> parse(List<String> words) {
    List<DataSet> sets = new ArrayList<>();
    for (String word : words) {
      if (Files.isDirectory(Path.of(word, "images"))) {
        sets.add(
            new DataSet(Path.of(word).toAbsolutePath().normalize(), Measure.OBJECTS, List.of(), 0));
      } else if (sets.isEmpty() || !word.matches("\\w+(=.*)?")) {
        throw new InputException(word + " is no folder with images/ and truth/.");
      } else {
        sets.add(sets.remove(sets.size() - 1).with(word));
      }
    }
    if (sets.stream().map(DataSet::name).distinct().count() < sets.size()) {
      throw new InputException("Two sets have one name, and would share their results.");
    }
    sets.forEach(set -> set.form().command(set.settings));
    return sets;
  }

  String name() {
    return folder.getFileName().toString();
  }

  /** As on the command line. */
  String command() {
    return (form().word() + " " + String.join(" ", settings)).strip();
  }

  List<Path> images() {
    List<Path> images = files("images").filter(ImageFiles::isInput).toList();
    if (images.isEmpty()) {
      throw new InputException("There is no image in " + folder.resolve("images") + ".");
    }
    return images;
  }

  /** Runs the command, whatever the output folder holds already, and reads back what it saved. */
  LabelMap run(Path file, Path out) {
    ImagePlus image = ImageFiles.open(file);
    image.deleteRoi();
    if (zStep > 0) {
      image.getCalibration().pixelDepth = zStep * image.getCalibration().pixelWidth;
    }
    form()
        .command(Stream.concat(settings.stream(), Stream.of("out=" + out, "overwrite")).toList())
        .runAndSave(image, id(file), done -> {});
    LabelMap found = LabelMap.read(out.resolve(measure.result.fileName(id(file))));
    Path field = folder.resolve("truth").resolve(id(file) + ".roi.png");
    return measure == Measure.CURVES && Files.exists(field)
        ? found.within(LabelMap.read(field))
        : found;
  }

  List<LabelMap> truths(Path file) {
    Pattern name =
        Pattern.compile(
            Pattern.quote(id(file))
                + "\\.gt"
                + (measure == Measure.REGIONS ? "\\d*" : "")
                + "\\.(png|tif)");
    List<LabelMap> truths =
        files("truth")
            .filter(own -> name.matcher(own.getFileName().toString()).matches())
            .map(LabelMap::read)
            .toList();
    if (truths.isEmpty()) {
      throw new InputException(
          "There is no "
              + id(file)
              + ".gt.png or .gt.tif in "
              + folder.resolve("truth")
              + ". For numbered truths, add score=regions.");
    }
    return truths;
  }

  private static String id(Path file) {
    return OutputFolder.idOf(file.getFileName().toString());
  }

  private Form form() {
    return Form.of(measure.command);
  }

  private DataSet with(String setting) {
    String value = setting.substring(setting.indexOf('=') + 1);
    if (setting.startsWith("score=")) {
      Measure named =
          Stream.of(Measure.values())
              .filter(own -> own.name().equalsIgnoreCase(value))
              .findFirst()
              .orElseThrow(
                  () -> new InputException("score must be objects, cells, regions or curves."));
      return new DataSet(folder, named, settings, zStep);
    } else if (setting.startsWith("z_step=")) {
      double step = Tools.parseDouble(value);
      InputException.requireRange("z_step", step, 0, Double.POSITIVE_INFINITY);
      return new DataSet(folder, measure, settings, step);
    }
    return new DataSet(
        folder, measure, Stream.concat(settings.stream(), Stream.of(setting)).toList(), zStep);
  }

  private Stream<Path> files(String part) {
    return Stream.ofNullable(folder.resolve(part).toFile().listFiles())
        .flatMap(Stream::of)
        .map(File::toPath)
        .sorted();
  }
}
