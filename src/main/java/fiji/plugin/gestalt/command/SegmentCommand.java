package fiji.plugin.gestalt.command;

import fiji.plugin.gestalt.imagej.Outlines;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.imagej.adapter.OutlineCommand;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.SegmentOp;
import fiji.plugin.gestalt.ops.SegmentOptions;
import fiji.plugin.gestalt.ops.Segmentation;
import fiji.plugin.gestalt.segment.Filters;
import fiji.plugin.gestalt.segment.Find;
import ij.ImagePlus;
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

  @Override
  public List<Product> products() {
    return List.of(Product.LABELS, Product.OBJECTS, Product.ROIS, Product.OVERLAY);
  }

  @Override
  public void validate() {
    super.validate();
    options();
  }

  @Override
  protected Outputs compute(Hyperstack input, ImagePlus source, String id) {
    Segmentation found = SegmentOp.segment(input, options());
    Filters filters = found.leadingFilters();
    Outputs outputs =
        new Outputs()
            .layer(Product.LABELS, found.labels())
            .table(Product.OBJECTS, found.table())
            .outlined(new Outlines(found.layout(), found.frames(), filters.channel()))
            .fact("Count", Integer.toString(found.count()));
    Choices.record(outputs, filters, input);
    return found.aboveNoise()
        ? Choices.announce(outputs, filters, input, options().find(), channel)
        : outputs.note("Nothing rose above the noise.");
  }

  private SegmentOptions options() {
    return new SegmentOptions(
        choice("find", find, Find.class), detail, minSize, maxSize, exclude, channel);
  }
}
