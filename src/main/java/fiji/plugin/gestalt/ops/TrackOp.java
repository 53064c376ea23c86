package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.graph.Nodes;
import fiji.plugin.gestalt.graph.Trait;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.track.Sightings;
import fiji.plugin.gestalt.track.Tracks;
import java.util.ArrayList;
import java.util.List;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.Img;
import net.imglib2.type.numeric.RealType;
import net.imglib2.type.numeric.integer.IntType;

/** Objects through time. */
public final class TrackOp {
  private TrackOp() {}

  /**
   * Tracks the objects of a label image whose last axis is time.
   *
   * @param image a movie of planes or of volumes
   * @param labels an image of the same size, with 0 for no object
   * @return the track of each pixel's object, 0 for none
   * @implNote op names="gestalt.track"
   */
  public static <T extends RealType<T>, L extends RealType<L>> Img<IntType> track(
      RandomAccessibleInterval<T> image, RandomAccessibleInterval<L> labels) {
    String axes = image.numDimensions() > 3 ? "XYZT" : "XYT";
    TrackOptions options =
        TrackOptions.DEFAULTS.withObjects(ObjectSource.of(Hyperstack.of(labels, axes)));
    return track(Hyperstack.of(image, axes), options).labels().toLabels();
  }

  /** Reads one frame at a time, and keeps only its table. */
  public static TrackResult track(Hyperstack image, TrackOptions options) {
    Layout layout = image.layout();
    if (layout.planar() && layout.slices() > 1) {
      throw new InputException(
          "Track needs volumes or a movie, not axis=planes. Use axis=time for a plain stack.");
    }
    FrameObjects objects = new FrameObjects(image, options.objects());
    List<Relabeller> passed = objects.passed();
    List<Table> tables = new ArrayList<>();
    List<Nodes> movie = new ArrayList<>();
    for (int index = 0; index < layout.frames(); index++) {
      FrameObjects.Measured measured = objects.next();
      Traits traits = new Traits(measured);
      List<Trait> compared = new ArrayList<>(traits.named("size"));
      compared.addAll(traits.named("brightness"));
      compared.addAll(traits.marks());
      movie.add(traits.nodes(compared));
      tables.add(layout.withPositions(index, measured.table()));
    }
    Table measured = Table.stacked(tables);
    double[] edges = measured.numbers("Edge");
    Sightings seen = new Sightings(movie, image.channels(), row -> edges[row] > 0);
    Tracks tracks = Tracks.of(seen, options.gap(), options.maxStep(), options.divisions());
    Layer.requireIds(tracks.count());
    Table table =
        new Table(seen.count())
            .add("Id", row -> measured.numbers("Id")[row])
            .add("Track", tracks::trackOf)
            .add("Novelty", tracks::novelty)
            .addAll(measured);
    TrackTables output = new TrackTables(layout, tracks);
    return new TrackResult(
        new Layer(
            layout,
            List.of("labels"),
            tracks.count(),
            (level, frame) ->
                passed.get(frame).with(row -> tracks.trackOf(seen.first(frame) + row)).toPixels()),
        table,
        output.tracks(),
        new Layer(
            new Layout(layout.width(), layout.height(), layout.slices(), 1, false, layout.scale()),
            List.of("predicted"),
            tracks.count(),
            (level, frame) -> predicted(layout, passed, tracks).toPixels()),
        output.predicted(),
        output::trails,
        output.divisions(),
        tracks.usualStep(),
        objects.chosen());
  }

  private static Labels predicted(Layout layout, List<Relabeller> passed, Tracks tracks) {
    Sightings seen = tracks.lineage().sightings();
    Grid grid = layout.grid();
    int first = seen.first(seen.frames() - 1);
    int[][] moves = new int[seen.count() - first][3];
    for (int row = 0; row < moves.length; row++) {
      double[] next = tracks.predicted(first + row);
      for (int axis = 0; axis < seen.dimensions(); axis++) {
        double now = Stroke.inPixels(layout, axis, seen.parameter(axis, first + row));
        moves[row][axis] = (int) Math.round(Stroke.inPixels(layout, axis, next[axis]) - now);
      }
    }
    int[] pixels = new int[grid.size()];
    passed
        .get(seen.frames() - 1)
        .with(row -> row + 1)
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
}
