package fiji.plugin.gestalt.track;

import fiji.plugin.gestalt.graph.Nodes;
import fiji.plugin.gestalt.graph.Trait;
import fiji.plugin.gestalt.graph.Traits;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Scale;
import fiji.plugin.gestalt.image.Stroke;
import fiji.plugin.gestalt.measure.FrameObjects;
import fiji.plugin.gestalt.measure.Positions;
import fiji.plugin.gestalt.measure.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tracks of a movie as tables, labels and trails. */
public final class TrackTables {
  /** The sightings in a trail. More shows more of the past, and tangles the picture. */
  private static final int TRAIL = 12;

  private final Layout layout;
  private final Tracks tracks;
  private final Lineage lineage;
  private final Sightings seen;
  private final FrameObjects objects;

  /** The time of the first frame. */
  private final double start;

  private TrackTables(FrameObjects objects, Tracks tracks) {
    this.objects = objects;
    layout = objects.image().layout();
    start = (double) layout.corner().t();
    this.tracks = tracks;
    lineage = tracks.lineage();
    seen = lineage.sightings();
  }

  /**
   * Reads one frame at a time, and keeps only its table. The limits are those of {@link Tracks#of}.
   */
  public static TrackTables of(FrameObjects objects, int gap, double maxStep, boolean divisions) {
    List<Nodes> movie = new ArrayList<>();
    objects.forEach(
        measured -> {
          Traits traits = new Traits(measured);
          List<Trait> compared = new ArrayList<>(traits.named("size"));
          compared.addAll(traits.named("brightness"));
          compared.addAll(traits.marks());
          movie.add(traits.nodes(compared));
        });
    double[] edges =
        IntStream.range(0, movie.size())
            .mapToObj(frame -> objects.tables().of(frame).numbers("Edge"))
            .flatMapToDouble(Arrays::stream)
            .toArray();
    Sightings seen = new Sightings(movie, objects.image().channels(), row -> edges[row] > 0);
    return new TrackTables(objects, Tracks.of(seen, gap, maxStep, divisions));
  }

  public Tracks found() {
    return tracks;
  }

  /** The object table, with each object's track and novelty. */
  public Table objects() {
    Table measured = objects.tables().stacked();
    return new Table(seen.count())
        .add("Id", row -> measured.numbers("Id")[row])
        .add("Track", tracks::trackOf)
        .add("Novelty", tracks::novelty)
        .addAll(measured);
  }

  /** The last frame's objects, moved to where they are expected next. */
  public Labels predictedLabels() {

    Grid grid = layout.grid();
    int first = seen.first(seen.frames() - 1);
    int[][] moves = new int[seen.count() - first][3];
    for (int row = 0; row < moves.length; row++) {
      double[] next = tracks.predicted(first + row);
      for (int axis = 0; axis < seen.dimensions(); axis++) {
        double now = layout.inPixels(axis, seen.parameter(axis, first + row));
        moves[row][axis] = (int) Math.round(layout.inPixels(axis, next[axis]) - now);
      }
    }
    int[] pixels = new int[grid.size()];
    objects
        .labels(seen.frames() - 1)
        .byRow()
        .forEachRun(
            (row, start, end, label) -> {
              int[] move = moves[label - 1];
              int y = row % grid.height() + move[1];
              int z = row / grid.height() + move[2];
              boolean inside = y >= 0 && y < grid.height() && z >= 0 && z < grid.depth();
              for (int x = Math.max(0, start + move[0]);
                  inside && x < Math.min(grid.width(), end + move[0]);
                  x++) {
                pixels[(z * grid.height() + y) * grid.width() + x] =
                    tracks.trackOf(first + label - 1);
              }
            });
    return Labels.of(grid, pixels);
  }

  public int divisions() {
    return (int) IntStream.rangeClosed(1, tracks.count()).filter(t -> tracks.parent(t) > 0).count()
        / 2;
  }

  public Table tracks() {
    Scale scale = layout.scale();
    double interval = scale.frameInterval() > 0 ? scale.frameInterval() : 1;
    IntToDoubleFunction first = row -> start + seen.frameOf(tracks.first(row + 1)) + 1;
    IntToDoubleFunction last = row -> start + seen.frameOf(tracks.last(row + 1)) + 1;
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
                first.applyAsDouble(row) == start + 1
                        || last.applyAsDouble(row) == start + seen.frames()
                    ? 1
                    : 0)
        .addText("Unit", row -> scale.unit())
        .addText("TimeUnit", row -> scale.frameInterval() > 0 ? scale.timeUnit() : "frame");
  }

  /** A row for each object of the last frame. */
  public Table predicted() {
    int first = seen.first(seen.frames() - 1);
    double[][] next =
        IntStream.range(first, seen.count()).mapToObj(tracks::predicted).toArray(double[][]::new);
    Table table =
        new Table(next.length)
            .add("Track", row -> tracks.trackOf(first + row))
            .add("Frame", row -> start + seen.frames() + 1);
    IntStream.range(0, seen.dimensions())
        .forEach(axis -> table.add(Positions.AXES.get(axis), row -> next[row][axis]));
    return table
        .add(Positions.sizeName(layout.grid()), row -> Math.exp(next[row][seen.dimensions()]))
        .addText("Unit", row -> layout.scale().unit());
  }

  /** A daughter's trail runs on into her mother's. */
  public Stream<Stroke> trails(int frame) {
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
