package fiji.plugin.gestalt.track;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** What all objects of a frame share in their change: the stage's drift, and bleaching. */
final class Drift {
  /** With fewer objects, their own motion cannot be told from the stage's. */
  private static final int LEAST_OBJECTS = 5;

  /** The objects that each propose a shift, and those that vote on it. */
  private static final int PROPOSERS = 12;

  private static final int VOTERS = 48;

  /** A jolt of the stage is found if it carries an object past no more than so many others. */
  private static final int SEARCHED = 48;

  /** The evidence asked of a jolt, in all and from each voter. Less lets a lattice slip a row. */
  private static final double JOLT = 8;

  private static final double JOLT_PER_VOTER = 0.5;

  private final Projector projector;
  private final Lineage tracks;
  private final Sightings seen;

  Drift(Projector projector) {
    this.projector = projector;
    tracks = projector.tracks();
    seen = tracks.sightings();
  }

  /** Sets a frame's shifts to those under which the open tracks match best. */
  void guess(int frame, int[] open) {
    double[] still = tracks.shifts(frame - 1);
    tracks.setShifts(frame, still);
    if (Math.min(open.length, seen.countIn(frame)) < LEAST_OBJECTS) {
      return;
    }
    List<double[]> proposals = new ArrayList<>(List.of(still.clone()));
    for (int parameter = 0; parameter < still.length && frame > 1; parameter++) {
      proposals.get(0)[parameter] += still[parameter] - tracks.shift(frame - 2, parameter);
    }
    for (int sighting : spaced(open, PROPOSERS)) {
      proposals.add(proposal(sighting, frame));
    }
    int[] voters = spaced(open, VOTERS);
    double[] best = still;
    double most = support(frame, voters);
    for (int i = 0; i < proposals.size(); i++) {
      tracks.setShifts(frame, proposals.get(i));
      double value = support(frame, voters) - (i == 0 ? 0 : JOLT + JOLT_PER_VOTER * voters.length);
      if (value > most) {
        most = value;
        best = proposals.get(i);
      }
    }
    tracks.setShifts(frame, best);
  }

  /** Adds the usual miss of some links into a frame to its shifts. */
  void refine(int frame, int[] from, int[] to) {
    int[] links = IntStream.range(0, from.length).filter(i -> to[i] >= 0).toArray();
    double[] shifts = tracks.shifts(frame);
    for (int p = 0; p < shifts.length && links.length >= LEAST_OBJECTS; p++) {
      int parameter = p;
      if (isShared(parameter)) {
        double[] changes =
            Arrays.stream(links)
                .mapToDouble(
                    i -> tracks.steady(parameter, to[i]) - tracks.steady(parameter, from[i]))
                .sorted()
                .toArray();
        int outer = changes.length / 5;
        shifts[p] += Arrays.stream(changes, outer, changes.length - outer).average().orElseThrow();
      }
    }
    tracks.setShifts(frame, shifts);
  }

  /** The shifts that would put a sighting on the most alike of those around it. */
  private double[] proposal(int sighting, int frame) {
    int alike =
        Arrays.stream(projector.nearest(sighting, frame, SEARCHED))
            .boxed()
            .max(Comparator.comparingDouble(other -> projector.what(sighting, other)))
            .orElseThrow();
    double[] shifts = tracks.shifts(frame);
    for (int p = 0; p < shifts.length; p++) {
      shifts[p] += isShared(p) ? projector.miss(p, sighting, alike) : 0;
    }
    return shifts;
  }

  private double support(int frame, int[] voters) {
    double support = 0;
    for (int voter : voters) {
      double best = 0;
      for (int other : projector.nearest(voter, frame, 3)) {
        best = Math.max(best, projector.where(voter, other) + projector.what(voter, other));
      }
      support += best;
    }
    return support;
  }

  private boolean isShared(int parameter) {
    return parameter < seen.dimensions() || seen.isBrightness(parameter);
  }

  private static int[] spaced(int[] items, int most) {
    int count = Math.min(most, items.length);
    return IntStream.range(0, count)
        .map(i -> items[(int) ((long) i * items.length / count)])
        .toArray();
  }
}
