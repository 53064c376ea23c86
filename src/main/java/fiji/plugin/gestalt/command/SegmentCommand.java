package fiji.plugin.gestalt.command;

import fiji.plugin.gestalt.command.adapter.OutlineCommand;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Outlines;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.imagej.RoiExamples;
import fiji.plugin.gestalt.imagej.file.FilterFiles;
import fiji.plugin.gestalt.ops.Example;
import fiji.plugin.gestalt.ops.FiltersOp;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.SegmentOp;
import fiji.plugin.gestalt.ops.SegmentOptions;
import fiji.plugin.gestalt.ops.Segmentation;
import fiji.plugin.gestalt.segment.Filters;
import fiji.plugin.gestalt.segment.Find;
import fiji.plugin.gestalt.tile.TiledSegment;
import fiji.plugin.gestalt.tile.TiledWork;
import ij.ImagePlus;
import java.io.File;
import java.util.Arrays;
import java.util.List;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Finds objects or regions. */
@Plugin(
    type = Command.class,
    name = "gestalt.segment",
    label = "Gestalt Segment",
    description = "Finds objects or regions, as a label image, ROIs and a table.",
    headless = true)
public final class SegmentCommand extends OutlineCommand {

  @Parameter(
      label = "Find",
      description =
          "bright or dark: objects on a background. cells: areas between borders. regions: areas of"
              + " like colour and texture. auto: whichever fits.",
      choices = {"auto", "bright", "dark", "cells", "regions"},
      required = false,
      persist = false)
  private String find = key(SegmentOptions.DEFAULTS.find());

  @Parameter(
      label = "Detail (-coarse, +fine)",
      description = "0 is the cut that fits best. Try 2 to split more, or -2 to merge more.",
      required = false,
      persist = false)
  private double detail = SegmentOptions.DEFAULTS.detail();

  @Parameter(
      label = "Min size (calibrated)",
      description = "The least area, or volume in a stack, in the image's units.",
      required = false,
      persist = false)
  private double minSize = SegmentOptions.DEFAULTS.minSize();

  @Parameter(
      label = "Max size (calibrated)",
      description = "The greatest area or volume.",
      required = false,
      persist = false)
  private double maxSize = SegmentOptions.DEFAULTS.maxSize();

  @Parameter(
      label = "Channel (0 = auto)",
      description = "The channel to look in. 0 takes the clearest, or all for regions.",
      required = false,
      persist = false)
  private int channel = SegmentOptions.DEFAULTS.channel();

  @Parameter(
      label = "Exclude on edges",
      description = "Drop objects that reach the border of the image or the selection.",
      required = false,
      persist = false)
  private boolean exclude = SegmentOptions.DEFAULTS.excludeEdges();

  @Parameter(
      label = "Filters (file, or whole)",
      description =
          "Empty: chosen for each frame. whole: chosen once for all frames. Or a saved filters.json, or a folder of them, to apply unchanged.",
      required = false,
      persist = false)
  private String filters = "";

  @Parameter(
      label = "Examples (ROIs)",
      description =
          "A few outlines of typical objects: selection, manager, overlay, or a ROI file.",
      required = false,
      persist = false)
  private String examples = "";

  @Parameter(
      label = "Table of reasons",
      description = "Also list why each object was kept, merged or split.",
      required = false,
      persist = false)
  private boolean reasons;

  @Override
  public List<Product> products() {
    return List.of(
        Product.LABELS,
        Product.OBJECTS,
        Product.ROIS,
        Product.OVERLAY,
        Product.FILTERS,
        Product.REASONS);
  }

  @Override
  public void validate() {
    super.validate();
    options();
    if (!examples.isBlank() && !RoiSets.isNamedBy(examples)) {
      throw new InputException(
          "examples must be selection, manager, overlay, or a .zip or .roi file.");
    } else if (!examples.isBlank() && !filters.isBlank()) {
      throw new InputException("Give examples or filters, not both: each sets the filters.");
    }
  }

  @Override
  protected boolean usesSelection() {
    return !examples.equalsIgnoreCase(RoiSets.SELECTION);
  }

  @Override
  protected boolean worksOnOneFrame() {
    return examples.isBlank() && !isWhole();
  }

  private boolean isWhole() {
    return FilterFiles.isWhole(filters);
  }

  @Override
  protected Outputs compute(Hyperstack input, ImagePlus source, String id) {
    SegmentOptions options = calibrated(input, source);
    Segmentation found = SegmentOp.segment(input, options);
    Filters chosen = Filters.pooled(found.filters());
    Outputs outputs =
        new Outputs()
            .layer(Product.LABELS, found.labels())
            .table(Product.OBJECTS, found.table())
            .outlined(new Outlines(found.layout(), found.frames(), chosen.channel()))
            .text(Product.FILTERS, FilterFiles.text(chosen));
    if (reasons) {
      outputs.table(Product.REASONS, found.reasons());
    }
    double confidence =
        Arrays.stream(found.table().numbers("Confidence")).average().orElse(Double.NaN);
    return told(outputs, found.count(), confidence, chosen, found.aboveNoise(), input);
  }

  @Override
  protected TiledWork inTiles(String id) {
    return examples.isBlank()
        ? TiledSegment.work(options(), this::told)
        : TiledWork.impossible(
            "To work in tiles, give the examples on a crop, and then its filters.");
  }

  private Outputs told(
      Outputs outputs,
      int count,
      double confidence,
      Filters chosen,
      boolean aboveNoise,
      Hyperstack input) {
    outputs.fact("Count", Integer.toString(count)).fact("Confidence", Choices.rounded(confidence));
    Choices.record(outputs, chosen, input);
    return aboveNoise
        ? Choices.announce(outputs, chosen, input, choice("find", find, Find.class), channel)
        : outputs.note("Nothing rose above the noise.");
  }

  private SegmentOptions calibrated(Hyperstack input, ImagePlus source) {
    SegmentOptions options = options();
    if (!examples.isBlank()) {
      List<Example> outlined =
          RoiExamples.of(RoiSets.named("examples", examples, source), source, input.layout());
      return options.withFilters(FiltersOp.ofExamples(input, outlined, options));
    } else if (isWhole()) {
      Filters whole = FiltersOp.ofWhole(input, options);
      return whole.isComplete() ? options.withFilters(whole) : options;
    }
    return options;
  }

  private SegmentOptions options() {
    Filters frozen =
        filters.isBlank() || isWhole() ? null : FilterFiles.read(new File(filters).toPath());
    return new SegmentOptions(
        choice("find", find, Find.class),
        detail,
        minSize,
        maxSize,
        exclude,
        channel,
        frozen,
        reasons);
  }
}
