package fiji.plugin.gestalt.curve.positon;

import fiji.plugin.gestalt.curve.Rules;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Grows one end of a curve. Its last line proposes itself again (inheritance), the edge positon at
 * its tip proposes a line (genesis), and the curve proposes a fan of turns (raptored). A few rival
 * tips are kept, and each sums its lines' contrast minus the filter. The end stops where that sum
 * was highest, so a gap is crossed only if what lies beyond pays for it.
 */
final class EndGrower {
  /** A curve takes its contrast over this for noise, lest a strong one stray into faint grain. */
  private static final float CLEAREST = 7;

  /** A stride counts for this many times the curve's contrast at most: more is another thing. */
  private static final float MOST_RISE = 2;

  /** The weight of the newest stride in a curve's contrast. More lets it fade into the grain. */
  private static final float FADING = 0.15f;

  /** The loss that any curve may risk in a gap. More costs time on noise. */
  private static final float LEAST_CREDIT = 1.4f;

  /** The share of its evidence that a curve may risk besides, and the limit to both. */
  private static final float CREDIT_SHARE = 0.3f;

  private static final float MOST_CREDIT = 6;

  /** The most strides without progress. More leaps to unrelated things. */
  private static final int RIDGE_GAP = 5;

  /** Outlines lie side by side more often than they break. */
  private static final int STEP_GAP = 3;

  /** A stride this clear needs no rivals. Less is faster, and takes more wrong turns. */
  private static final float CLEAR = 4;

  /** It needs no fan either if it keeps this share of the last one's contrast. */
  private static final float STRAIGHT_ON = 0.8f;

  /** The turns of the fan that the leading tip tries where the curve seems to bend. */
  private static final int FAN = 4;

  /** And those tried otherwise: by its rivals, on a good way, or in a gap, where little steers. */
  private static final int NARROW_FAN = 2;

  /** The rest of the fan is tried if those keep less than this share of the contrast. */
  private static final float LOST = 0.7f;

  /** A clear curve does not enter a gap by a turn that costs more than this. */
  private static final float GAP_TURN = 1;

  /** Strides between checks of the scale. Fewer follow a taper sooner, and cost time. */
  private static final int SCALE_INTERVAL = 4;

  private final Pathway raptored;
  private final Rules rules;
  private final ScaleSelector scaleSelector;
  private final Beam beam = new Beam();
  private final StrideTree tree = new StrideTree();

  /** The nodes whose strides are marked as trail. */
  private int[] trail = new int[64];

  private int trailSize;
  private int best;
  private AssonanceTests assonance;
  private boolean forward;
  private float contrast;
  private float noise;

  /** Whether a potential of this step lay on the curve itself. */
  private boolean metItself;

  /** The octave that the last check of the scale preferred. */
  private int wantedLevel;

  private @Nullable Line heir;

  EndGrower(ScaleSelector scaleSelector, Rules rules, Pathway raptored) {
    this.scaleSelector = scaleSelector;
    this.rules = rules;
    this.raptored = raptored;
    assonance = scaleSelector.assonances().get(0);
  }

  /**
   * Grows from a line.
   *
   * @param isForward false if the heading is against the line's own
   * @param earned the evidence that the curve has already
   */
  void grow(Line start, int heading, boolean isForward, float earned) {
    assonance = start.assonance();
    forward = isForward;
    contrast = start.contrast();
    wantedLevel = start.level();
    heir = null;
    best = 0;
    trailSize = 0;
    tree.clear();
    tree.add(start.at(), heading, -1, 0, contrast);
    int gap = assonance.isSymmetric() ? RIDGE_GAP : STEP_GAP;
    for (int leader = 0, age = 1, deadline = gap; age <= deadline && heir == null; age++) {
      int next = tree.size();
      if (!step(leader, earned)) {
        break;
      }
      leader = next;
      best = tree.sum(leader) > tree.sum(best) ? leader : best;
      deadline = leader == best || tree.contrast(leader) > contrast / 2 ? age + gap : deadline;
      follow(leader);
      if (leader == best && (age % SCALE_INTERVAL == 0 || wantedLevel != start.level())) {
        checkScale(leader);
      }
    }
    for (int i = 0; i < trailSize; i++) {
      mark(trail[i], AssonanceTests.TRAIL, false);
    }
  }

  /** The line in another octave that takes over where this end stops. */
  Optional<Line> heir() {
    return Optional.ofNullable(heir);
  }

  /** The highest sum of contrast minus filter. */
  float evidence() {
    return tree.sum(best);
  }

  /** Whether another curve lies within two strides ahead. */
  boolean endsOnCurve() {
    int heading = tree.heading(best);
    int marks = assonance.marksAhead(end(), heading);
    if ((marks & AssonanceTests.OUTSIDE) == 0) {
      marks |= assonance.marksAhead(assonance.end(end(), heading), heading);
    }
    return (marks & AssonanceTests.CLAIMED) != 0;
  }

  int end() {
    return tree.end(best);
  }

  /** The headings of the strides, from the end back to the start. */
  int[] strides() {
    return tree.headingsBack(best);
  }

  /** Sets or clears a mark along the end. */
  void markAll(byte mark, boolean set) {
    for (int node = best; node > 0; node = tree.parent(node)) {
      mark(node, mark, set);
    }
  }

  /** Extends the tips, which are the nodes from the leader on, and tells whether any lives. */
  private boolean step(int leader, float earned) {
    noise = Math.max(assonance.noise(tree.end(leader)), contrast / CLEAREST);
    metItself = false;
    if (rules.raptored()) {
      float credit = Math.min(MOST_CREDIT, LEAST_CREDIT + CREDIT_SHARE * (earned + evidence()));
      beam.reset((int) raptored.bandwidth(), evidence() - credit);
    } else {
      beam.reset(1, evidence());
    }
    for (int node = leader, last = tree.size(); node < last; node++) {
      propose(node, node == leader);
    }
    // A loop that has closed must not break out into the open.
    if (beam.isEmpty() || (metItself && beam.bestContrast() < contrast / 2)) {
      return false;
    }
    beam.moveTo(tree, beam.bestContrast() > CLEAR * noise);
    return true;
  }

  private void propose(int node, boolean leads) {
    int heading = tree.heading(node);
    float straight = test(node, heading);
    if (straight > CLEAR * noise && straight > STRAIGHT_ON * tree.contrast(node)) {
      return;
    }
    if (rules.raptored()) {
      fanOut(node, leads, straight);
    }
    int sensed = leads ? assonance.sense(tree.end(node), noise) : EdgeTable.NONE;
    if (sensed != EdgeTable.NONE) {
      int opposite = Heading.opposite(sensed);
      boolean onward = Evidence.turnCost(heading, sensed) < Evidence.turnCost(heading, opposite);
      test(node, onward ? sensed : opposite);
    }
  }

  private void fanOut(int node, boolean leads, float straight) {
    int[] fan = Stride.of(tree.heading(node)).fan();
    boolean inGap = tree.contrast(node) < Evidence.FILTER * noise;
    int width = inGap || !leads || straight > STRAIGHT_ON * contrast ? NARROW_FAN : FAN;
    float most = straight;
    for (int i = 0; i < width; i++) {
      most += Evidence.positive(test(node, fan[i]) - most);
      if (i == FAN - 1 && most < LOST * tree.contrast(node)) {
        width = fan.length;
      }
    }
    raptored.record(width, most > Evidence.FILTER * noise ? width : 0);
  }

  /** Offers one more stride as a tip, and gives its contrast. */
  private float test(int node, int heading) {
    int at = tree.end(node);
    int marks = assonance.marksAhead(at, heading);
    if ((marks & (AssonanceTests.OUTSIDE | AssonanceTests.TRAIL)) != 0) {
      metItself |= (marks & AssonanceTests.TRAIL) != 0;
      return 0;
    }
    float found = 0;
    float gain = Evidence.CROSSING;
    if ((marks & AssonanceTests.CLAIMED) == 0) {
      found = assonance.contrast(at, heading, forward, noise);
      gain = Evidence.of((found - Evidence.positive(found - MOST_RISE * contrast)) / noise);
    }
    float turn = Evidence.turnCost(tree.heading(node), heading);
    float sum = tree.sum(node) + gain - turn;
    if (beam.wants(sum)
        && (turn <= GAP_TURN || found > noise / 2 || tree.contrast(node) <= CLEAR * noise)) {
      beam.offer(assonance.end(at, heading), heading, node, sum, found);
    }
    return found;
  }

  /** Takes on the leader's contrast, and keeps the curve from feeding on itself. */
  private void follow(int leader) {
    if (tree.contrast(leader) > Evidence.FILTER * noise) {
      contrast += FADING * (tree.contrast(leader) - contrast);
    }
    // The newest two strides stay free for the rivals.
    int node = tree.parent(leader) > 0 ? tree.parent(tree.parent(leader)) : 0;
    if (node > 0) {
      trail = trailSize < trail.length ? trail : Arrays.copyOf(trail, 2 * trailSize);
      trail[trailSize++] = node;
      mark(node, AssonanceTests.TRAIL, true);
    }
  }

  private void checkScale(int leader) {
    int heading = forward ? tree.heading(leader) : Heading.opposite(tree.heading(leader));
    Line here = Line.near(assonance, tree.start(leader), heading, 0);
    Line suited = scaleSelector.outgrown(here);
    // One stride may be a spot or a crossing, so two in a row must agree.
    heir = suited.level() == wantedLevel && wantedLevel != here.level() ? suited : null;
    wantedLevel = suited.level();
  }

  private void mark(int node, byte mark, boolean set) {
    assonance.markStride(tree.start(node), tree.heading(node), mark, set);
  }
}
