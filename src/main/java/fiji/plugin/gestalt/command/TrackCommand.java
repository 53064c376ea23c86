package fiji.plugin.gestalt.command;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.imagej.Drawing;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.ObjectSource;
import fiji.plugin.gestalt.ops.TrackOp;
import fiji.plugin.gestalt.ops.TrackOptions;
import fiji.plugin.gestalt.ops.TrackResult;
import fiji.plugin.gestalt.segment.Filters;
import ij.ImagePlus;
import java.util.List;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Follows objects through a movie. */
@Plugin(
    type = Command.class,
    name = "gestalt.track",
    label = "Gestalt Track",
    description = "Follows objects through a movie, over gaps and divisions.",
    headless = true)
public final class TrackCommand extends ObjectsCommand {
  @Parameter(
      label = "Gap (frames)",
      description = "The most frames in a row in which an object may be missed.",
      required = false,
      persist = false)
  private int gap = TrackOptions.DEFAULTS.gap();

  @Parameter(
      label = "Max step (calibrated)",
      description = "A hard limit on the step per frame, apart from drift. Rarely needed.",
      required = false,
      persist = false)
  private double maxStep = TrackOptions.DEFAULTS.maxStep();

  @Parameter(
      label = "No divisions",
      description = "For objects that never divide, such as beads.",
      required = false,
      persist = false)
  private boolean noDivisions = !TrackOptions.DEFAULTS.divisions();

  @Override
  public List<Product> products() {
    return List.of(
        Product.LABELS,
        Product.OBJECTS,
        Product.TRACKS,
        Product.PREDICTED,
        Product.PREDICTED_LABELS,
        Product.OVERLAY);
  }

  @Override
  public void validate() {
    super.validate();
    options();
  }

  @Override
  protected Outputs compute(Hyperstack input, ImagePlus source, String id) {
    Layout layout = input.layout();
    if (layout.depth() > 1 && source.getNFrames() == 1) {
      throw new InputException(
          "The image has "
              + layout.depth()
              + " slices and one frame. If the slices are a movie, add axis=time.");
    }
    TrackResult found = TrackOp.track(input, options().withObjects(objects(id)));
    int shown = found.chosen().map(Filters::channel).orElse(0);
    Outputs outputs =
        new Outputs()
            .layer(Product.LABELS, found.labels())
            .layer(Product.PREDICTED_LABELS, found.predictedLabels())
            .table(Product.OBJECTS, found.objects())
            .table(Product.TRACKS, found.tracks())
            .table(Product.PREDICTED, found.predicted())
            .drawn(new Drawing(layout, found.trails(), layout.frames() - 1, shown))
            .fact("Count", Integer.toString(found.tracks().rows()))
            .fact("Divisions", Integer.toString(found.divisions()))
            .fact("Step", Choices.rounded(found.usualStep()))
            .fact("Unit", layout.scale().unit());
    if (layout.frames() == 1) {
      outputs.note("There is one frame, so nothing is linked.");
    }
    return explain(outputs, found.objects().rows(), found.chosen(), input);
  }

  private TrackOptions options() {
    return new TrackOptions(ObjectSource.DEFAULTS, gap, maxStep, !noDivisions);
  }
}
