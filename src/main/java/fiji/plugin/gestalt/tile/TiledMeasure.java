package fiji.plugin.gestalt.tile;

import fiji.plugin.gestalt.image.LabelReader;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Memory;
import fiji.plugin.gestalt.imagej.Inputs;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.measure.Shapes;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.MeasureOp;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Measure, tile by tile. A first pass finds the box around each label, wherever its pieces lie. The
 * second measures the labels that start in a core, in a window that holds them all.
 */
public final class TiledMeasure {
  /** Above what the labels and one channel of a whole frame take. */
  private static final double BYTES_PER_PIXEL = 16;

  /** The longest side of a window. */
  private static final double SIDE = 4096;

  /** A label that is longer than this share of a window gets a window of its own. */
  private static final int SHARE = 8;

  private TiledMeasure() {}

  /** One frame of an image, and its labels. */
  private record Pair(Slide image, int frame, Planes labels) implements Serializable {
    Labels labelsIn(Box box) {
      return LabelReader.volume(Inputs.stored(labels.read(image.firstPlane(frame), box)).frames());
    }
  }

  private record Extents(int[] ids, List<Box> boxes) implements Serializable {}

  private record ExtentsTile(Pair pair, Box core) implements TaskRunner.Task<Extents> {
    @Override
    public Extents run() {
      Shapes shapes = Shapes.of(pair.labelsIn(core));
      return new Extents(
          shapes.ids(),
          IntStream.range(0, shapes.count())
              .mapToObj(shape -> Box.around(shapes, shape, core))
              .toList());
    }
  }

  private record MeasureTile(Pair pair, Box window, int[] ids) implements TaskRunner.Task<Table> {
    @Override
    public Table run() {
      Hyperstack pixels = pair.image().read(pair.frame(), window);
      Labels all = pair.labelsIn(window).on(pixels.layout().grid());
      int[] wanted = new int[all.count() + 1];
      Arrays.stream(ids).forEach(id -> wanted[id] = id);
      Table table = MeasureOp.measure(pixels, frame -> Shapes.of(all.mapped(wanted)));
      return PartTables.placed(table, pair.image().layout(), pair.frame(), window.x(), window.y());
    }
  }

  /** For the labels that a function gives for the planes of the image. */
  public static TiledWork work(UnaryOperator<Planes> labels) {
    return new TiledWork(
        BYTES_PER_PIXEL, "", (slide, context) -> run(slide, labels.apply(slide.planes()), context));
  }

  private static Outputs run(Slide given, Planes labels, JobContext context) {
    boolean onePlane = labels.corner().getStackSize() == 1 && given.layout().depth() > 1;
    Slide image = onePlane ? new Slide(given.planes(), Inputs.Axis.PLANES) : given;
    LabelReader.requireFit(
        image.unread().frames(), new Slide(labels, Inputs.Axis.PLANES).unreadLabels().frames());
    Outputs outputs = new Outputs();
    context
        .drafts()
        .write(
            Product.OBJECTS,
            stream -> {
              GrowingTable table = new GrowingTable(stream);
              int frames = image.layout().frames();
              for (int frame = 0; frame < frames; frame++) {
                measure(new Pair(image, frame, labels), context.part(frame, frames), table);
              }
              outputs.fact("Count", Integer.toString(table.rows()));
            });
    return outputs
        .saved(context.drafts().publish())
        .note("Worked in tiles, and saved the table as it came.");
  }

  private static void measure(Pair pair, JobContext context, GrowingTable table)
      throws IOException {
    Slide image = pair.image();
    Box bounds = image.bounds();
    int[] sides =
        Tiling.sides(image, TiledWork.mostPixels(image, BYTES_PER_PIXEL, context.runner()), SIDE);
    IntUnaryOperator longest =
        axis -> sides[axis] < bounds.size(axis) ? sides[axis] / SHARE : sides[axis];
    Tiling tiling =
        Tiling.of(
            bounds,
            axis -> sides[axis] - (sides[axis] < bounds.size(axis) ? sides[axis] / SHARE : 0));
    Map<Integer, Box> boxes = extents(pair, tiling, context.part(0, 2));
    // Under each core, first the labels that share a window, and then each of the others.
    Map<Integer, Map<Integer, List<Integer>>> groups = new TreeMap<>();
    boxes.forEach(
        (id, box) -> {
          boolean shares =
              IntStream.range(0, 3).allMatch(axis -> box.size(axis) <= longest.applyAsInt(axis));
          if (!shares) {
            Memory.require(
                box.pixels() * (BYTES_PER_PIXEL + image.storedBytes()),
                "Label " + id + " spans " + box.describe() + ", and even in tiles it",
                context.runner().memory());
          }
          int core = tiling.indexOf(box);
          groups
              .computeIfAbsent(core / tiling.perBand(), band -> new TreeMap<>())
              .computeIfAbsent(shares ? -1 - core : id, key -> new ArrayList<>())
              .add(id);
        });
    List<List<TaskRunner.Task<Table>>> bands = new ArrayList<>();
    groups
        .values()
        .forEach(
            band -> bands.add(band.values().stream().map(ids -> tile(pair, ids, boxes)).toList()));
    if (bands.isEmpty()) {
      // A table with no rows still has its columns.
      bands.add(List.of(tile(pair, List.of(), boxes)));
    }
    context.part(1, 2).inBands(bands, band -> table.add(byId(Table.stacked(band))));
  }

  private static Map<Integer, Box> extents(Pair pair, Tiling tiling, JobContext context)
      throws IOException {
    Map<Integer, Box> boxes = new HashMap<>();
    context.inBands(
        tiling.cores().stream()
            .map(core -> List.<TaskRunner.Task<Extents>>of(new ExtentsTile(pair, core)))
            .toList(),
        found -> {
          for (int i = 0; i < found.get(0).ids().length; i++) {
            boxes.merge(found.get(0).ids()[i], found.get(0).boxes().get(i), Box::union);
          }
        });
    return boxes;
  }

  /** A pixel of margin keeps the window's border from being taken for the image's. */
  private static TaskRunner.Task<Table> tile(
      Pair pair, List<Integer> ids, Map<Integer, Box> boxes) {
    Box around = ids.stream().map(boxes::get).reduce(Box::union).orElse(new Box(0, 0, 0, 1, 1, 1));
    return new MeasureTile(
        pair,
        around.grown(axis -> 1, pair.image().bounds()),
        ids.stream().mapToInt(id -> id).toArray());
  }

  private static Table byId(Table table) {
    double[] ids = table.numbers("Id");
    return PartTables.picked(
        table,
        IntStream.range(0, ids.length)
            .boxed()
            .sorted(Comparator.comparingDouble(row -> ids[row]))
            .mapToInt(row -> row)
            .toArray());
  }
}
