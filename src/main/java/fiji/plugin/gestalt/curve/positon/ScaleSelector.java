package fiji.plugin.gestalt.curve.positon;

import java.util.ArrayList;
import java.util.List;

/** The feedback that sets the scale: a line moves to the octave in which its contrast peaks. */
public record ScaleSelector(List<AssonanceTests> assonances) {
  /** The finer of two octaves wins if it keeps this share of the contrast: it resolves more. */
  public static final float FINER_SHARE = 0.7f;

  /** The same for a step. More traces blurred outlines so coarsely that they hop to others. */
  private static final float FINER_STEP_SHARE = 0.5f;

  /** It must also show the line this many spreads above the noise, or as clearly as the other. */
  private static final float FINER_CLARITY = 3;

  /** By this factor another octave must win to take over a growing curve, lest it go to and fro. */
  private static final float LOYALTY = 1.3f;

  /** The lines of a whole curve whose scale is checked. */
  private static final int CHECKS = 5;

  /** A line in the octave that suits it. */
  Line settled(Line start) {
    Line line = start;
    for (Line next = better(line, 1); next.level() != line.level(); next = better(line, 1)) {
      if (Math.abs(next.level() - start.level()) < Math.abs(line.level() - start.level())) {
        break;
      }
      line = next;
    }
    return line;
  }

  /** The line in a neighbouring octave if it has clearly outgrown its own, and else itself. */
  Line outgrown(Line line) {
    return better(line, LOYALTY);
  }

  /**
   * The lines in the finer octave, if most of a whole curve belongs there; else none. A curve that
   * starts on a crossing takes that for its width, and would cover the thin lines that form it.
   */
  List<Line> finerLines(CurvePositon curve) {
    AssonanceTests assonance = assonances.get(curve.level());
    List<Line> finer = new ArrayList<>();
    int checks = curve.level() == 0 ? 0 : Math.min(CHECKS, curve.lines());
    for (int i = 0; i < checks; i++) {
      int line = (int) ((i + 0.5) * curve.lines() / checks);
      int at =
          assonance
              .octave()
              .index(
                  (curve.x(line) + curve.x(line + 1)) / 2, (curve.y(line) + curve.y(line + 1)) / 2);
      Line suited = outgrown(Line.near(assonance, at, curve.heading(line), 1));
      if (suited.level() < curve.level()) {
        finer.add(suited);
      }
    }
    return 2 * finer.size() > checks ? finer : List.of();
  }

  private Line better(Line line, float margin) {
    float share = line.assonance().isSymmetric() ? FINER_SHARE : FINER_STEP_SHARE;
    if (line.level() + 1 < assonances.size()) {
      Line coarser = line.in(assonances.get(line.level() + 1));
      if (share * coarser.contrast() > margin * line.contrast()
          && coarser.clarity() > Math.min(FINER_CLARITY, line.clarity())) {
        return coarser;
      }
    }
    if (line.level() > 0) {
      Line finer = line.in(assonances.get(line.level() - 1));
      if (finer.contrast() > margin * share * line.contrast()
          && finer.clarity() > margin * Math.min(FINER_CLARITY, line.clarity())) {
        return finer;
      }
    }
    return line;
  }
}
