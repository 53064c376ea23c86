package fiji.plugin.gestalt.command;

import fiji.plugin.gestalt.command.adapter.LayerCommand;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.ops.GradientOp;
import fiji.plugin.gestalt.ops.GradientOptions;
import fiji.plugin.gestalt.ops.Hyperstack;
import ij.ImagePlus;
import java.util.List;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Compares neighbouring pixels. */
@Plugin(
    type = Command.class,
    name = "gestalt.gradient",
    label = "Gestalt Gradient",
    description = "Compares neighbouring pixels: the size and direction of their difference.",
    headless = true)
public final class GradientCommand extends LayerCommand {
  @Parameter(
      label = "Output",
      description =
          "angle: uphill, in degrees anticlockwise. deviation: the magnitude less the filter, so"
              + " above 0 on edges. dz and elevation need a stack. all: each as a channel.",
      choices = {"all", "magnitude", "dx", "dy", "dz", "angle", "elevation", "deviation"},
      required = false,
      persist = false)
  private String output = key(GradientOptions.DEFAULTS.output());

  @Parameter(
      label = "Range (pixels)",
      description = "The distance from a pixel to each of the two that are compared.",
      required = false,
      persist = false)
  private int range = GradientOptions.DEFAULTS.range();

  @Parameter(
      label = "Channel (0 = each)",
      description = "The channel to compare. 0 does each in turn.",
      required = false,
      persist = false)
  private int channel = GradientOptions.DEFAULTS.channel();

  @Override
  public List<Product> products() {
    return List.of(Product.GRADIENT);
  }

  @Override
  public void validate() {
    options();
  }

  @Override
  protected Outputs compute(Hyperstack input, ImagePlus source, String id) {
    return new Outputs().layer(Product.GRADIENT, GradientOp.gradient(input, options()));
  }

  private GradientOptions options() {
    return new GradientOptions(
        choice("output", output, GradientOptions.Output.class), range, channel);
  }
}
