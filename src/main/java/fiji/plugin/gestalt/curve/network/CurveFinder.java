package fiji.plugin.gestalt.curve.network;

import fiji.plugin.gestalt.curve.Curve;
import fiji.plugin.gestalt.curve.Feature;
import fiji.plugin.gestalt.curve.Rules;
import fiji.plugin.gestalt.curve.Tracing;
import fiji.plugin.gestalt.curve.positon.CurvePositon;
import fiji.plugin.gestalt.curve.positon.Ecosystem;
import fiji.plugin.gestalt.curve.positon.EventSpace;
import fiji.plugin.gestalt.image.Pixels;
import java.util.ArrayList;
import java.util.List;

/** Traces the planes of one movie in turn, and remembers the last one's curves. For one thread. */
final class CurveFinder {
  private final Rules rules;
  private final double leastLength;
  private List<CurvePositon> remembered = List.of();

  /**
   * Starts without a memory.
   *
   * @param leastLength shorter curves are dropped, in the units of the planes' grid
   */
  public CurveFinder(Rules rules, double leastLength) {
    this.rules = rules;
    this.leastLength = leastLength;
  }

  /** A plane on which a trial has been run, ready to be traced. */
  public static final class Reading {
    private final EventSpace space;
    private final Trial trial;

    private Reading(EventSpace space, Trial trial) {
      this.space = space;
      this.trial = trial;
    }

    public Feature feature() {
      return trial.feature();
    }

    /** How much the trial found, for comparison with other channels. */
    public double promise() {
      return trial.promise();
    }
  }

  /**
   * Reads a plane, and runs its first generations.
   *
   * @param whole whether the values are integers
   */
  public Reading read(Pixels plane, boolean whole, Feature feature) {
    EventSpace space = new EventSpace(plane, whole);
    return new Reading(space, Trial.best(space, feature, rules, remembered));
  }

  public Tracing trace(Reading reading) {
    EventSpace space = reading.space;
    Feature feature = reading.trial.feature();
    Ecosystem system = reading.trial.system();
    system.run();
    remembered = system.curves();
    Slices slices = new Slices(space, feature);
    List<VerifiedStrand> all = VerifiedStrand.of(remembered, space, feature);
    all.forEach(own -> own.centre(space, feature));
    List<VerifiedStrand> kept =
        all.stream().filter(own -> space.measure(own.strand().line()) >= leastLength).toList();
    List<Strand> strands = kept.stream().map(VerifiedStrand::strand).toList();
    JunctionFinder network = new JunctionFinder(strands, space);
    List<Curve> curves = new ArrayList<>();
    for (int i = 0; i < strands.size(); i++) {
      Strand strand = strands.get(i);
      for (int end = 1; end >= 0 && !strand.closed(); end--) {
        if (!network.land(i, end == 1)) {
          slices.finish(strand.line(), strand.levelAt(end == 1), end == 1);
        }
        strand.line().reverse();
      }
      Profile profile = kept.get(i).profile();
      curves.add(
          new Curve(
              strand.line(),
              strand.closed(),
              strand.pixel(),
              profile.width(),
              profile.contrast() * space.unit()));
    }
    return new Tracing(
        feature,
        space.present(),
        curves,
        network.junctions(),
        system.generations(),
        (double) system.tested() / Math.max(1, space.size()),
        space.texture(0).usual() * space.unit());
  }
}
