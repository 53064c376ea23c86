package fiji.plugin.gestalt.curve.positon;

import fiji.plugin.gestalt.curve.Rules;
import fiji.plugin.gestalt.geometry.Polyline;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Makes curves of lines: it grows both ends, judges the result, and claims its ground. */
final class CurveGrower {
  /** The sum of contrast minus filter that makes a curve. Less finds shorter ones, and grain. */
  private static final float EVIDENCE = 10.5f;

  /** The share of that which a curve needs to go on in another octave. */
  private static final float HEIR_DOUBT = 0.3f;

  /** The same for each end that meets a curve, which expects branches. Less grows false spurs. */
  private static final float BRANCH_DOUBT = 0.65f;

  /** The half-width that a curve claims, in pixels of its octave. Close curves lose by more. */
  private static final float CLAIM = 2;

  private final List<AssonanceTests> assonances;
  private final ScaleSelector scaleSelector;
  private final Rules rules;
  private final EndGrower ahead;
  private final EndGrower behind;
  private final List<CurvePositon> curves = new ArrayList<>();
  private int lines;

  CurveGrower(List<AssonanceTests> assonances, Rules rules, Pathway raptored) {
    this.assonances = assonances;
    this.rules = rules;
    scaleSelector = new ScaleSelector(assonances);
    ahead = new EndGrower(scaleSelector, rules, raptored);
    behind = new EndGrower(scaleSelector, rules, raptored);
  }

  List<CurvePositon> curves() {
    return curves;
  }

  /** The number of lines in the curves. */
  int lines() {
    return lines;
  }

  /**
   * Tries to make a curve of a line, and tells whether it lives.
   *
   * @param doubt the share of the usual evidence that it needs
   */
  boolean raise(long potential, float doubt) {
    AssonanceTests own = assonances.get(Potentials.level(potential));
    int heading = Potentials.heading(potential);
    Line line = scaleSelector.settled(Line.near(own, Potentials.at(potential), heading, 1));
    boolean isFree =
        !line.assonance().has(line.at(), AssonanceTests.CLAIMED | AssonanceTests.TRIED);
    own.markStride(Potentials.at(potential), heading, AssonanceTests.TRIED, true);
    if (!isFree || line.contrast() <= 0) {
      return false;
    }
    Deque<Line> heirs = new ArrayDeque<>();
    boolean lives = grow(line, doubt, heirs);
    while (!heirs.isEmpty()) {
      Line heir = heirs.remove();
      if (!heir.assonance().has(heir.at(), AssonanceTests.TRIED)) {
        lives |= grow(heir, lives ? HEIR_DOUBT : doubt, heirs);
      }
    }
    return lives;
  }

  private boolean grow(Line line, float doubt, Deque<Line> heirs) {
    ahead.grow(line, line.heading(), true, 0);
    ahead.markAll(AssonanceTests.TRAIL, true);
    int[] forwards = ahead.strides();
    int first = forwards.length > 0 ? forwards[forwards.length - 1] : line.heading();
    behind.grow(line, Heading.opposite(first), false, ahead.evidence());
    ahead.markAll(AssonanceTests.TRAIL, false);
    line.assonance()
        .markAcross(line.at(), line.assonance().beside(line.heading()), AssonanceTests.TRIED, true);
    double needed = doubt * EVIDENCE * line.assonance().redundancy() * Math.pow(2, -rules.detail());
    for (EndGrower endGrower : List.of(ahead, behind)) {
      needed *= rules.raptored() && endGrower.endsOnCurve() ? BRANCH_DOUBT : 1;
      endGrower.markAll(AssonanceTests.TRIED, true);
      endGrower.heir().ifPresent(heirs::add);
    }
    if (ahead.evidence() + behind.evidence() < needed) {
      return false;
    }
    Octave octave = line.assonance().octave();
    CurvePositon curve =
        new CurvePositon(line.level(), octave.x(behind.end()), octave.y(behind.end()));
    for (int stride : behind.strides()) {
      curve.add(Heading.opposite(stride), Stride.of(stride).repeats());
    }
    for (int i = forwards.length - 1; i >= 0; i--) {
      curve.add(forwards[i], Stride.of(forwards[i]).repeats());
    }
    List<Line> finer = scaleSelector.finerLines(curve);
    if (!finer.isEmpty()) {
      heirs.addAll(finer);
      return false;
    }
    curves.add(curve);
    lines += curve.lines();

    if (rules.suppression()) {
      claim(curve);
    }
    return true;
  }

  private void claim(CurvePositon curve) {
    Polyline corners = curve.corners();
    float halfWidth = CLAIM * (1 << curve.level());
    for (AssonanceTests assonance : assonances) {
      for (int i = 1; i < corners.size(); i++) {
        assonance.claim(corners.x(i - 1), corners.y(i - 1), corners.x(i), corners.y(i), halfWidth);
      }
    }
  }
}
