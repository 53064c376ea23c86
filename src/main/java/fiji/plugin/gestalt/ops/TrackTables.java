package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.Scale;
import fiji.plugin.gestalt.measure.Positions;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.track.Lineage;
import fiji.plugin.gestalt.track.Sightings;
import fiji.plugin.gestalt.track.Tracks;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tracks as tables and trails. */
final class TrackTables {
  /** The sightings in a trail. More shows more of the past, and tangles the picture. */
  private static final int TRAIL = 12;

  private final Layout layout;
  private final Tracks tracks;
  private final Lineage lineage;
  private final Sightings seen;

  TrackTables(Layout layout, Tracks tracks) {
    this.layout = layout;
    this.tracks = tracks;
    lineage = tracks.lineage();
    seen = lineage.sightings();
  }

  int divisions() {
    return (int) IntStream.rangeClosed(1, tracks.count()).filter(t -> tracks.parent(t) > 0).count()
        / 2;
  }

  Table tracks() {
    Scale scale = layout.scale();
    double interval = scale.frameInterval() > 0 ? scale.frameInterval() : 1;
    IntToDoubleFunction first = row -> seen.frameOf(tracks.first(row + 1)) + 1;
    IntToDoubleFunction last = row -> seen.frameOf(tracks.last(row + 1)) + 1;
    IntToDoubleFunction duration =
        row -> (last.applyAsDouble(row) - first.applyAsDouble(row)) * interval;
    Table table =
        new Table(tracks.count())
            .add("Track", row -> row + 1)
            .add("First", first)
            .add("Last", last)
            .add("Parent", row -> tracks.parent(row + 1))
            .add("Objects", row -> tracks.sightings(row + 1).length)
            .add("Duration", duration);
    for (boolean own : new boolean[] {false, true}) {
      String prefix = own ? "Own" : "";
      table.add(prefix + "Speed", row -> path(row + 1, own) / duration.applyAsDouble(row));
      table.add(
          prefix + "Displacement",
          row -> distance(tracks.first(row + 1), tracks.last(row + 1), own));
    }
    return table
        .add(
            "Truncated",
            row ->
                first.applyAsDouble(row) == 1 || last.applyAsDouble(row) == seen.frames() ? 1 : 0)
        .addText("Unit", row -> scale.unit())
        .addText("TimeUnit", row -> scale.frameInterval() > 0 ? scale.timeUnit() : "frame");
  }

  /** A row for each object of the last frame. */
  Table predicted() {
    int first = seen.first(seen.frames() - 1);
    double[][] next =
        IntStream.range(first, seen.count()).mapToObj(tracks::predicted).toArray(double[][]::new);
    Table table =
        new Table(next.length)
            .add("Track", row -> tracks.trackOf(first + row))
            .add("Frame", row -> seen.frames() + 1);
    IntStream.range(0, seen.dimensions())
        .forEach(axis -> table.add(Traits.AXES.get(axis), row -> next[row][axis]));
    return table
        .add(Positions.sizeName(layout.grid()), row -> Math.exp(next[row][seen.dimensions()]))
        .addText("Unit", row -> layout.scale().unit());
  }

  /** A daughter's trail runs on into her mother's. */
  Stream<Stroke> trails(int frame) {
    return IntStream.range(seen.first(frame), seen.first(frame + 1))
        .mapToObj(
            sighting -> {
              int[] past =
                  IntStream.iterate(
                          sighting,
                          s -> s != Lineage.NONE,
                          s -> Math.max(lineage.previous(s), lineage.mother(s)))
                      .limit(TRAIL)
                      .toArray();
              double[][] centres = new double[2][];
              Arrays.setAll(
                  centres,
                  axis -> Arrays.stream(past).mapToDouble(s -> seen.parameter(axis, s)).toArray());
              int track = tracks.trackOf(sighting);
              return Stroke.through(
                  "Track-" + track,
                  track,
                  centres,
                  IntStream.range(0, past.length).toArray(),
                  layout);
            })
        .filter(trail -> trail.xs().length > 1);
  }

  private double path(int track, boolean own) {
    return Arrays.stream(tracks.sightings(track))
        .skip(1)
        .mapToDouble(s -> distance(lineage.previous(s), s, own))
        .sum();
  }

  private double distance(int from, int to, boolean withoutDrift) {
    double squares = 0;
    for (int axis = 0; axis < seen.dimensions(); axis++) {
      double step =
          withoutDrift
              ? lineage.steady(axis, to) - lineage.steady(axis, from)
              : seen.parameter(axis, to) - seen.parameter(axis, from);
      squares += step * step;
    }
    return Math.sqrt(squares);
  }
}
