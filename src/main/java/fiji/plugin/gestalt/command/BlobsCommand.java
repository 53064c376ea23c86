package fiji.plugin.gestalt.command;

import fiji.plugin.gestalt.command.adapter.OutlineCommand;
import fiji.plugin.gestalt.imagej.Outlines;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.ops.BlobsOp;
import fiji.plugin.gestalt.ops.BlobsOptions;
import fiji.plugin.gestalt.ops.BlobsResult;
import fiji.plugin.gestalt.ops.Hyperstack;
import ij.ImagePlus;
import java.util.Arrays;
import java.util.List;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Clusters pixels into flat and edge blobs. */
@Plugin(
    type = Command.class,
    name = "gestalt.blobs",
    label = "Gestalt Blobs",
    description =
        "Clusters pixels into flat and edge blobs, with their sums, neighbours and sub-blobs.",
    headless = true)
public final class BlobsCommand extends OutlineCommand {
  @Parameter(
      label = "Range (pixels)",
      description = "The distance from a pixel to each of the two that are compared.",
      required = false,
      persist = false)
  private int range = BlobsOptions.DEFAULTS.range();

  @Parameter(
      label = "Filter (0 = auto)",
      description =
          "The gradient up to which a pixel is flat, per unit of length. 0 takes it from the image.",
      required = false,
      persist = false)
  private double filter = BlobsOptions.DEFAULTS.filter();

  @Parameter(
      label = "Depth of sub-blobs",
      description = "How often strong blobs are looked into again.",
      required = false,
      persist = false)
  private int depth = BlobsOptions.DEFAULTS.depth();

  @Parameter(
      label = "Channel (0 = all)",
      description = "The channel to compare. 0 takes at each pixel the one that changes most.",
      required = false,
      persist = false)
  private int channel = BlobsOptions.DEFAULTS.channel();

  @Override
  public List<Product> products() {
    return List.of(
        Product.LABELS,
        Product.LEVELS,
        Product.OBJECTS,
        Product.LINKS,
        Product.ROIS,
        Product.OVERLAY);
  }

  @Override
  public void validate() {
    super.validate();
    options();
  }

  @Override
  protected Outputs compute(Hyperstack input, ImagePlus source, String id) {
    BlobsResult found = BlobsOp.blobs(input, options());
    long count = Arrays.stream(found.table().numbers("Level")).filter(level -> level == 0).count();
    return new Outputs()
        .layer(Product.LABELS, found.labels())
        .layer(Product.LEVELS, found.levels())
        .table(Product.OBJECTS, found.table())
        .table(Product.LINKS, found.links())
        .outlined(new Outlines(input.layout(), found.blobs(), channel))
        .fact("Count", Long.toString(count))
        .fact("Filter", Choices.rounded(found.filters().get(0)))
        .fact("Unit", input.layout().scale().unit());
  }

  private BlobsOptions options() {
    return new BlobsOptions(range, filter, depth, channel);
  }
}
