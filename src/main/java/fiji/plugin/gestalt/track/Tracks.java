package fiji.plugin.gestalt.track;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The tracks of a movie, numbered from 1 in the order in which they begin. */
public final class Tracks {
  /** Each pass links with the filters that the one before fed back. More change little. */
  private static final int PASSES = 3;

  /** The frames whose drift is expected to go on. More steadies it, and lags behind a turn. */
  private static final int DRIFT_FRAMES = 4;

  private final Projector projector;
  private final Lineage lineage;
  private final int[] trackOf;
  private final int[] firsts;
  private final int[] lasts;

  private Tracks(Projector projector) {
    this.projector = projector;
    lineage = projector.tracks();
    trackOf = new int[lineage.sightings().count()];
    firsts = IntStream.range(0, trackOf.length).filter(s -> lineage.previous(s) < 0).toArray();
    lasts = new int[firsts.length];
    for (int track = 1; track <= firsts.length; track++) {
      for (int sighting : sightings(track)) {
        trackOf[sighting] = track;
        lasts[track - 1] = sighting;
      }
    }
  }

  /**
   * Links a movie.
   *
   * @param gap the most frames in a row in which an object may be missed
   * @param longestStep per frame, apart from drift
   */
  public static Tracks of(Sightings seen, int gap, double longestStep, boolean divisions) {
    List<Expectation> expected = forEach(seen, p -> Expectation.first(seen, p));
    for (int pass = 1; ; pass++) {
      Lineage lineage = new Lineage(seen);
      Projector projector = new Projector(lineage, expected, longestStep);
      Linker.link(projector, gap);
      if (pass == PASSES) {
        StartResolver.mend(projector, gap, divisions);
        return new Tracks(projector);
      }
      expected = forEach(seen, p -> Expectation.fedBack(lineage, p));
    }
  }

  public Lineage lineage() {
    return lineage;
  }

  public int count() {
    return firsts.length;
  }

  public int trackOf(int sighting) {
    return trackOf[sighting];
  }

  public int first(int track) {
    return firsts[track - 1];
  }

  public int last(int track) {
    return lasts[track - 1];
  }

  public int[] sightings(int track) {
    return IntStream.iterate(first(track), s -> s != Lineage.NONE, lineage::next).toArray();
  }

  /** The track that divided into this one, or 0. */
  public int parent(int track) {
    int mother = lineage.mother(first(track));
    return mother == Lineage.NONE ? 0 : trackOf[mother];
  }

  /** From 0 for an object that is just as projected to 1 for one from nowhere; NaN at the start. */
  public double novelty(int sighting) {
    int from = Math.max(lineage.previous(sighting), lineage.mother(sighting));
    if (from == Lineage.NONE) {
      return lineage.sightings().frameOf(sighting) == 0 ? Double.NaN : 1;
    }
    return projector.novelty(from, sighting);
  }

  /** The parameters that a sighting will have in the frame after the last, drift included. */
  public double[] predicted(int sighting) {
    Sightings seen = lineage.sightings();
    int last = seen.frames() - 1;
    int span = Math.min(last, DRIFT_FRAMES);
    double[] predicted = new double[seen.parameters()];
    Arrays.setAll(
        predicted,
        p ->
            projector.projected(p, sighting, last + 1 - seen.frameOf(sighting))
                + lineage.shift(last, p)
                + (lineage.shift(last, p) - lineage.shift(last - span, p)) / Math.max(1, span));
    return predicted;
  }

  /** The standard deviation of a step along x, as it was fed back. */
  public double usualStep() {
    return projector.expected(0).step();
  }

  private static List<Expectation> forEach(Sightings seen, IntFunction<Expectation> ofParameter) {
    return IntStream.range(0, seen.parameters()).mapToObj(ofParameter).toList();
  }
}
