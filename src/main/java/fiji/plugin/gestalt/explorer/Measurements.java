package fiji.plugin.gestalt.explorer;

import fiji.plugin.gestalt.measure.Shapes;
import fiji.plugin.gestalt.measure.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The table of the frame that is shown. Object {@code id} has row {@code id - 1}.
 *
 * @param table may go on with the rows of other frames
 * @param spots one on each object
 * @param classOfLeaf from 1, or 0 for none
 * @param classCounts for each class in turn, and last for the unknown; empty without marks
 */
record Measurements(
    Table table,
    List<Spot> spots,
    int[] classOfLeaf,
    Map<String, Integer> classCounts,
    int missed) {
  /** From a replay that starts with the cut's frame. */
  static Measurements of(Replay replay, Cut cut) {
    Shapes shapes = Shapes.of(replay.frames().get(0));
    List<Spot> spots = new ArrayList<>();
    for (int shape = 0; shape < shapes.count(); shape++) {
      int run = (shapes.first()[shape] + shapes.first()[shape + 1]) / 2;
      spots.add(
          Spot.inFrame(
              cut.layout(),
              cut.frame(),
              (shapes.starts()[run] + shapes.ends()[run]) / 2,
              shapes.rows()[run]));
    }
    int[] classOfLeaf = new int[cut.ids().length];
    Map<String, Integer> counts = new LinkedHashMap<>();
    replay
        .classes()
        .ifPresent(
            found -> {
              found.classes().texts("Class").forEach(name -> counts.put(name, 0));
              found
                  .objects()
                  .texts("Class")
                  .subList(0, spots.size())
                  .forEach(name -> counts.merge(name, 1, Integer::sum));
              double[] numbers = found.objects().numbers("ClassId");
              Arrays.setAll(
                  classOfLeaf,
                  leaf ->
                      cut.ids()[leaf] == 0
                          ? 0
                          : (int) numbers[cut.ids()[leaf] - 1] % counts.size());
            });
    return new Measurements(replay.table(), spots, classOfLeaf, counts, replay.missed());
  }
}
