package fiji.plugin.gestalt.command;

import fiji.plugin.gestalt.command.adapter.LabelInput;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Drawing;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.ops.GraphsOp;
import fiji.plugin.gestalt.ops.GraphsOptions;
import fiji.plugin.gestalt.ops.GraphsResult;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.ObjectSource;
import fiji.plugin.gestalt.segment.Filters;
import fiji.plugin.gestalt.segment.Find;
import ij.ImagePlus;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Groups objects. */
@Plugin(
    type = Command.class,
    name = "gestalt.graphs",
    label = "Gestalt Graphs",
    description = "Finds groups of near and alike objects, groups of groups, gradients and kinds.",
    headless = true)
public final class GraphsCommand extends ObjectsCommand {

  private static final Pattern WORD = Pattern.compile("[^,\\s]+");

  @Parameter(
      label = "Compare by",
      description =
          "The traits that count: size, brightness, shape, or columns of the object table such as"
              + " Mean_C2. none compares places alone.",
      required = false,
      persist = false)
  private String by = String.join(",", GraphsOptions.DEFAULTS.by());

  @Parameter(
      label = "Children (title or file)",
      description = "A second label image, whose objects are counted in these, as foci in nuclei.",
      required = false,
      persist = false)
  private LabelInput children = LabelInput.NONE;

  @Parameter(
      label = "Or child channel (0 = none)",
      description = "A channel whose bright objects are counted in these.",
      required = false,
      persist = false)
  private int childChannel;

  @Parameter(
      label = "Save GraphML",
      description = "Also save nodes and links as ID.graphml, for Cytoscape, Gephi or NetworkX.",
      choices = {"yes", "no"},
      required = false,
      persist = false)
  private String graphml = "yes";

  private enum Answer {
    YES,
    NO
  }

  @Override
  public List<Product> products() {
    List<Product> products =
        new ArrayList<>(
            List.of(
                Product.LEVELS, Product.OBJECTS, Product.NODES, Product.LINKS, Product.OVERLAY));
    if (choice("graphml", graphml, Answer.class) == Answer.YES) {
      products.add(Product.GRAPHML);
    }
    if (childChannel > 0 || !children.isEmpty()) {
      products.addAll(List.of(Product.CHILDREN, Product.CHILD_LABELS));
    }
    return products;
  }

  @Override
  public void validate() {
    super.validate();
    InputException.requireRange("child_channel", childChannel, 0, Double.POSITIVE_INFINITY);
    if (childChannel > 0 && !children.isEmpty()) {
      throw new InputException("Give children or child_channel, not both.");
    }
    options(ObjectSource.DEFAULTS, null);
  }

  @Override
  protected Outputs compute(Hyperstack input, ImagePlus source, String id) {
    GraphsResult found = GraphsOp.graphs(input, options(parents(input, id), children(id)));
    int shown = found.chosen().map(Filters::channel).orElse(0);
    Outputs outputs =
        new Outputs()
            .layer(Product.LEVELS, found.levels())
            .table(Product.OBJECTS, found.objects())
            .table(Product.NODES, found.nodes())
            .table(Product.LINKS, found.links())
            .drawn(new Drawing(input.layout(), found.strokes(), 0, shown))
            .fact("Count", Integer.toString(found.graphs()))
            .fact(
                "Levels",
                Integer.toString(found.graphs() == 0 ? 0 : found.levels().levels().size()))
            .fact("Kinds", Integer.toString(found.kinds()));
    if (products().contains(Product.GRAPHML)) {
      outputs.withGraphMl();
    }
    found
        .children()
        .ifPresent(
            own ->
                outputs
                    .layer(Product.CHILD_LABELS, own.labels())
                    .table(Product.CHILDREN, own.table())
                    .fact("Children", Integer.toString(own.table().rows())));
    found.children().ifPresent(own -> outputs.note(counted(own.table())));
    if (found.graphs() == 0 && found.objects().rows() > 0) {
      outputs.note("No objects are grouped more than by chance.");
    }
    return explain(outputs, found.objects().rows(), found.chosen(), input);
  }

  /** In a channel with no foci, what stands out most is the faint glow of the parents. */
  private static String counted(Table children) {
    double[] parents = children.numbers("Parent");
    double[] inside = children.numbers("Inside");
    long glows =
        IntStream.range(0, parents.length)
            .filter(row -> parents[row] == 0 && inside[row] > 0)
            .count();
    return "Children: "
        + (parents.length - glows)
        + "."
        + (glows > 0 ? " Not counted: " + glows + " that fill their parents." : "");
  }

  /** Left to choose, Segment might take the children's channel for the parents. */
  private ObjectSource parents(Hyperstack input, String id) {
    ObjectSource parents = objects(id);
    if (childChannel > input.channels()) {
      throw new InputException(
          "child_channel="
              + childChannel
              + ", but the image's last channel is "
              + input.channels()
              + ".");
    } else if (childChannel == 0 || parents.labels() != null || parents.channel() > 0) {
      return parents;
    } else if (input.channels() != 2) {
      throw new InputException(
          "With child_channel, name the parents' channel too, or give labels.");
    }
    return ObjectSource.found(parents.find(), 3 - childChannel);
  }

  private @Nullable ObjectSource children(String id) {
    if (childChannel > 0) {
      return ObjectSource.found(Find.BRIGHT, childChannel);
    }
    return children.isEmpty() ? null : ObjectSource.of(LabelImages.named(children, id));
  }

  private GraphsOptions options(ObjectSource parents, @Nullable ObjectSource counted) {
    List<String> words = WORD.matcher(by).results().map(MatchResult::group).toList();
    return new GraphsOptions(
        parents, by.strip().equalsIgnoreCase("none") ? List.of() : words, counted);
  }
}
