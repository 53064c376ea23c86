package fiji.plugin.gestalt.tile;

import fiji.plugin.gestalt.measure.Shapes;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.SegmentOp;
import fiji.plugin.gestalt.ops.SegmentOptions;
import fiji.plugin.gestalt.ops.Segmentation;
import fiji.plugin.gestalt.segment.Find;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds and measures the objects that one core owns. */
record SegmentTile(
    Slide slide, int frame, Box core, Halo halo, SegmentOptions options, OverviewSample sample)
    implements TaskRunner.Task<Piece> {
  @Override
  public Piece run() {
    boolean canGrow = !Arrays.equals(halo.first(), halo.most());
    return look(halo.first(), canGrow).orElseGet(() -> look(halo.most(), false).orElseThrow());
  }

  /** Nothing if a wider halo is to be had, and is needed. */
  private Optional<Piece> look(int[] margin, boolean canGrow) {
    Box bounds = slide.bounds();
    Box window = halo.window(core, margin, bounds);
    Hyperstack pixels = slide.read(frame, window);
    Segmentation found = SegmentOp.segment(pixels, withEdges());
    Shapes shapes = Shapes.of(found.frames().get(0));
    List<Box> boxes =
        IntStream.range(0, shapes.count())
            .mapToObj(shape -> Box.around(shapes, shape, window))
            .toList();
    boolean cells = found.leadingFilters().find() == Find.CELLS;
    // Ids count from 1 in the order of the rows. Cells all touch, and depend on those near alone.
    double[] parents = found.table().numbers(cells ? "Id" : "Parent");
    Box[] clumps = boxes.toArray(Box[]::new);
    for (int shape = 0; shape < clumps.length; shape++) {
      clumps[(int) parents[shape] - 1] = clumps[(int) parents[shape] - 1].union(boxes.get(shape));
    }
    Predicate<Integer> uncertain =
        shape -> !halo.isCertain(clumps[(int) parents[shape] - 1], window, bounds);
    List<Integer> met =
        IntStream.range(0, shapes.count())
            .filter(shape -> core.meets(boxes.get(shape)))
            .boxed()
            .toList();
    if (canGrow && met.stream().anyMatch(uncertain)) {
      return Optional.empty();
    }
    Map<Integer, Found> own = new LinkedHashMap<>();
    Map<Double, Long> heads = new HashMap<>();
    double[] edges = found.table().numbers("Edge");
    for (int shape = 0; shape < shapes.count(); shape++) {
      Found object = Found.of(shapes, shape, window, bounds);
      heads.merge(parents[shape], object.anchor(), Math::min);
      boolean excluded = options.excludeEdges() && edges[shape] > 0;
      if (object.isOwnedBy(core, bounds) && halo.holds(boxes.get(shape)) && !excluded) {
        own.put(shape, object);
      }
    }
    own.replaceAll(
        (shape, object) ->
            object.inClump(
                cells ? Found.ALL : heads.getOrDefault(parents[shape], object.anchor())));
    Table rows =
        PartTables.picked(found.table(), own.keySet().stream().mapToInt(shape -> shape).toArray());
    return Optional.of(
        new Piece(
            core,
            List.copyOf(own.values()),
            PartTables.placed(rows, slide.layout(), frame, window.x(), window.y()),
            sample.sample(pixels, frame, window, core),
            (int) own.keySet().stream().filter(uncertain).count(),
            met.stream().anyMatch(shape -> !halo.holds(boxes.get(shape)))));
  }

  /** An object that the window cuts must be seen, so that the halo can grow. */
  private SegmentOptions withEdges() {
    return new SegmentOptions(
            options.find(),
            options.detail(),
            options.minSize(),
            options.maxSize(),
            false,
            options.channel())
        .withFilters(options.filters());
  }
}
