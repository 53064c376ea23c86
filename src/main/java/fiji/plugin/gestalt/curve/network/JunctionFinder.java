package fiji.plugin.gestalt.curve.network;

import fiji.plugin.gestalt.curve.Curve;
import fiji.plugin.gestalt.curve.Junction;
import fiji.plugin.gestalt.curve.positon.EventSpace;
import fiji.plugin.gestalt.geometry.Polyline;
import fiji.plugin.gestalt.geometry.Ray;
import fiji.plugin.gestalt.geometry.SpatialHash;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/**
 * Finds where curves meet: it leads ends onto the curves that they point at, and finds crossings.
 */
final class JunctionFinder {
  /** How far an end may stop short of a curve, in pixels of the coarser octave of the two. */
  private static final float REACH = 9;

  /** How far it may have run past. */
  private static final float OVERSHOOT = 3;

  /** An end also joins a curve this near beside it, which it meets at too flat an angle to hit. */
  private static final float BESIDE = 3.5f;

  /** The points at an end that a nearby curve may have pulled aside. */
  private static final int PULLED = 2;

  /** Contacts within this distance are one junction. */
  private static final float TOGETHER = 3;

  /** A curve does not meet its own points this near along it. */
  private static final int OWN_POINTS = 8;

  /** The pieces that share a search for crossings. More search less often, and test more pairs. */
  private static final int RUN = 4;

  /** Two strands touch at a point; the first ends there, or both pass. */
  private record Contact(float x, float y, int first, int second, boolean ends) {}

  /** A piece of a strand, from a point to the next, as it was before any end was moved. */
  private record Piece(int strand, int point, Ray ray, float length) {}

  private final List<Strand> strands;
  private final EventSpace space;
  private final List<Piece> pieces = new ArrayList<>();
  private final SpatialHash nearby;
  private final List<Contact> contacts = new ArrayList<>();

  /** The best landing of the end that is being led: its cost, strand and point. */
  private float least;

  private int target;
  private float targetX;
  private float targetY;

  JunctionFinder(List<Strand> strands, EventSpace space) {
    this.strands = strands;
    this.space = space;
    nearby = new SpatialHash(space.width(), space.height());
    for (int strand = 0; strand < strands.size(); strand++) {
      Polyline line = strands.get(strand).line();
      for (int i = 0; i + 1 < line.size(); i++) {
        Ray ray =
            Ray.of(line.x(i), line.y(i), line.x(i + 1) - line.x(i), line.y(i + 1) - line.y(i));
        pieces.add(new Piece(strand, i, ray, line.distance(i, i + 1)));
        nearby.add(line.x(i), line.y(i));
      }
    }
    for (int first = 0; first < pieces.size(); ) {
      Piece piece = pieces.get(first);
      int left = strands.get(piece.strand).line().size() - 1 - piece.point;
      findCrossings(first, Math.min(RUN, left), left);
      first += Math.min(RUN, left);
    }
  }

  /**
   * Leads the last point of a strand onto a curve, if there is one in reach.
   *
   * @param last false if the strand has been reversed for this
   */
  boolean land(int strand, boolean last) {
    Polyline line = strands.get(strand).line();
    int pixel = 1 << strands.get(strand).levelAt(last);
    int tip = last ? line.size() - 1 : 0;
    // Aimed from further back, since the other curve pulls at the last points.
    int end = line.size() - 1;
    Ray aim = line.tangent(Math.max(end / 2, end - PULLED - 1), 2);
    Ray exit = aim.advanced(aim.along(line.x(end), line.y(end)));
    least = Float.POSITIVE_INFINITY;
    nearby.near(
        exit.x(),
        exit.y(),
        2 * (REACH + Curve.SPACING) * pixel,
        index -> {
          Piece piece = pieces.get(index);
          if (piece.strand != strand || Math.abs(piece.point - tip) > 2 * OWN_POINTS) {
            consider(exit, pixel, piece);
          }
        });
    if (least == Float.POSITIVE_INFINITY) {
      return false;
    }
    float limit = exit.along(targetX, targetY) - PULLED * pixel;
    for (int dropped = 0; dropped < OVERSHOOT && line.size() > 2; dropped++) {
      if (exit.along(line.x(line.size() - 1), line.y(line.size() - 1)) > limit) {
        line.removeLast();
      }
    }
    line.add(targetX, targetY);
    contacts.add(new Contact(targetX, targetY, strand, target, true));
    return true;
  }

  /** The junctions, once the ends have landed. */
  List<Junction> junctions() {
    SpatialHash places = new SpatialHash(space.width(), space.height());
    contacts.forEach(contact -> places.add(contact.x, contact.y));
    boolean[] taken = new boolean[contacts.size()];
    List<Junction> junctions = new ArrayList<>();
    for (int i = 0; i < taken.length; i++) {
      Contact first = contacts.get(i);
      float reach =
          TOGETHER * Math.max(strands.get(first.first).pixel(), strands.get(first.second).pixel());
      List<Contact> together = new ArrayList<>();
      if (!taken[i]) {
        places.near(
            first.x,
            first.y,
            reach,
            index -> {
              Contact other = contacts.get(index);
              if (!taken[index] && Polyline.norm(other.x - first.x, other.y - first.y) <= reach) {
                taken[index] = true;
                together.add(other);
              }
            });
        junctions.add(merged(together));
      }
    }
    return junctions;
  }

  private static Junction merged(List<Contact> together) {
    TreeSet<Integer> curves = new TreeSet<>();
    TreeSet<Integer> ending = new TreeSet<>();
    int loops = 0;
    float x = 0;
    float y = 0;
    for (Contact contact : together) {
      curves.add(contact.first);
      curves.add(contact.second);
      if (contact.ends) {
        ending.add(contact.first);
      }
      loops = contact.first == contact.second ? 1 : loops;
      x += contact.x / together.size();
      y += contact.y / together.size();
    }
    return new Junction(x, y, 2 * (curves.size() + loops) - ending.size(), List.copyOf(curves));
  }

  private void consider(Ray exit, int pixel, Piece piece) {
    float scale = Math.max(pixel, Math.min(2 * pixel, strands.get(piece.strand).pixel()));
    float hit = piece.ray.distanceTo(exit);
    if (!(hit >= 0 && hit <= piece.length)) {
      hit = Math.max(0, Math.min(piece.length, piece.ray.along(exit.x(), exit.y())));
    }
    Ray point = piece.ray.advanced(hit);
    float along = exit.along(point.x(), point.y()) / scale;
    float aside = Math.abs(exit.across(point.x(), point.y())) / scale;
    // Only a curve that the end has really crossed may lie behind it.
    float behind = aside < 0.01f ? OVERSHOOT : 1;
    float cost = Math.abs(along) / REACH + 2 * aside / BESIDE;
    if (along > -behind && along < REACH && aside < BESIDE && cost < least) {
      least = cost;
      target = piece.strand;
      targetX = point.x();
      targetY = point.y();
    }
  }

  /**
   * Searches once for a run of a strand's pieces.
   *
   * @param left the strand's pieces from the first of the run on
   */
  private void findCrossings(int first, int count, int left) {
    Ray middle = pieces.get(first + count / 2).ray;
    float longest = 0;
    for (int i = first; i < first + count; i++) {
      longest = pieces.get(i).length > longest ? pieces.get(i).length : longest;
    }
    // Most of what is near is the same strand just before and after.
    int from = first - Math.min(OWN_POINTS - count, pieces.get(first).point);
    int to = first + Math.min(OWN_POINTS, left);
    nearby.near(
        middle.x(),
        middle.y(),
        (RUN / 2f + 1) * longest,
        other -> {
          for (int i = first; i < first + count && (other < from || other >= to); i++) {
            cross(i, other);
          }
        });
  }

  /** The longer piece of two finds their crossing, so that its own length bounds the search. */
  private void cross(int index, int otherIndex) {
    Piece own = pieces.get(index);
    Piece other = pieces.get(otherIndex);
    if (other.strand == own.strand) {
      int apart = Math.abs(other.point - own.point);
      if (Math.min(apart, strands.get(own.strand).line().size() - apart) < OWN_POINTS) {
        return;
      }
    }
    float along = own.ray.distanceTo(other.ray);
    if (Math.abs(2 * along - own.length) <= own.length
        && (other.length < own.length || (other.length == own.length && otherIndex < index))) {
      float theirs = other.ray.distanceTo(own.ray);
      if (theirs >= 0 && theirs <= other.length) {
        Ray point = own.ray.advanced(along);
        contacts.add(new Contact(point.x(), point.y(), own.strand, other.strand, false));
      }
    }
  }
}
