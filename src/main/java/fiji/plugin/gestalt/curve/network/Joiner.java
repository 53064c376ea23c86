package fiji.plugin.gestalt.curve.network;

import fiji.plugin.gestalt.curve.Curve;
import fiji.plugin.gestalt.curve.Feature;
import fiji.plugin.gestalt.curve.positon.BilinearSampler;
import fiji.plugin.gestalt.curve.positon.EventSpace;
import fiji.plugin.gestalt.geometry.Polyline;
import fiji.plugin.gestalt.geometry.Ray;
import fiji.plugin.gestalt.geometry.SpatialHash;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Joins strands whose ends face each other or meet in a corner, and closes those that return to
 * their start. Strand i has the ends 2i, its first point, and 2i + 1. Lengths count pixels of an
 * end's octave.
 */
final class Joiner {
  /** The longest gap between ends that face each other. More joins unrelated curves in a row. */
  private static final float GAP = 12;

  /** The same for ridges in line, where the cosine of the turn is above the second. */
  private static final float LONG_GAP = 22;

  private static final float IN_LINE = 0.93f;

  /** How far such ends may overlap. */
  private static final float OVERLAP = 10;

  /** How far they may lie aside, and by what share of the gap more. */
  private static final float ASIDE = 2;

  private static final float SPREAD = 0.15f;

  /** Ends face each other if the cosine of the turn between them is above this. */
  private static final float FACING = 0.7f;

  /** The same for the sharpest corner. */
  private static final float SHARPEST = -0.85f;

  /** How far an end may stop short of a corner. */
  private static final float CORNER_REACH = 9;

  /** The cost of a right angle, as a length of gap. More lets the straightest way win at a fork. */
  private static final float TURN_COST = 50;

  /** A loop has at least this many points. */
  private static final int LEAST_LOOP = 8;

  /** Two ends, and the point through which they would be joined. */
  private record Joint(int first, int second, float cost, float x, float y) {}

  private final List<Strand> strands;
  private final EventSpace space;
  private final Feature feature;
  private final boolean symmetric;
  private final Ray[] exits;
  private final int[] partners;

  private Joiner(List<Strand> strands, EventSpace space, Feature feature) {
    this.strands = strands;
    this.space = space;
    this.feature = feature;
    symmetric = feature != Feature.EDGES;
    exits = new Ray[2 * strands.size()];
    Arrays.setAll(exits, end -> strands.get(end / 2).line().exit(end % 2 == 1, 5));
    partners = new int[exits.length];
    Arrays.fill(partners, -1);
  }

  /** Takes over the strands' points. Steps are joined only with their bright sides together. */
  static List<Strand> join(List<Strand> strands, EventSpace space, Feature feature) {
    Joiner joiner = new Joiner(strands, space, feature);
    for (Joint joint : joiner.joints()) {
      if (joiner.partners[joint.first] < 0
          && joiner.partners[joint.second] < 0
          && space.holds(joint.x, joint.y)) {
        joiner.link(joint.first, joint.second, joint);
        joiner.link(joint.second, joint.first, joint);
      }
    }
    return joiner.joined();
  }

  private List<Joint> joints() {
    SpatialHash nearby = new SpatialHash(space.width(), space.height());
    List<Joint> joints = new ArrayList<>();
    for (Ray exit : exits) {
      nearby.add(exit.x(), exit.y());
    }
    for (int i = 0; i < exits.length; i++) {
      int end = i;
      nearby.near(
          exits[end].x(),
          exits[end].y(),
          LONG_GAP * pixel(end),
          other -> {
            // The coarser end has the longer reach, so it finds the pair.
            if (pixel(other) < pixel(end) || (pixel(other) == pixel(end) && other < end)) {
              consider(end, other, joints);
            }
          });
    }
    joints.sort(Comparator.comparingDouble(Joint::cost));
    return joints;
  }

  private void consider(int end, int other, List<Joint> joints) {
    boolean tooShort = end / 2 == other / 2 && strands.get(end / 2).line().size() < LEAST_LOOP;
    if (tooShort || (!symmetric && end % 2 == other % 2) || pixel(end) > 4 * pixel(other)) {
      return;
    }
    Ray a = exits[end];
    Ray b = exits[other];
    float pixel = (pixel(end) + pixel(other)) / 2f;
    float cosine = -a.cosine(b);
    float turn = TURN_COST * (float) Math.sqrt(Math.max(0, 1 - cosine)) * pixel;
    if (a.x() == b.x() && a.y() == b.y()) {
      // Split at a turn, so that a straighter way on could win.
      joints.add(new Joint(end, other, turn, a.x(), a.y()));
    } else if (cosine > FACING) {
      Ray mean = Ray.of(a.x(), a.y(), a.dx() - b.dx(), a.dy() - b.dy());
      float gap = mean.along(b.x(), b.y());
      float aside = Math.abs(mean.across(b.x(), b.y()));
      if (canBridge(gap / pixel, aside / pixel, cosine)) {
        float cost = Math.abs(gap) + aside / SPREAD / 2 + turn;
        joints.add(new Joint(end, other, cost, (a.x() + b.x()) / 2, (a.y() + b.y()) / 2));
      }
    } else if (cosine > SHARPEST) {
      float own = a.distanceTo(b);
      float theirs = b.distanceTo(a);
      if (Math.min(own, theirs) > -ASIDE * pixel
          && Math.max(own, theirs) < CORNER_REACH * pixel(other)) {
        Ray corner = bend(a, b, a.advanced(own), strands.get(other / 2).level());
        joints.add(
            new Joint(end, other, Math.abs(own) + Math.abs(theirs) + turn, corner.x(), corner.y()));
      }
    }
  }

  /** The corner, unless a ridge runs nearer to the chord, as in a tight ring whose ends lag. */
  private Ray bend(Ray a, Ray b, Ray corner, int level) {
    Ray chord = new Ray((a.x() + b.x()) / 2, (a.y() + b.y()) / 2, a.dx(), a.dy());
    BilinearSampler sampler = space.octave(level).sampler();
    float rise = sampler.at(corner.x(), corner.y()) - sampler.at(chord.x(), chord.y());
    return symmetric && feature.sign() * rise > 0 ? chord : corner;
  }

  private boolean canBridge(float gap, float aside, float cosine) {
    float longest = symmetric && cosine > IN_LINE ? LONG_GAP : GAP;
    return gap > -OVERLAP && gap < longest && aside < ASIDE + SPREAD * Math.abs(gap);
  }

  /** Leads an end to a joint, without the points that lie past it. */
  private void link(int end, int partner, Joint joint) {
    partners[end] = partner;
    if (exits[end].x() == joint.x && exits[end].y() == joint.y) {
      return;
    }
    Polyline line = strands.get(end / 2).line();
    if (end % 2 == 0) {
      line.reverse();
    }
    float limit = exits[end].along(joint.x, joint.y) - pixel(end);
    for (int dropped = 0; dropped < OVERLAP / 2 && line.size() > 2; dropped++) {
      if (exits[end].along(line.x(line.size() - 1), line.y(line.size() - 1)) > limit) {
        line.removeLast();
      }
    }
    line.bridge(joint.x, joint.y, Curve.SPACING * pixel(end));
    if (end % 2 == 0) {
      line.reverse();
    }
  }

  private List<Strand> joined() {
    List<Strand> joined = new ArrayList<>();
    boolean[] taken = new boolean[strands.size()];
    for (int strand = 0; strand < taken.length; strand++) {
      if (!taken[strand]) {
        int start = 2 * strand;
        while (partners[start] >= 0 && (partners[start] ^ 1) != 2 * strand) {
          start = partners[start] ^ 1;
        }
        joined.add(walk(start, taken));
      }
    }
    return joined;
  }

  private Strand walk(int start, boolean[] taken) {
    Strand longest = strands.get(start / 2);
    Polyline whole = new Polyline(longest.line().size() + 2);
    int last = start;
    float most = 0;
    for (int entry = start; entry >= 0 && !taken[entry / 2]; entry = partners[last]) {
      taken[entry / 2] = true;
      Strand strand = strands.get(entry / 2);
      Polyline line = strand.line();
      if (entry % 2 == 1) {
        line.reverse();
      }
      for (int i = entry == start ? 0 : 1; i < line.size(); i++) {
        whole.add(line.x(i), line.y(i));
      }
      if (line.length() > most) {
        most = line.length();
        longest = strand;
      }
      last = entry ^ 1;
    }
    return new Strand(
        whole,
        longest.level(),
        strands.get(start / 2).level(),
        strands.get(last / 2).level(),
        longest.clarity(),
        partners[start] >= 0);
  }

  private int pixel(int end) {
    return strands.get(end / 2).pixel();
  }
}
