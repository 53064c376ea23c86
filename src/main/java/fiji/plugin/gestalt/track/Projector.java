package fiji.plugin.gestalt.track;

import java.util.Arrays;
import java.util.List;

/** Projects sightings into later frames, and values the match of what is there. */
final class Projector {
  /** The new objects in a frame for each one there. More breaks tracks sooner. */
  private static final double BIRTHS = 0.02;

  /** The odds that a track goes on, in logarithms. */
  static final double GOES_ON = 3;

  /** The odds that an object is missed in a frame, in logarithms. */
  static final double MISSED = -2.5;

  /** The odds that the border hides so much of an object that only its brightness holds. */
  private static final double CUT_OFF = -1;

  /** The share of steps that ignore the projection, as at a collision. */
  private static final double TURNS = 0.1;

  /** No step is longer than so many standard deviations. */
  private static final double FARTHEST = 6;

  /** Student's degrees of freedom. Fewer forgive large misses more. */
  private static final double PLACE_FREEDOM = 8;

  private static final double TRAIT_FREEDOM = 3;

  private final Lineage tracks;
  private final Sightings seen;
  private final List<Expectation> expected;
  private final double longestStep;

  /** Takes an expectation for each parameter, and the longest step per frame without drift. */
  Projector(Lineage tracks, List<Expectation> expected, double longestStep) {
    this.tracks = tracks;
    this.expected = expected;
    this.longestStep = longestStep;
    seen = tracks.sightings();
  }

  Lineage tracks() {
    return tracks;
  }

  Expectation expected(int parameter) {
    return expected.get(parameter);
  }

  /** Without drift and bleaching, so many frames on. */
  double projected(int parameter, int sighting, int frames) {
    return tracks.steady(parameter, sighting)
        + tracks.difference(parameter, sighting) * expected(parameter).carried(frames);
  }

  double miss(int parameter, int from, int to) {
    return tracks.steady(parameter, to)
        - projected(parameter, from, tracks.framesBetween(from, to));
  }

  /** The sightings of a frame that are nearest to a sighting, or to its projection if later. */
  int[] nearest(int sighting, int frame, int count) {
    int ahead = Math.max(0, frame - seen.frameOf(sighting));
    double[] centre = new double[seen.dimensions()];
    Arrays.setAll(centre, axis -> projected(axis, sighting, ahead) + tracks.shift(frame, axis));
    return seen.nearest(frame, centre, count);
  }

  /** The value of a link, apart from the traits. */
  double where(int from, int to) {
    int frames = tracks.framesBetween(from, to);
    double[] misses = new double[seen.dimensions()];
    double[] spreads = new double[misses.length];
    double[] steps = new double[misses.length];
    double[] wide = new double[misses.length];
    for (int axis = 0; axis < misses.length; axis++) {
      misses[axis] = miss(axis, from, to);
      spreads[axis] = spread(axis, from, frames);
      steps[axis] = tracks.steady(axis, to) - tracks.steady(axis, from);
      wide[axis] = wideStep(axis, frames);
    }
    return isInReach(from, to)
        ? GOES_ON
            + MISSED * (frames - 1)
            + overBirth((1 - TURNS) * density(misses, spreads) + TURNS * density(steps, wide))
        : Double.NEGATIVE_INFINITY;
  }

  boolean isInReach(int from, int to) {
    int frames = tracks.framesBetween(from, to);
    double squares = 0;
    double deviations = 0;
    for (int axis = 0; axis < seen.dimensions(); axis++) {
      double step = tracks.steady(axis, to) - tracks.steady(axis, from);
      squares += step * step;
      deviations += Math.pow(step / wideStep(axis, frames), 2);
    }
    return Math.sqrt(squares) <= longestStep * frames && deviations <= FARTHEST * FARTHEST;
  }

  /** The evidence of the traits that two sightings are one object. */
  double what(int from, int to) {
    int frames = tracks.framesBetween(from, to);
    double whole = 0;
    double cut = CUT_OFF;
    for (int trait = seen.dimensions(); trait < seen.parameters(); trait++) {
      double chance = expected(trait).chance();
      double spread = Math.min(chance, spread(trait, from, frames));
      double miss = miss(trait, from, to);
      double evidence = likelihood(miss, spread) - likelihood(miss, chance);
      whole += evidence;
      cut += seen.isBrightness(trait) ? evidence : 0;
    }
    return seen.isAtEdge(from) || seen.isAtEdge(to) ? Math.max(whole, cut) : whole;
  }

  /** What the projection left unexplained: 0 for nothing, one half at three standard deviations. */
  double novelty(int from, int to) {
    double squares = 0;
    for (int parameter = 0; parameter < seen.parameters(); parameter++) {
      double spread = spread(parameter, from, tracks.framesBetween(from, to));
      squares += Math.pow(miss(parameter, from, to) / spread, 2) / seen.parameters();
    }
    return Math.sqrt(squares) / (Math.sqrt(squares) + 3);
  }

  double wideStep(int axis, int frames) {
    return Math.max(expected(axis).step(), Expectation.WIDE_STEP * seen.diameter())
        * expected(axis).growth(frames);
  }

  /** A density of positions, as evidence against a new object there. */
  double overBirth(double density) {
    return Math.log(density * seen.room() / BIRTHS);
  }

  /** Of a miss in position. */
  static double density(double[] misses, double[] spreads) {
    double squares = 0;
    double spot = 1;
    for (int axis = 0; axis < misses.length; axis++) {
      squares += misses[axis] * misses[axis] / (spreads[axis] * spreads[axis]);
      spot *= spreads[axis] * Math.sqrt(2 * Math.PI);
    }
    return Math.pow(1 + squares / PLACE_FREEDOM, -(PLACE_FREEDOM + misses.length) / 2) / spot;
  }

  /** Of a miss in a trait, in logarithms, up to a constant. */
  static double likelihood(double miss, double spread) {
    double tail = 1 + miss * miss / (spread * spread * TRAIT_FREEDOM);
    return -Math.log(spread * Math.pow(tail, (TRAIT_FREEDOM + 1) / 2));
  }

  double spread(int parameter, int from, int frames) {
    Expectation own = expected(parameter);
    return (tracks.previous(from) == Lineage.NONE ? own.step() : own.miss()) * own.growth(frames);
  }
}
