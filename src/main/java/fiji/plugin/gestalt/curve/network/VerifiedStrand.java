package fiji.plugin.gestalt.curve.network;

import fiji.plugin.gestalt.curve.Feature;
import fiji.plugin.gestalt.curve.positon.CurvePositon;
import fiji.plugin.gestalt.curve.positon.EventSpace;
import fiji.plugin.gestalt.image.Workers;
import java.util.ArrayList;
import java.util.List;

/** A strand that has been placed, joined and smoothed, and whose profile bears it out. */
record VerifiedStrand(Strand strand, Profile profile) {
  /** A ridge must be this many times as long as wide. Less takes spots for curves. */
  private static final float ELONGATION = 3.5f;

  /** Passes of smoothing for a curve of clarity 1. Clearer curves need fewer, and keep detail. */
  private static final float SMOOTHING = 20;

  private static final int MOST_PASSES = 4;

  /** A ridge of more pixels than this in the coarsest octave is an area. */
  private static final float WIDEST = 4.5f;

  static List<VerifiedStrand> of(List<CurvePositon> chains, EventSpace space, Feature feature) {
    Slices slices = new Slices(space, feature);
    List<Strand> pieces = new ArrayList<>();
    for (CurvePositon chain : chains) {
      slices.place(chain).ifPresent(strand -> pieces.addAll(strand.splitAtTurns()));
    }
    List<VerifiedStrand> kept = new ArrayList<>();
    for (Strand strand : Joiner.join(pieces, space, feature)) {
      Workers.checkCancelled();
      strand.line().smooth(passes(strand), strand.closed());
      Profile profile = Profile.of(strand, space, feature);
      boolean isSpot =
          feature != Feature.EDGES && strand.line().length() < ELONGATION * profile.width();
      boolean tooWide =
          feature != Feature.EDGES
              && strand.level() == space.levels() - 1
              && profile.width() > WIDEST * strand.pixel();
      if (!isSpot && !tooWide && profile.contrast() > leastContrast(strand, space, feature)) {
        kept.add(new VerifiedStrand(strand, profile));
      }
    }
    return kept;
  }

  /** Gives the points their last positions, which a trial does not need. */
  void centre(EventSpace space, Feature feature) {
    Flanks.centre(strand, profile.width(), space, feature, passes(strand));
    strand.line().clamp(space.width(), space.height());
  }

  private static int passes(Strand strand) {
    return (int) Math.max(1, Math.min(MOST_PASSES, Math.ceil(SMOOTHING / strand.clarity())));
  }

  /**
   * Smoothing makes an edge of the side of a hot pixel, which the sharp image does not bear out.
   */
  private static float leastContrast(Strand strand, EventSpace space, Feature feature) {
    float noise = feature.noiseFactor() * space.texture(strand.level()).usual();
    return feature == Feature.EDGES ? strand.clarity() * noise / 2 : 0;
  }
}
