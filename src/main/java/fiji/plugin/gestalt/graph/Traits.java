package fiji.plugin.gestalt.graph;

import fiji.plugin.gestalt.geometry.Ellipsoid;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.measure.FrameObjects;
import fiji.plugin.gestalt.measure.Measurer;
import fiji.plugin.gestalt.measure.Positions;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.stats.Quantile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Turns the object table of a frame into nodes and the magnitudes that they are compared by. */
public final class Traits {

  /** Brightness counts from the level that this share of the pixels lies below. */
  private static final double DARKEST = 0.01;

  /** About so many rows are read to find that level. */
  private static final int SAMPLED_ROWS = 32;

  /** No magnitude is less than this share of the largest, so that every ratio is finite. */
  private static final double LEAST_SHARE = 1e-6;

  private final Frame frame;
  private final Table table;

  public Traits(FrameObjects.Measured objects) {
    frame = objects.frame();
    table = objects.table();
  }

  public Nodes nodes(List<Trait> traits) {
    Grid grid = frame.grid();
    double[][] centres =
        Positions.AXES.subList(0, grid.dimensions()).stream()
            .map(table::numbers)
            .toArray(double[][]::new);
    double[] radii =
        Arrays.stream(table.numbers(Positions.sizeName(grid)))
            .map(size -> Ellipsoid.radius(grid.dimensions(), Math.max(size, grid.pixelMeasure())))
            .toArray();
    double field = frame.selection().size() * grid.pixelMeasure();
    Nodes nodes = new Nodes(centres, radii, traits, field);
    // A stack is usually taken with room above and below the specimen.
    double filled = grid.depth() == 1 ? 1 : nodes.span(2) / (grid.depth() * grid.pixelDepth());
    return new Nodes(centres, radii, traits, field * Math.min(1, filled));
  }

  /** Those that a word of the key {@code by} stands for. */
  public List<Trait> named(String word) {
    return switch (word.toLowerCase(Locale.ROOT)) {
      case "size" -> List.of(trait("Size", table.numbers(Positions.sizeName(frame.grid()))));
      case "shape" -> List.of(trait("Shape", table.numbers("AR")));
      case "brightness" ->
          IntStream.range(0, frame.channels().size()).mapToObj(this::brightness).toList();
      default -> List.of(column(word));
    };
  }

  /** What else tells an object from its neighbours from one frame to the next. */
  public List<Trait> marks() {
    List<Trait> marks = new ArrayList<>(named("shape"));
    for (int channel = 0; channel < frame.channels().size(); channel++) {
      double[] spread = table.numbers("StdDev" + Measurer.suffix(channel, frame));
      double[] brightness = brightness(channel).values();
      double[] texture = new double[spread.length];
      Arrays.setAll(texture, row -> Math.exp(spread[row] / (spread[row] + brightness[row])));
      marks.add(trait("Texture", texture));
    }
    if (frame.grid().dimensions() == 2) {
      for (double axis : new double[] {0, 45}) {
        double[] stretch = new double[table.rows()];
        double[] angles = table.numbers("Angle");
        double[] ratios = table.numbers("AR");
        Arrays.setAll(
            stretch,
            row -> Math.pow(ratios[row], Math.cos(2 * Math.toRadians(angles[row] - axis))));
        marks.add(trait("Stretch", stretch));
      }
    }
    return marks;
  }

  private Trait brightness(int channel) {
    String suffix = Measurer.suffix(channel, frame);
    double[] means = table.numbers("Mean" + suffix);
    // A label image that stands in for the picture has ids where the brightness would be.
    boolean isLabels = Arrays.equals(means, table.numbers("Id"));
    double dark = isLabels ? 0 : darkLevel(frame.channels().get(channel).values(), means);
    return trait(
        "Brightness" + suffix,
        Arrays.stream(means).map(mean -> isLabels ? 1 : mean - dark).toArray());
  }

  /** Takes a camera's offset out of the ratios, unless the objects are themselves the darkest. */
  private static double darkLevel(Pixels pixels, double[] means) {
    Grid grid = pixels.grid();
    int rows = Math.min(SAMPLED_ROWS, grid.rows());
    float[] sample = new float[rows * grid.width()];
    float[] row = new float[grid.width()];
    Pixels.RowReader reader = pixels.reader();
    int count = 0;
    for (int i = 0; i < rows; i++) {
      reader.read((int) ((i + 0.5) * grid.rows() / rows), row);
      for (float value : row) {
        sample[count] = value;
        count += Float.isFinite(value) ? 1 : 0;
      }
    }
    if (count == 0) {
      return 0;
    }
    double dark = Quantile.of(sample, count, DARKEST);
    double usual = Quantile.of(sample, count, 0.5);
    double mean = Arrays.stream(means).filter(Double::isFinite).average().orElse(usual);
    return mean >= usual ? dark : Math.min(0, dark);
  }

  private Trait column(String word) {
    String name =
        table.columns().keySet().stream()
            .filter(word::equalsIgnoreCase)
            .findFirst()
            .orElseThrow(
                () ->
                    new InputException(
                        "by takes size, brightness, shape, none, or columns of the object table, and"
                            + " there is no column \""
                            + word
                            + "\"."));
    if (Arrays.stream(table.numbers(name)).anyMatch(value -> value < 0)) {
      throw new InputException(name + " has values below 0, which cannot be compared by division.");
    }
    return trait(name, table.numbers(name));
  }

  private static Trait trait(String name, double[] values) {
    double most = Arrays.stream(values).filter(v -> v > 0 && Double.isFinite(v)).max().orElse(1);
    double least = LEAST_SHARE * most;
    return new Trait(
        name, Arrays.stream(values).map(v -> v > least ? Math.min(v, most) : least).toArray());
  }
}
