package fiji.plugin.gestalt.explorer;

import fiji.plugin.gestalt.image.Channel;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.LabelReader;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.measure.Shapes;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.ops.ClassifyOp;
import fiji.plugin.gestalt.ops.ClassifyOptions;
import fiji.plugin.gestalt.ops.ClassifyResult;
import fiji.plugin.gestalt.ops.Example;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.Layer;
import fiji.plugin.gestalt.ops.MeasureOp;
import fiji.plugin.gestalt.ops.ObjectSource;
import fiji.plugin.gestalt.segment.Filters;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * The objects that a plan gives for some frames, measured and named.
 *
 * @param frames the labels of each, with ids that run on
 * @param classes nothing unless a mark lies on an object
 * @param missed the edits that found nothing to change
 */
public record Replay(
    Layout layout,
    List<Labels> frames,
    Table table,
    Filters filters,
    Optional<ClassifyResult> classes,
    int missed) {
  /** For all frames. */
  public static Replay of(Hyperstack image, Plan plan) {
    Layout layout = image.layout();
    Replay replay = of(image, frame -> new Cutter(image, frame, plan.options()).cut(plan), plan);
    int outside =
        (int) plan.edits().stream().filter(edit -> edit.spots().get(0).frame(layout) < 0).count();
    return new Replay(
        layout,
        replay.frames,
        replay.table,
        replay.filters,
        replay.classes,
        replay.missed + outside);
  }

  /** For an image whose frames are those of some cuts, perhaps of a longer movie. */
  static Replay of(Hyperstack image, IntFunction<Cut> cuts, Plan plan) {
    Layout layout = image.layout();
    List<Labels> frames = new ArrayList<>();
    List<Table> reasons = new ArrayList<>();
    List<Filters> filters = new ArrayList<>();
    Map<Integer, Example> examples = new LinkedHashMap<>();
    int before = 0;
    int missed = 0;
    for (int frame = 0; frame < layout.frames(); frame++) {
      Cut cut = cuts.apply(frame);
      frames.add(cut.labels(before));
      filters.add(cut.candidates().filters());
      reasons.add(cut.reasons(before));
      if (image.channels() > 1) {
        reasons.get(frame).add("Ch", row -> cut.candidates().filters().channel());
      }
      missed += cut.missed() + addExamples(plan, cut, layout, frame, before, examples);
      before += cut.count();
    }
    InputException.requireRange("The number of objects", before, 0, LabelReader.FLOAT_LIMIT);
    Optional<ClassifyResult> classes =
        examples.isEmpty()
            ? Optional.empty()
            : Optional.of(
                ClassifyOp.classify(
                    image,
                    ClassifyOptions.DEFAULTS
                        .withObjects(ObjectSource.of(asImage(layout, frames)))
                        .withExamples(List.copyOf(examples.values()))));
    Table table =
        classes
            .map(ClassifyResult::objects)
            .orElseGet(() -> MeasureOp.measure(image, frame -> Shapes.of(frames.get(frame))));
    return new Replay(
        layout,
        frames,
        table.addAll(Table.stacked(reasons)),
        Filters.pooled(filters),
        classes,
        missed);
  }

  public Layer labels() {
    return Layer.ofLabels(layout, frames);
  }

  /** The last mark on an object counts. Returns how many lie on none. */
  private static int addExamples(
      Plan plan, Cut cut, Layout layout, int frame, int before, Map<Integer, Example> examples) {
    int missed = 0;
    for (Edit mark : plan.marks()) {
      for (Spot spot : mark.spots()) {
        int id = cut.ids()[cut.leafAt(spot)];
        if (id > 0) {
          int plane = Spot.inFrame(layout, frame, spot.x(), spot.row(cut.layout())).plane();
          examples.put(
              before + id,
              new Example(
                  spot.x() + "," + spot.y(),
                  mark.className(),
                  new int[] {spot.x()},
                  new int[] {spot.y()},
                  plane % layout.slices(),
                  plane / layout.slices()));
        }
        missed += id == 0 && spot.frame(cut.layout()) == cut.frame() ? 1 : 0;
      }
    }
    return missed;
  }

  private static Hyperstack asImage(Layout layout, List<Labels> frames) {
    return Hyperstack.of(
        layout,
        1,
        (channel, slice, time, grid) -> {
          Pixels all = frames.get(layout.frameAt(slice, time)).toPixels();
          return new Channel(grid.depth() < layout.depth() ? all.plane(slice) : all, true, null);
        });
  }
}
