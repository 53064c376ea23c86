package fiji.plugin.gestalt.crx;

import java.util.List;

/**
 * A frame or an object, in each of the poses in which it may recur.
 *
 * @param poses at least one
 */
public record Input(List<LayerSignal> poses) {
  /** The pose that matches a pattern best. */
  public LayerSignal facing(LayerSignal pattern) {
    LayerSignal best = poses.get(0);
    double most = poses.size() == 1 ? 0 : best.match(pattern);
    for (int i = 1; i < poses.size(); i++) {
      double match = poses.get(i).match(pattern);
      if (match > most) {
        most = match;
        best = poses.get(i);
      }
    }
    return best;
  }

  /** One minus the match of that pose. */
  double miss(LayerSignal pattern) {
    double match = 0;
    for (LayerSignal pose : poses) {
      match = Math.max(match, pose.match(pattern));
    }
    return 1 - match;
  }
}
