package fiji.plugin.gestalt.track;

/** Values the idea that two sightings are the daughters of a third. */
final class Division {
  /**
   * The odds that a track ends by dividing, in logarithms. More finds more, and more false ones.
   */
  private static final double DIVIDES = -1;

  /** A daughter has about half her mother's size; in logarithms, with its standard deviation. */
  private static final double SHRINKS = -0.6;

  private static final double SHRINKS_WITHIN = 0.25;

  /** How far sisters differ, in logarithms. */
  private static final double SISTERS_WITHIN = 0.12;

  /** How far an inherited trait differs, as a multiple of its change from frame to frame. */
  private static final double INHERITS_WITHIN = 1.5;

  /** The odds that daughters are first seen at their mother's size, in logarithms. */
  private static final double FULL_GROWN = -6;

  /** The odds that daughters look nothing like their mother, as after a condensed mitosis. */
  private static final double TRANSFORMED = -4;

  /** How far sisters lie apart along each axis, in their mother's diameters. */
  private static final double APART = 0.9;

  /** How far their middle lies from her projection beyond the usual miss, likewise. */
  private static final double OFF_CENTRE = 0.25;

  /** The odds against a daughter that is seen once, as a fragment of an outline often is. */
  private static final double FLEETING = -4;

  /** The odds against a mother at the border, where objects also come into view. */
  private static final double AT_EDGE = -2;

  private final Projector projector;
  private final Lineage tracks;
  private final Sightings seen;

  Division(Projector projector) {
    this.projector = projector;
    tracks = projector.tracks();
    seen = tracks.sightings();
  }

  double value(int mother, int first, int second) {
    if (!projector.isInReach(mother, first) || !projector.isInReach(mother, second)) {
      return Double.NEGATIVE_INFINITY;
    }
    int missed = tracks.framesBetween(mother, first) + tracks.framesBetween(mother, second) - 2;
    double grown = FULL_GROWN + projector.what(mother, first) + projector.what(mother, second);
    return DIVIDES
        + (seen.isAtEdge(mother) ? AT_EDGE : 0)
        + Projector.MISSED * missed
        + where(mother, first, second)
        + Math.max(TRANSFORMED, Math.max(grown, halved(mother, first, second)))
        + fleeting(first)
        + fleeting(second);
  }

  private double where(int mother, int first, int second) {
    int axes = seen.dimensions();
    int frames =
        Math.max(tracks.framesBetween(mother, first), tracks.framesBetween(mother, second));
    double diameter = seen.diameter(mother);
    double[] middle = new double[axes];
    double[] middleSpread = new double[axes];
    double[] apart = new double[axes];
    double[] apartSpread = new double[axes];
    for (int axis = 0; axis < axes; axis++) {
      double a = projector.miss(axis, mother, first);
      double b = projector.miss(axis, mother, second);
      double step = projector.expected(axis).step() * projector.expected(axis).growth(frames);
      middle[axis] = (a + b) / 2;
      middleSpread[axis] = Math.hypot(step, OFF_CENTRE * diameter);
      apart[axis] = a - b;
      apartSpread[axis] = Math.hypot(step, APART * diameter);
    }
    return projector.overBirth(Projector.density(middle, middleSpread))
        + projector.overBirth(Projector.density(apart, apartSpread));
  }

  /**
   * The evidence of the traits for two alike halves, which may or may not keep each other trait.
   */
  private double halved(int mother, int first, int second) {
    double evidence = 0;
    for (int trait = seen.dimensions(); trait < seen.parameters(); trait++) {
      Expectation expected = projector.expected(trait);
      double a = tracks.steady(trait, first) - tracks.steady(trait, mother);
      double b = tracks.steady(trait, second) - tracks.steady(trait, mother);
      double unrelated =
          Projector.likelihood(a, expected.chance()) + Projector.likelihood(b, expected.chance());
      double within = Math.hypot(SHRINKS_WITHIN, expected.step());
      double sisters = Projector.likelihood(a - b, Math.hypot(SISTERS_WITHIN, expected.step()));
      if (trait == seen.dimensions()) {
        evidence += Projector.likelihood((a + b) / 2 - SHRINKS, within) + sisters - unrelated;
      } else {
        double spread = Math.min(expected.chance(), INHERITS_WITHIN * expected.step());
        double kept = Projector.likelihood(a, spread) + Projector.likelihood(b, spread);
        double changed =
            seen.isBrightness(trait)
                ? Projector.likelihood((a + b) / 2, within) + sisters
                : unrelated;
        evidence += Math.log((Math.exp(kept - unrelated) + Math.exp(changed - unrelated)) / 2);
      }
    }
    return evidence;
  }

  private double fleeting(int daughter) {
    boolean couldGoOn = seen.frameOf(daughter) < seen.frames() - 2;
    return couldGoOn && tracks.next(daughter) == Lineage.NONE ? FLEETING : 0;
  }
}
