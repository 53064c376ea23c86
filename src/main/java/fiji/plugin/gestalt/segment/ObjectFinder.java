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
  private record Pass(Leaves leaves, Optional<TypicalObject> typical) {
    double misfit() {
      return typical.map(TypicalObject::misfit).orElse(1.0);
    }
  }

  /** Starts from a guess at the radius, and feeds back what it finds. */
  static Growth find(Digitized image, Reading reading, Settings settings) {
    Pass best = search(image, reading.radius(), reading.mixed());
    double radius = best.leaves().ranges().radius();
    if (best.typical().isPresent() && best.misfit() > CLUMP_MISFIT && radius > SECOND_GUESS) {
      // Those may be whole crowds, taken for objects.
      Pass finer = search(image, Math.min(SECOND_GUESS, radius / 2), false);
      best = finer.misfit() < BETTER_FIT * best.misfit() ? finer : best;
    }
    return settle(image, best.leaves(), best.typical(), settings);
  }

  private static Pass search(Digitized image, double firstRadius, boolean mixed) {
    double height = Double.POSITIVE_INFINITY;
    Ranges ranges = Ranges.of(image, firstRadius, height, mixed);
    for (int pass = 1; ; pass++) {
      Leaves leaves = Leaves.of(image, ranges);
      Tree tree = leaves.merger(TypicalObject.guess(ranges.radius(), height)).finishByRungs();
      Prominence prominence = new Prominence(tree, leaves, image.noise());
      Optional<TypicalObject> typical = TypicalObjectVote.of(prominence, prominence.voters());
      // Uneven light can draw the first guess to a size at which nothing is found.
      double radius =
          typical.map(TypicalObject::radius).orElse(Math.min(ranges.radius(), SECOND_GUESS));
      height = typical.map(TypicalObject::height).orElse(Double.POSITIVE_INFINITY);
      Ranges next = Ranges.of(image, radius, height, mixed);
      if (pass == MOST_PASSES || Match.ofRatio(next.radius(), ranges.radius()) >= SETTLED) {
        return new Pass(leaves, typical);
      }
      ranges = next;
    }
  }

  /** Takes the expectation from the nodes that match the user's examples. */
  static Growth learn(Digitized image, Examples examples, Settings settings) {
    double height = Math.abs(examples.contrast(image));
    Leaves leaves = Leaves.of(image, Ranges.of(image, examples.radius(), height, false).certain());
    Tree tree =
        leaves
            .merger(TypicalObject.guess(examples.radius(), Double.POSITIVE_INFINITY))
            .finishByRungs();
    Optional<TypicalObject> typical =
        TypicalObjectVote.of(new Prominence(tree, leaves, image.noise()), examples.nodes(tree));
    if (typical.isEmpty()) {
      throw new InputException("Nothing rises above the noise under the examples.");
    }
    return settle(image, leaves, typical, settings);
  }

  /** With frozen filters, which need one pass. */
  static Growth apply(Digitized image, Settings settings) {
    Leaves leaves =
        Leaves.of(image, Ranges.settle(settings, Optional.<Ranges>empty()::orElseThrow));
    return grow(
        image,
        leaves,
        TypicalObject.settle(settings, image, Optional.<TypicalObject>empty()::orElseThrow));
  }

  private static Growth settle(
      Digitized image, Leaves leaves, Optional<TypicalObject> found, Settings settings) {
    if (found.isEmpty()) {
      return Growth.of(
          leaves.merger(TypicalObject.guess(leaves.ranges().radius(), Double.POSITIVE_INFINITY)),
          tree -> Judge.KEEPS_NONE);
    }
    TypicalObject typical = TypicalObject.settle(settings, image, found::orElseThrow);
    Ranges.settle(settings, leaves::ranges);
    return grow(image, leaves, typical);
  }

  private static Growth grow(Digitized image, Leaves leaves, TypicalObject typical) {
    return Growth.of(
        leaves.merger(typical),
        tree ->
            new TypicalObjectJudge(
                new Prominence(tree, leaves, image.noise()), typical, leaves.ranges().topHat()));
  }
}
