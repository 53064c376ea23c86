package fiji.plugin.gestalt.command;

import fiji.plugin.gestalt.command.adapter.Form;
import fiji.plugin.gestalt.command.adapter.Interactive;
import fiji.plugin.gestalt.command.adapter.OutlineCommand;
import fiji.plugin.gestalt.explorer.Edit;
import fiji.plugin.gestalt.explorer.Explorer;
import fiji.plugin.gestalt.explorer.Plan;
import fiji.plugin.gestalt.explorer.Replay;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Outlines;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.imagej.file.ClassifierFiles;
import fiji.plugin.gestalt.ops.ClassifyResult;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.SegmentOptions;
import fiji.plugin.gestalt.segment.Find;
import ij.ImagePlus;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Opens the Explore window, or replays what was done in it. */
@Plugin(
    type = Command.class,
    name = "gestalt.explore",
    label = "Gestalt Explore",
    description =
        "Opens a window on the hierarchy. With options, it replays that window's cut, edits and classes.",
    headless = true)
public final class ExploreCommand extends OutlineCommand implements Interactive {
  @Parameter(
      label = "Find",
      description = "What to look for, as in Segment.",
      choices = {"auto", "bright", "dark", "cells", "regions"},
      required = false,
      persist = false)
  private String find = key(SegmentOptions.DEFAULTS.find());

  @Parameter(
      label = "Channel (0 = auto)",
      description = "The channel to look in, as in Segment.",
      required = false,
      persist = false)
  private int channel = SegmentOptions.DEFAULTS.channel();

  @Parameter(
      label = "Detail",
      description = "Where the slider stands.",
      required = false,
      persist = false)
  private double detail = SegmentOptions.DEFAULTS.detail();

  @Parameter(
      label = "Min size",
      description = "The least area or volume of an object that was not edited.",
      required = false,
      persist = false)
  private double minSize = SegmentOptions.DEFAULTS.minSize();

  @Parameter(
      label = "Edits",
      description =
          "What was done by hand, such as: merge 10,12 30,12; delete 50,9; mark 80,40 as round.",
      required = false,
      persist = false)
  private String edits = "";

  @Parameter(
      label = "Save the classifier as",
      description = "A file for what the marks taught, which Classify can apply to other images.",
      required = false,
      persist = false)
  private String model = "";

  @Override
  public void open(ImagePlus image) {
    Explorer.open(image, Form.of(ExploreCommand.class));
  }

  @Override
  public List<Product> products() {
    List<Product> products =
        new ArrayList<>(List.of(Product.LABELS, Product.OBJECTS, Product.ROIS, Product.OVERLAY));
    if (!plan().marks().isEmpty()) {
      products.addAll(List.of(Product.CLASS_LABELS, Product.CLASSES));
    }
    return products;
  }

  @Override
  public void validate() {
    super.validate();
    if (plan().marks().isEmpty() && !model.isEmpty()) {
      throw new InputException("model needs marks among the edits.");
    }
  }

  /** A line or a point may be left from other work, and the window takes no notice of it. */
  @Override
  protected boolean usesSelection(ImagePlus source) {
    return source.getRoi() != null && source.getRoi().isArea();
  }

  @Override
  protected Outputs compute(Hyperstack input, ImagePlus source, String id) {
    return outputs(Replay.of(input, plan()), input);
  }

  @Override
  protected Outputs computeToKeep(Hyperstack input, ImagePlus source, String id) {
    if (model.isEmpty()) {
      return compute(input, source, id);
    }
    Path file = new File(model).toPath();
    ClassifierFiles.requireFree(file, overwrites());
    Replay found = Replay.of(input, plan());
    ClassifyResult classes =
        found
            .classes()
            .orElseThrow(
                () ->
                    new InputException(
                        "No mark lies on an object, so there is no classifier to save."));
    ClassifierFiles.write(classes.classifier(), file, overwrites());
    return outputs(found, input).note("Saved the classifier as " + model + ".");
  }

  private Outputs outputs(Replay found, Hyperstack input) {
    Outputs outputs =
        new Outputs()
            .layer(Product.LABELS, found.labels())
            .table(Product.OBJECTS, found.table())
            .outlined(new Outlines(found.layout(), found.frames(), found.filters().channel()))
            .fact("Count", Integer.toString(found.table().rows()));
    found
        .classes()
        .ifPresent(
            own ->
                outputs
                    .layer(Product.CLASS_LABELS, own.map())
                    .table(Product.CLASSES, own.classes()));
    if (found.missed() > 0) {
      outputs.note(
          "Edits that found nothing to change, and were left out: " + found.missed() + ".");
    }
    return Choices.record(outputs, found.filters(), input);
  }

  private Plan plan() {
    return Plan.of(choice("find", find, Find.class), channel, detail, minSize, Edit.parse(edits));
  }
}
