package fiji.plugin.gestalt.track;

import fiji.plugin.gestalt.image.Workers;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Goes through the frames, and links each open track to the sighting that it projects onto. */
final class Linker {
  /** The sightings around a projection that are compared with it. */
  static final int NEAREST = 8;

  /** An object that has changed more than this evidence allows may have divided, and must wait. */
  private static final double LEAST_LIKENESS = -2;

  private Linker() {}

  /** Tracks stay open for a gap of so many frames. */
  static void link(Projector projector, int gap) {
    Lineage tracks = projector.tracks();
    Sightings seen = tracks.sightings();
    Drift drift = new Drift(projector);
    for (int frame = 1; frame < seen.frames(); frame++) {
      int[] open =
          IntStream.range(seen.first(Math.max(0, frame - 1 - gap)), seen.first(frame))
              .filter(sighting -> tracks.next(sighting) == Lineage.NONE)
              .toArray();
      drift.guess(frame, open);
      drift.refine(frame, open, assign(projector, frame, open));
      int[] found = assign(projector, frame, open);
      drift.refine(frame, open, found);
      for (int i = 0; i < open.length; i++) {
        if (found[i] != Lineage.NONE) {
          tracks.link(open[i], found[i]);
        }
      }
    }
  }

  private static int[] assign(Projector projector, int frame, int[] open) {
    Sightings seen = projector.tracks().sightings();
    int first = seen.first(frame);
    int[][] options = new int[open.length][];
    double[][] values = new double[open.length][];
    Workers.forBands(
        open.length,
        256,
        (from, to) -> {
          for (int row = from; row < to; row++) {
            int sighting = open[row];
            int[] nearest = projector.nearest(sighting, frame, NEAREST);
            options[row] = Arrays.stream(nearest).map(other -> other - first).toArray();
            values[row] =
                Arrays.stream(nearest)
                    .mapToDouble(other -> value(projector, sighting, other))
                    .toArray();
          }
        });
    return Arrays.stream(Assignment.best(options, values, seen.countIn(frame)))
        .map(column -> column < 0 ? Lineage.NONE : column + first)
        .toArray();
  }

  private static double value(Projector projector, int from, int to) {
    double what = projector.isInReach(from, to) ? projector.what(from, to) : LEAST_LIKENESS;
    return what > LEAST_LIKENESS ? what + projector.where(from, to) : 0;
  }
}
