package fiji.plugin.gestalt.command.adapter;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Memory;
import fiji.plugin.gestalt.imagej.Inputs;
import fiji.plugin.gestalt.imagej.LayerImages;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.imagej.ResultsTables;
import fiji.plugin.gestalt.imagej.file.OutputFolder;
import fiji.plugin.gestalt.imagej.file.Summary;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.tile.Planes;
import fiji.plugin.gestalt.tile.Slide;
import fiji.plugin.gestalt.tile.TaskRunner;
import fiji.plugin.gestalt.tile.TiledWork;
import ij.IJ;
import ij.ImagePlus;
import ij.measure.ResultsTable;
import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.scijava.ItemIO;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;

/**
 * A command that turns one image into layers. Checking and saving happen here and not in the
 * adapter, so that a script that calls SciJava's {@code CommandService} gets them too.
 */
public abstract class LayerCommand implements Command {
  @Parameter(persist = false)
  private ImagePlus image;

  @Parameter(
      label = "Stack axis",
      description =
          "auto: slices form a volume. time: a plain stack is a movie. planes: each slice on its own.",
      choices = {"auto", "time", "planes"},
      required = false,
      persist = false)
  private String axis = "auto";

  @Parameter(
      label = "Save to folder",
      description = "A folder to save the results in. It is made if need be.",
      style = "directory",
      required = false,
      persist = false)
  private @Nullable File out;

  @Parameter(
      label = "Overwrite earlier results",
      description = "Replace results of the same name in that folder.",
      required = false,
      persist = false)
  private boolean overwrite;

  @Parameter(type = ItemIO.OUTPUT)
  private @Nullable ImagePlus result;

  @Parameter(type = ItemIO.OUTPUT)
  @SuppressWarnings("UnusedVariable") // SciJava reads it.
  private @Nullable ResultsTable table;

  @Parameter(type = ItemIO.OUTPUT)
  @SuppressWarnings("UnusedVariable") // SciJava reads it.
  private @Nullable ScriptOutputs outputs;

  /** The files that the command writes. */
  public abstract List<Product> products();

  /** Refuses options that no image could make right. */
  public abstract void validate();

  /**
   * Does the work, and changes nothing.
   *
   * @param id the image's name in file names
   */
  protected abstract Outputs compute(Hyperstack input, ImagePlus source, String id);

  /** Whether the image's selection limits the work. */
  protected boolean usesSelection() {
    return true;
  }

  /** The same, for a command that goes by what the selection is. */
  protected boolean usesSelection(ImagePlus source) {
    return usesSelection();
  }

  /** Does the work for a real run and not a preview, so it may write a file that a key names. */
  protected Outputs computeToKeep(Hyperstack input, ImagePlus source, String id) {
    return compute(input, source, id);
  }

  protected final boolean overwrites() {
    return overwrite;
  }

  /** Whether a frame's result can be had from that frame alone, which makes a preview quick. */
  protected boolean worksOnOneFrame() {
    return true;
  }

  /** The same work for a frame that does not fit in memory. */
  protected TiledWork inTiles(String id) {
    return TiledWork.impossible("Only Segment and Measure can work in tiles.");
  }

  /** Puts outputs where the options say, apart from files, tables and windows. */
  protected void deliver(Outputs outputs, ImagePlus source, @Nullable ImagePlus layer) {}

  @Override
  public final void run() {
    Outputs made = runOn(image);
    String id = OutputFolder.idOf(image.getTitle());
    outputs = new ScriptOutputs(made, image, id);
    table =
        made.tables().values().stream()
            .findFirst()
            .map(main -> ResultsTables.of(main, id))
            .orElse(null);
  }

  /** Computes and saves, for a caller that keeps the summary itself and shows nothing. */
  public final Outputs runAndSave(ImagePlus source, String id, DoubleConsumer progress) {
    validate();
    Optional<OutputFolder> folder = folder();
    folder.ifPresent(output -> output.requireFree(id, products()));
    try {
      Hyperstack input = input(source).withProgress(progress);
      Optional<Outputs> tiled = Tiler.ofOpen(this, source, id).run(TaskRunner.local(), progress);
      if (tiled.isPresent()) {
        return tiled.get();
      }
      Outputs outputs = computeToKeep(input, source, id);
      folder.ifPresent(output -> output.save(id, outputs, source, input));
      return outputs;
    } catch (OutOfMemoryError e) {
      throw new InputException(
          "There is too little memory for " + source.getTitle() + ". " + Memory.ADVICE, e);
    }
  }

  public final Optional<OutputFolder> folder() {
    return Optional.ofNullable(out)
        .filter(file -> !file.getPath().isEmpty())
        .map(file -> new OutputFolder(file.toPath(), overwrite));
  }

  /** Everything but the table. */
  final Outputs runOn(@Nullable ImagePlus source) {
    if (source == null) {
      throw new InputException("There is no image open.");
    }
    String id = OutputFolder.idOf(source.getTitle());
    Optional<Summary> summary = folder().map(Summary::new);
    try {
      Outputs outputs = runAndSave(source, id, IJ::showProgress);
      summary.ifPresent(
          rows -> {
            rows.addDone(source.getTitle(), Form.of(getClass()).word(), outputs);
            rows.save();
          });
      result =
          outputs.layers().entrySet().stream()
              .findFirst()
              .map(main -> LayerImages.of(main.getValue(), main.getKey().title(id)))
              .orElse(null);
      deliver(outputs, source, result);
      if (!outputs.notes().isEmpty()) {
        IJ.log(source.getTitle() + ": " + outputs.notes());
      }
      return outputs;
    } finally {
      IJ.showProgress(1);
    }
  }

  final @Nullable ImagePlus result() {
    return result;
  }

  final Slide slide(Planes planes) {
    return new Slide(planes, choice("axis", axis, Inputs.Axis.class));
  }

  final Hyperstack input(ImagePlus source) {
    Hyperstack whole = Inputs.of(source, choice("axis", axis, Inputs.Axis.class));
    return usesSelection(source) ? Inputs.selected(whole, source) : whole;
  }

  /** The constant that a choice names, in any letter case. */
  protected static <E extends Enum<E>> E choice(String key, String text, Class<E> type) {
    List<String> names = Arrays.stream(type.getEnumConstants()).map(LayerCommand::key).toList();
    return type.getEnumConstants()[names.indexOf(Option.choose(key, text, names))];
  }

  /** A constant as users type it. */
  protected static String key(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
