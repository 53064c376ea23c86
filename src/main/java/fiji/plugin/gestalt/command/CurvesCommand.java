package fiji.plugin.gestalt.command;

import fiji.plugin.gestalt.command.adapter.OutlineCommand;
import fiji.plugin.gestalt.command.adapter.PlaneByPlane;
import fiji.plugin.gestalt.curve.Feature;
import fiji.plugin.gestalt.curve.Rules;
import fiji.plugin.gestalt.curve.Tracing;
import fiji.plugin.gestalt.imagej.Drawing;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.ops.CurvesOp;
import fiji.plugin.gestalt.ops.CurvesOptions;
import fiji.plugin.gestalt.ops.CurvesResult;
import fiji.plugin.gestalt.ops.Hyperstack;
import ij.ImagePlus;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Traces edges and ridges. */
@Plugin(
    type = Command.class,
    name = "gestalt.curves",
    label = "Gestalt Curves",
    description = "Traces edges, fibres, vessels and cracks as polylines, with their widths.",
    headless = true)
public final class CurvesCommand extends OutlineCommand implements PlaneByPlane {
  @Parameter(
      label = "Find",
      description =
          "edges: steps in brightness. bright or dark: lines on a background. auto: whichever there"
              + " is most of.",
      choices = {"auto", "edges", "bright", "dark"},
      required = false,
      persist = false)
  private String find = key(CurvesOptions.DEFAULTS.find());

  @Parameter(
      label = "Detail (-less, +more)",
      description = "Try 1 for shorter and fainter curves, or -1 to keep only the clear ones.",
      required = false,
      persist = false)
  private double detail = Rules.DEFAULTS.detail();

  @Parameter(
      label = "Min length (calibrated)",
      description = "Shorter curves are dropped.",
      required = false,
      persist = false)
  private double minLength = CurvesOptions.DEFAULTS.minLength();

  @Parameter(
      label = "Channel (0 = auto)",
      description = "The channel to look in. 0 takes the clearest, or the brightness of RGB.",
      required = false,
      persist = false)
  private int channel = CurvesOptions.DEFAULTS.channel();

  @Parameter(
      label = "Seed",
      description = "Sets where the search starts. The same seed gives the same curves.",
      required = false,
      persist = false)
  private int seed = Rules.DEFAULTS.seed();

  @Parameter(
      label = "No raptored pathway",
      description = "For study: curves do not look ahead, so they stop where they fade.",
      required = false,
      persist = false)
  private boolean noRaptored = !Rules.DEFAULTS.raptored();

  @Parameter(
      label = "No suppression",
      description = "For study: curves do not claim their ground, so others grow over them.",
      required = false,
      persist = false)
  private boolean noSuppression = !Rules.DEFAULTS.suppression();

  @Override
  public List<Product> products() {
    return List.of(
        Product.CURVE_LABELS,
        Product.CURVES,
        Product.JUNCTIONS,
        Product.ORIENTATIONS,
        Product.ORIENTATION_PLOT,
        Product.POPULATIONS,
        Product.POPULATION_PLOT,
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
    CurvesResult found = CurvesOp.curves(input, options());
    List<Tracing> planes = found.planes();
    int fullest =
        IntStream.range(0, planes.size())
            .boxed()
            .max(Comparator.comparingInt(plane -> planes.get(plane).curves().size()))
            .orElseThrow();
    Tracing shown = planes.get(fullest);
    String unit = input.layout().scale().unit();
    Outputs outputs =
        new Outputs()
            .layer(Product.CURVE_LABELS, found.labels())
            .table(Product.CURVES, found.curves())
            .table(Product.JUNCTIONS, found.junctions())
            .table(Product.ORIENTATIONS, found.orientations())
            .table(Product.POPULATIONS, found.populations())
            .picture(
                Product.ORIENTATION_PLOT, () -> CurvePlots.orientations(found.orientations(), unit))
            .picture(Product.POPULATION_PLOT, () -> CurvePlots.populations(planes))
            .drawn(
                new Drawing(
                    found.labels().layout(), found.polylines(), fullest, found.channel(), true))
            .fact("Count", Integer.toString(found.curves().rows()))
            .fact("Find", key(shown.feature()))
            .fact("Ch", Integer.toString(found.channel()))
            .fact("Noise", Choices.rounded(shown.noise()))
            .fact("Length", Choices.rounded(Arrays.stream(found.curves().numbers("Length")).sum()))
            .fact("Junctions", Integer.toString(found.junctions().rows()))
            .fact(
                "Tested",
                Choices.rounded(planes.stream().mapToDouble(Tracing::tested).average().orElse(0)))
            .fact("Unit", unit);
    if (found.curves().rows() == 0) {
      return outputs.note(
          minLength > 0 ? "No curve is as long as min_length." : "No curve rose above the noise.");
    }
    String chosenFind = shown.feature() != options().find() ? key(shown.feature()) : "";
    return Choices.announce(outputs, input, chosenFind, channel, found.channel());
  }

  private CurvesOptions options() {
    return new CurvesOptions(
        choice("find", find, Feature.class),
        minLength,
        channel,
        new Rules(detail, !noRaptored, !noSuppression, seed));
  }
}
