package fiji.plugin.gestalt.command;

import fiji.plugin.gestalt.crx.Recurrence;
import fiji.plugin.gestalt.crx.Wiring;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Drawing;
import fiji.plugin.gestalt.imagej.Montage;
import fiji.plugin.gestalt.imagej.NeuronStack;
import fiji.plugin.gestalt.imagej.Outlines;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.ops.CrxFrames;
import fiji.plugin.gestalt.ops.CrxObjects;
import fiji.plugin.gestalt.ops.CrxOp;
import fiji.plugin.gestalt.ops.CrxOptions;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.ObjectSource;
import fiji.plugin.gestalt.segment.Find;
import ij.ImagePlus;
import java.util.List;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Finds what persists in a stream of images, and clusters the frames or objects that recur. */
@Plugin(
    type = Command.class,
    name = "gestalt.crx",
    label = "Gestalt CrX",
    description = "Finds what persists in a movie, and clusters the frames or objects that recur.",
    headless = true)
public final class CrxCommand extends ObjectsCommand {
  private enum Kind {
    AUTO,
    FRAMES,
    OBJECTS
  }

  @Parameter(
      label = "Inputs",
      description =
          "auto takes objects if there are labels or a single plane, and else the frames.",
      choices = {"auto", "frames", "objects"},
      required = false,
      persist = false)
  private String inputs = key(Kind.AUTO);

  @Parameter(
      label = "Memory (frames, 0 = auto)",
      description = "How long a structure must stay to persist fully. 0 takes 30% of the frames.",
      required = false,
      persist = false)
  private double memory = CrxOptions.DEFAULTS.memory();

  @Parameter(
      label = "No stacks",
      description = "Leave out the passed and the transient stack, which are large.",
      required = false,
      persist = false)
  private boolean noStacks;

  @Parameter(
      label = "View layer (0 = none)",
      description = "Show the neurons, quadtree and clusters of this layer through the frames.",
      required = false,
      persist = false)
  private int view = CrxOptions.DEFAULTS.view();

  @Parameter(
      label = "Lattice (0 = auto)",
      description = "The most chained neurons along a side.",
      required = false,
      persist = false)
  private int lattice = CrxOptions.DEFAULTS.lattice();

  @Parameter(
      label = "Layers",
      description = "The layers of each network.",
      required = false,
      persist = false)
  private int layers = Wiring.DEFAULTS.layers();

  @Parameter(
      label = "Networks",
      description =
          "The most first networks that clustering may recruit. It is not the number of clusters.",
      required = false,
      persist = false)
  private int networks = Wiring.DEFAULTS.networks();

  @Parameter(
      label = "No wiggle connection",
      description = "Outputs are not merged in a second network.",
      required = false,
      persist = false)
  private boolean noWiggle = !Wiring.DEFAULTS.wiggle();

  @Parameter(
      label = "No return",
      description = "Outputs that are seen three times do not return as input.",
      required = false,
      persist = false)
  private boolean noReturn = !Wiring.DEFAULTS.returns();

  @Parameter(
      label = "Seed",
      description = "Of the random neurons. The same seed gives the same result.",
      required = false,
      persist = false)
  private int seed = (int) Wiring.DEFAULTS.seed();

  @Override
  public List<Product> products() {
    return List.of(
        Product.PERSISTENT,
        Product.PASSED,
        Product.TRANSIENT,
        Product.CLUSTERS,
        Product.CLUSTER_LABELS,
        Product.MONTAGE,
        Product.NEURONS,
        Product.ROIS,
        Product.OVERLAY);
  }

  @Override
  public void validate() {
    super.validate();
    choice("inputs", inputs, Kind.class);
    options();
  }

  @Override
  protected Outputs compute(Hyperstack input, ImagePlus source, String id) {
    CrxOptions options = options().withSource(objects(id));
    Kind kind = choice("inputs", inputs, Kind.class);
    boolean single = input.layout().slices() * input.layout().times() == 1;
    boolean ofObjects =
        kind == Kind.AUTO ? single || options.source().labels() != null : kind == Kind.OBJECTS;
    return ofObjects ? ofObjects(input, options) : ofFrames(input, options);
  }

  private Outputs ofFrames(Hyperstack input, CrxOptions options) {
    CrxFrames found = CrxOp.frames(input, options);
    Outputs outputs =
        clustered(found.clusters(), found.recurrence())
            .layer(Product.PERSISTENT, found.persistent());
    if (!noStacks) {
      outputs.layer(Product.PASSED, found.passed()).layer(Product.TRANSIENT, found.remainder());
    }
    if (view > 0) {
      outputs.picture(Product.NEURONS, () -> NeuronStack.of(found.views()));
    }
    if (found.dark() && options.source().find() == Find.AUTO) {
      outputs.note("Looked for dark structures.");
    }
    return outputs
        .outlined(
            Outlines.lasting(
                found.passed().layout(), found.structures(), options.source().channel()))
        .fact("Structures", Integer.toString(found.structures().count()))
        .fact("Find", key(found.dark() ? Find.DARK : Find.BRIGHT))
        .fact("Memory", Choices.rounded(found.memory()));
  }

  private Outputs ofObjects(Hyperstack input, CrxOptions options) {
    if (view > 0 || memory > 0) {
      throw new InputException("view and memory are for frames, and the inputs here are objects.");
    }
    CrxObjects found = CrxOp.objects(input, options);
    Outputs outputs =
        clustered(found.clusters(), found.recurrence())
            .layer(Product.CLUSTER_LABELS, found.labels())
            .drawn(new Drawing(input.layout(), found.outlines(), 0, options.source().channel()));
    return explain(outputs, found.clusters().rows(), found.chosen(), input);
  }

  private static Outputs clustered(Table table, Recurrence found) {
    Outputs outputs =
        new Outputs()
            .table(Product.CLUSTERS, table)
            .fact("Count", Integer.toString(found.prototypes().size()))
            .fact("MatchFilter", Choices.rounded(found.filter()));
    return found.prototypes().isEmpty()
        ? outputs.note("Nothing recurs three times.")
        : outputs.picture(Product.MONTAGE, () -> Montage.of(found));
  }

  private CrxOptions options() {
    return new CrxOptions(
        ObjectSource.DEFAULTS,
        new Wiring(layers, networks, !noWiggle, !noReturn, seed),
        lattice,
        memory,
        view);
  }
}
