package fiji.plugin.gestalt.command;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.imagej.Inputs;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.imagej.file.ClassFiles;
import fiji.plugin.gestalt.imagej.file.ImageFiles;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.Lettering;
import fiji.plugin.gestalt.ops.PatternsOp;
import fiji.plugin.gestalt.ops.PatternsOptions;
import fiji.plugin.gestalt.ops.PatternsResult;
import fiji.plugin.gestalt.ops.Route;
import fiji.plugin.gestalt.ops.Subject;
import fiji.plugin.gestalt.pattern.Chance;
import fiji.plugin.gestalt.pattern.Expression;
import ij.ImagePlus;
import ij.WindowManager;
import ij.gui.Line;
import ij.gui.Roi;
import ij.process.FloatPolygon;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Says how things are arranged. */
@Plugin(
    type = Command.class,
    name = "gestalt.patterns",
    label = "Gestalt Patterns",
    description = "Tests how objects, a region or a profile are arranged, and finds stretches.",
    headless = true)
public final class PatternsCommand extends ObjectsCommand {
  @Parameter(
      label = "Patterns of",
      description =
          "objects, the pixels of a region, a line's profile, the objects on its path, or time."
              + " auto: objects; with a line its profile, or its path if labels or classes are given.",
      choices = {"auto", "objects", "region", "profile", "path", "time"},
      required = false,
      persist = false)
  private String of = "auto";

  @Parameter(
      label = "Line or area (else selection)",
      description = "A .roi file, or the points of a line in pixels as x1,y1,x2,y2.",
      required = false,
      persist = false)
  private String roi = "";

  @Parameter(
      label = "Plane (0 = the one shown)",
      description = "The plane to look at, counted through slices and then frames.",
      required = false,
      persist = false)
  private int plane;

  @Parameter(
      label = "Classes (file)",
      description = "A CSV with Id and Class, or a folder that holds Classify's ID.objects.csv.",
      required = false,
      persist = false)
  private String classes = "";

  @Parameter(
      label = "Measurement",
      description = "The objects' value: brightness, size, or a column of the object table.",
      required = false,
      persist = false)
  private String by = PatternsOptions.DEFAULTS.by();

  @Parameter(
      label = "Object in time (0 = none)",
      description = "The label to follow through time. 0 follows the mean of the selection.",
      required = false,
      persist = false)
  private int object;

  @Parameter(
      label = "Filter (0 = auto)",
      description = "Neighbouring values match if they differ by less than this.",
      required = false,
      persist = false)
  private double filter = Lettering.DEFAULTS.filter();

  @Parameter(
      label = "Letters",
      description = "The number of levels that values fall into: a is the lowest.",
      required = false,
      persist = false)
  private int letters = Lettering.DEFAULTS.levels();

  @Parameter(
      label = "Regular expression",
      description = "Finds stretches of letters, such as (ab){2,} for alternation.",
      required = false,
      persist = false)
  private String regex = "";

  @Parameter(
      label = "Or marked stretches",
      description =
          "Stretches to evolve an expression from: ranges of letters such as 3-8,20-25, or areas"
              + " around them in the manager, the overlay or a ROI file.",
      required = false,
      persist = false)
  private String marked = "";

  @Parameter(
      label = "Or compare",
      description = "The title or file of an image to compare with, or two objects' ids as 3,7.",
      required = false,
      persist = false)
  private String compare = "";

  @Parameter(
      label = "Random trials",
      description = "How often chance is tried. The least P is 1 / (trials + 1).",
      required = false,
      persist = false)
  private int trials = PatternsOptions.DEFAULTS.chance().trials();

  @Parameter(
      label = "Seed",
      description = "Another seed gives other trials and another search.",
      required = false,
      persist = false)
  private int seed = (int) PatternsOptions.DEFAULTS.chance().seed();

  private enum Of {
    AUTO,
    OBJECTS,
    REGION,
    PROFILE,
    PATH,
    TIME
  }

  @Override
  public List<Product> products() {
    List<Product> products =
        new ArrayList<>(List.of(Product.PATTERNS, Product.PATTERN_PLOT, Product.RUNS));
    if (!(regex + marked + compare).isEmpty()) {
      products.addAll(List.of(Product.MATCHES, Product.ROIS, Product.OVERLAY));
    }
    return products;
  }

  @Override
  public void validate() {
    super.validate();
    InputException.requireRange("plane", plane, 0, Double.POSITIVE_INFINITY);
    InputException.requireRange("object", object, 0, Double.POSITIVE_INFINITY);
    InputException.requireRange("seed", seed, 0, Double.POSITIVE_INFINITY);
    Of asked = choice("of", of, Of.class);
    if (!compare.isEmpty() && (asked != Of.AUTO || object > 0)) {
      throw new InputException("Give compare, or of and object, not both.");
    } else if (object > 0 && asked != Of.AUTO && asked != Of.TIME) {
      throw new InputException("object is for of=time.");
    }
    chance();
    Expression.requireValid(regex);
    lettering(List.of());
  }

  /** A line is no area, and {@code roi} may stand in for the selection. */
  @Override
  protected boolean usesSelection() {
    return false;
  }

  @Override
  protected Outputs compute(Hyperstack whole, ImagePlus source, String id) {
    Roi where = where(source);
    boolean onLine = where != null && where.isLine();
    Hyperstack input = where == null || onLine ? whole : Inputs.within(whole, where);
    Layout layout = input.layout();
    int shown =
        plane > 0 ? plane - 1 : (source.getT() - 1) * source.getNSlices() + source.getZ() - 1;
    int slice = shown % layout.slices();
    int time = shown / layout.slices();
    Subject subject = subject(onLine ? where : null);
    List<Roi> marks =
        RoiSets.isNamedBy(marked) ? RoiSets.named("marked", marked, source) : List.of();
    PatternsOptions options =
        new PatternsOptions(
            subject,
            objects(id),
            channel(),
            shown,
            by,
            classes.isEmpty()
                ? Map.of()
                : ClassFiles.read(
                    LabelImages.file(classes, Product.OBJECTS, id), layout, slice, time),
            lettering(marks),
            chance());
    PatternsResult found = PatternsOp.patterns(input, options);
    boolean tested = !found.reports().isEmpty() || found.sequence().isPresent();
    if (tested && !classes.isEmpty() && options.classes().isEmpty()) {
      throw new InputException(
          LabelImages.file(classes, Product.OBJECTS, id)
              + " has no row with a class for this plane.");
    }
    Outputs outputs = PatternOutputs.of(found, layout, layout.frameAt(slice, time), channel());
    boolean oneOfMany = layout.frames() > 1 && plane == 0 && !(subject instanceof Subject.Time);
    return oneOfMany ? outputs.note("Chose plane=" + (shown + 1) + ".") : outputs;
  }

  private @Nullable Roi where(ImagePlus source) {
    double[] points = PatternTexts.numbers(roi);
    if (roi.isEmpty() || points.length > 0) {
      return roi.isEmpty() ? source.getRoi() : PatternTexts.line(points);
    }
    List<Roi> rois = RoiSets.named("roi", roi, source);
    if (rois.size() > 1) {
      throw new InputException(
          "roi takes one line or area, and " + roi + " has " + rois.size() + ".");
    }
    return rois.get(0);
  }

  private Subject subject(@Nullable Roi line) {
    Of asked = choice("of", of, Of.class);
    if (asked == Of.AUTO && compare.isEmpty()) {
      Of onLine = hasLabels() || !classes.isEmpty() ? Of.PATH : Of.PROFILE;
      asked = object > 0 ? Of.TIME : line == null ? Of.OBJECTS : onLine;
    }
    boolean needsLine = asked == Of.PROFILE || asked == Of.PATH;
    if (line == null && needsLine) {
      throw new InputException(
          "of=" + key(asked) + " needs a line. Draw one, or give it with roi=.");
    } else if (line == null) {
      return offLine(asked);
    } else if (!needsLine) {
      throw new InputException(
          "The selection is a "
              + line.getTypeAsString().toLowerCase(Locale.ROOT)
              + ", which only of=profile and of=path can use.");
    }
    return asked == Of.PATH ? new Subject.Path(route(line)) : new Subject.Profile(route(line));
  }

  private Subject offLine(Of asked) {
    double[] ids = PatternTexts.numbers(compare);
    return switch (asked) {
      case TIME -> new Subject.Time(object);
      case REGION -> new Subject.Region();
      case OBJECTS -> new Subject.Objects();
      default ->
          ids.length == 2
              ? new Subject.LikeObject((int) ids[0], (int) ids[1])
              : new Subject.LikeImage(Inputs.of(other(), Inputs.Axis.PLANES));
    };
  }

  private ImagePlus other() {
    ImagePlus open = WindowManager.getImage(compare);
    return open != null ? open : ImageFiles.open(new File(compare).toPath());
  }

  private static Route route(Roi line) {
    FloatPolygon points =
        line instanceof Line straight ? straight.getFloatPoints() : line.getFloatPolygon();
    // ImageJ gives a line's points with whole numbers at the middles of pixels.
    return new Route(
        IntStream.range(0, points.npoints).mapToDouble(i -> points.xpoints[i] + 0.5).toArray(),
        IntStream.range(0, points.npoints).mapToDouble(i -> points.ypoints[i] + 0.5).toArray(),
        Math.max(1, line.getStrokeWidth()));
  }

  private Chance chance() {
    return new Chance(trials, seed);
  }

  private Lettering lettering(List<Roi> marks) {
    if (!marks.isEmpty() && marks.stream().noneMatch(Roi::isArea)) {
      throw new InputException("marked needs an area around each stretch, and there is none.");
    }
    return new Lettering(
        filter,
        letters,
        regex,
        RoiSets.isNamedBy(marked) ? List.of() : PatternTexts.stretches(marked),
        marks.stream()
            .filter(Roi::isArea)
            .<Lettering.Mark>map(area -> (x, y) -> area.contains((int) x, (int) y))
            .toList());
  }
}
