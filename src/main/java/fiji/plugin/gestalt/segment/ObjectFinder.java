package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.hierarchy.Tree;
import fiji.plugin.gestalt.image.Digitized;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.match.Match;
import java.util.Optional;

/** Bright objects: a tree inside the foreground, grown again until it meets its expectation. */
final class ObjectFinder {
  /** The radius, in pixels, that is tried where a larger one finds nothing. */
  private static final double SECOND_GUESS = 8;

  /** Passes at most. A good first guess needs one. */
  private static final int MOST_PASSES = 4;

  /** The match between the expected and the found radius that ends the feedback. */
  private static final double SETTLED = 0.75;

  /** Above this misfit of the typical object, a second search starts from a small radius. */
  private static final double CLUMP_MISFIT = 0.07;

  /** It wins if its misfit is under this share of the first. */
  private static final double BETTER_FIT = 0.6;

  private ObjectFinder() {}

  /** What a search ended with. */
  private record Pass(Leaves leaves, Optional<Peer> peer) {
    double misfit() {
      return peer.map(Peer::misfit).orElse(1.0);
    }
  }

  /** Starts from a guess at the radius, and feeds back what it finds. */
  static Growth find(Digitized image, Reading reading, Settings settings) {
    Pass best = search(image, reading.radius(), reading.mixed());
    double radius = best.leaves().ranges().radius();
    if (best.peer().isPresent() && best.misfit() > CLUMP_MISFIT && radius > SECOND_GUESS) {
      // Those may be whole crowds, taken for objects.
      Pass finer = search(image, Math.min(SECOND_GUESS, radius / 2), false);
      best = finer.misfit() < BETTER_FIT * best.misfit() ? finer : best;
    }
    return settle(image, best.leaves(), best.peer(), settings);
  }

  private static Pass search(Digitized image, double firstRadius, boolean mixed) {
    double height = Double.POSITIVE_INFINITY;
    Ranges ranges = Ranges.of(image, firstRadius, height, mixed);
    for (int pass = 1; ; pass++) {
      Leaves leaves = Leaves.of(image, ranges);
      Tree tree = leaves.merger(Peer.guess(ranges.radius(), height)).finishByRungs();
      Prominence prominence = new Prominence(tree, leaves, image.noise());
      Optional<Peer> peer = Census.of(prominence, prominence.voters());
      // Uneven light can draw the first guess to a size at which nothing is found.
      double radius = peer.map(Peer::radius).orElse(Math.min(ranges.radius(), SECOND_GUESS));
      height = peer.map(Peer::height).orElse(Double.POSITIVE_INFINITY);
      Ranges next = Ranges.of(image, radius, height, mixed);
      if (pass == MOST_PASSES || Match.ofRatio(next.radius(), ranges.radius()) >= SETTLED) {
        return new Pass(leaves, peer);
      }
      ranges = next;
    }
  }

  /** Takes the expectation from the nodes that match the user's examples. */
  static Growth learn(Digitized image, Examples examples, Settings settings) {
    double height = Math.abs(examples.contrast(image));
    Leaves leaves = Leaves.of(image, Ranges.of(image, examples.radius(), height, false).certain());
    Tree tree =
        leaves.merger(Peer.guess(examples.radius(), Double.POSITIVE_INFINITY)).finishByRungs();
    Optional<Peer> peer =
        Census.of(new Prominence(tree, leaves, image.noise()), examples.nodes(tree));
    if (peer.isEmpty()) {
      throw new InputException("Nothing rises above the noise under the examples.");
    }
    return settle(image, leaves, peer, settings);
  }

  /** With frozen filters, which need one pass. */
  static Growth apply(Digitized image, Settings settings) {
    Leaves leaves =
        Leaves.of(image, Ranges.settle(settings, Optional.<Ranges>empty()::orElseThrow));
    return grow(image, leaves, Peer.settle(settings, image, Optional.<Peer>empty()::orElseThrow));
  }

  private static Growth settle(
      Digitized image, Leaves leaves, Optional<Peer> found, Settings settings) {
    if (found.isEmpty()) {
      return Growth.of(
          leaves.merger(Peer.guess(leaves.ranges().radius(), Double.POSITIVE_INFINITY)),
          tree -> Judge.KEEPS_NONE);
    }
    Peer peer = Peer.settle(settings, image, found::orElseThrow);
    Ranges.settle(settings, leaves::ranges);
    return grow(image, leaves, peer);
  }

  private static Growth grow(Digitized image, Leaves leaves, Peer peer) {
    return Growth.of(
        leaves.merger(peer),
        tree ->
            new PeerJudge(
                new Prominence(tree, leaves, image.noise()), peer, leaves.ranges().topHat()));
  }
}
