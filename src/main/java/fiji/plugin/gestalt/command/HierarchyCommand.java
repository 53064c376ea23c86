package fiji.plugin.gestalt.command;

import fiji.plugin.gestalt.command.adapter.LayerCommand;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.ops.HierarchyOp;
import fiji.plugin.gestalt.ops.HierarchyOptions;
import fiji.plugin.gestalt.ops.HierarchyResult;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.segment.Filters;
import fiji.plugin.gestalt.segment.Find;
import ij.ImagePlus;
import java.util.List;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Gives the whole merge tree. */
@Plugin(
    type = Command.class,
    name = "gestalt.hierarchy",
    label = "Gestalt Hierarchy",
    description =
        "Gives the merge tree, as nested label images from fine to coarse and a table of nodes.",
    headless = true)
public final class HierarchyCommand extends LayerCommand {
  @Parameter(
      label = "Cuts",
      description = "The number of label images. Each lies at the same link value in every image.",
      required = false,
      persist = false)
  private int cuts = HierarchyOptions.DEFAULTS.cuts();

  @Parameter(
      label = "Tree of",
      description = "Whose tree it is, as in Segment.",
      choices = {"regions", "bright", "dark", "cells", "auto"},
      required = false,
      persist = false)
  private String find = key(HierarchyOptions.DEFAULTS.find());

  @Parameter(
      label = "Channel (0 = auto)",
      description = "The channel to look in. 0 takes all for regions, and else the clearest.",
      required = false,
      persist = false)
  private int channel = HierarchyOptions.DEFAULTS.channel();

  @Override
  public List<Product> products() {
    return List.of(Product.LEVELS, Product.NODES);
  }

  @Override
  public void validate() {
    options();
  }

  @Override
  protected Outputs compute(Hyperstack input, ImagePlus source, String id) {
    HierarchyResult found = HierarchyOp.hierarchy(input, options());
    Filters filters = found.filters().get(found.filters().size() - 1);
    Outputs outputs =
        new Outputs()
            .layer(Product.LEVELS, found.levels())
            .table(Product.NODES, found.nodes())
            .fact("Count", Integer.toString(found.nodes().rows()));
    return Choices.announce(
        Choices.record(outputs, filters, input), filters, input, options().find(), channel);
  }

  private HierarchyOptions options() {
    return new HierarchyOptions(choice("find", find, Find.class), cuts, channel);
  }
}
