package fiji.plugin.gestalt.curve.network;

import fiji.plugin.gestalt.curve.Feature;
import fiji.plugin.gestalt.curve.Rules;
import fiji.plugin.gestalt.curve.positon.CurvePositon;
import fiji.plugin.gestalt.curve.positon.Ecosystem;
import fiji.plugin.gestalt.curve.positon.EventSpace;
import java.util.List;

/** The first generations of an ecosystem. Several may compete, and the winner lives on. */
record Trial(EventSpace space, Feature feature, Ecosystem system) {
  /** A trial ends once a rival has this many curves. More choose better, at thrice the cost. */
  private static final int DECISIVE_CURVES = 12;

  /** A ridge has two edges, so edges must find over twice as much to win. */
  private static final float EDGE_WEIGHT = 0.41f;

  /** Clarity beyond this adds nothing, lest one stark border outweigh many lines. */
  private static final float CLEAR = 12;

  static Trial best(EventSpace space, Feature feature, Rules rules, List<CurvePositon> remembered) {
    List<Feature> rivals =
        feature == Feature.AUTO
            ? List.of(Feature.BRIGHT, Feature.DARK, Feature.EDGES)
            : List.of(feature);
    List<Trial> trials =
        rivals.stream()
            .map(own -> new Trial(space, own, new Ecosystem(space, own, rules)))
            .toList();
    if (feature != Feature.AUTO) {
      trials.get(0).system.remember(remembered);
    }
    boolean undecided = true;
    while (undecided) {
      boolean alive = false;
      for (Trial trial : trials) {
        alive |= trial.system.advance();
      }
      undecided =
          alive
              && trials.stream().allMatch(trial -> trial.system.curves().size() < DECISIVE_CURVES);
    }
    Trial best = trials.get(0);
    double most = 0;
    for (int i = 0; i < trials.size() && trials.size() > 1; i++) {
      double promise = trials.get(i).promise();
      best = promise > most ? trials.get(i) : best;
      most = Math.max(most, promise);
    }
    return best;
  }

  /** The length of its curves so far, each weighted by its clarity. */
  double promise() {
    double sum = 0;
    for (VerifiedStrand curve : VerifiedStrand.of(system.curves(), space, feature)) {
      sum += curve.strand().line().length() * Math.min(CLEAR, curve.strand().clarity());
    }
    return sum * (feature == Feature.EDGES ? EDGE_WEIGHT : 1);
  }
}
