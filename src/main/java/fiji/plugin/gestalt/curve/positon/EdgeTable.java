package fiji.plugin.gestalt.curve.positon;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The posit of the edge positon: for each of the 256 neighbour codes, where the edge goes on.
 *
 * <p>A code has a bit for each neighbour, from (-1, 1) in the highest bit row by row to (1, -1) in
 * the lowest. A bit is 0 where the neighbour is brighter than the centre. One arc of brighter
 * neighbours is a step, and two that face each other are a valley.
 */
final class EdgeTable {
  /** The entry of a code that is not assonant. */
  public static final int NONE = -1;

  /** Potentials lie on the rim of a square that reaches this far. */
  private static final int REACH = 2;

  /** The bit of each neighbour, anticlockwise from (1, 0). */
  private static final int[] RING = {3, 5, 6, 7, 4, 2, 1, 0};

  private static final double SECTOR = Math.PI / 4;

  public static final EdgeTable STEPS = new EdgeTable(false);
  public static final EdgeTable VALLEYS = new EdgeTable(true);

  /** Brighter neighbours in a row; the middle is counted in places on the ring. */
  private record Arc(double middle, int length) {}

  private final int[] headings;

  private EdgeTable(boolean valleys) {
    headings =
        IntStream.range(0, 256)
            .map(code -> valleys ? valley(arcs(code)) : step(arcs(code)))
            .toArray();
  }

  /**
   * The code of a pixel.
   *
   * @param across the way to the neighbour at +x
   * @param up the way to the neighbour at +y
   * @param sign -1 to exchange bright and dark
   * @param filter by how much a neighbour must be brighter to count
   */
  public static int code(float[] values, int at, int across, int up, float sign, float filter) {
    // Adding 0 turns -0 into 0, so that equal values never differ by a sign.
    float limit = sign * values[at] + filter + 0f;
    int brighter =
        above(sign * values[at + up - across], limit) << 7
            | above(sign * values[at + up], limit) << 6
            | above(sign * values[at + up + across], limit) << 5
            | above(sign * values[at - across], limit) << 4
            | above(sign * values[at + across], limit) << 3
            | above(sign * values[at - up - across], limit) << 2
            | above(sign * values[at - up], limit) << 1
            | above(sign * values[at - up + across], limit);
    return brighter ^ 0xff;
  }

  /** The heading of the line that a code implies, with a step's bright side at its left. */
  public int heading(int code) {
    return headings[code];
  }

  /** The x of one potential of an entry; the other lies opposite. */
  public static int potentialX(int heading) {
    return heading == NONE ? 0 : Heading.x(heading) * repeats(heading);
  }

  public static int potentialY(int heading) {
    return heading == NONE ? 0 : Heading.y(heading) * repeats(heading);
  }

  private static int repeats(int heading) {
    return REACH / Math.max(Math.abs(Heading.x(heading)), Math.abs(Heading.y(heading)));
  }

  private static int above(float value, float limit) {
    return value > limit ? 1 : 0;
  }

  private static int step(List<Arc> arcs) {
    boolean half = arcs.size() == 1 && Math.abs(arcs.get(0).length() - 4) <= 1;
    return half ? along(arcs.get(0).middle()) : NONE;
  }

  private static int valley(List<Arc> arcs) {
    if (arcs.size() == 1 && arcs.get(0).length() >= 6) {
      // The end of a valley, which leaves by the opening.
      return along(arcs.get(0).middle() + 2);
    } else if (arcs.size() != 2) {
      return NONE;
    }
    double first = arcs.get(0).middle();
    double facing = arcs.get(1).middle() - 4;
    return Math.abs(first - facing) <= 1 ? along((first + facing) / 2) : NONE;
  }

  /** The heading at a right angle to a place on the ring, as far as the potentials resolve it. */
  private static int along(double place) {
    double angle = (place - 2) * SECTOR;
    double scale = REACH / Math.max(Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle)));
    return Heading.nearest(
        Math.atan2(Math.rint(scale * Math.sin(angle)), Math.rint(scale * Math.cos(angle))));
  }

  private static List<Arc> arcs(int code) {
    List<Arc> arcs = new ArrayList<>();
    for (int start = 0; start < RING.length; start++) {
      if (isBrighter(code, start) && !isBrighter(code, start + RING.length - 1)) {
        int length = 1;
        while (isBrighter(code, start + length)) {
          length++;
        }
        arcs.add(new Arc(start + (length - 1) / 2.0, length));
      }
    }
    return arcs;
  }

  private static boolean isBrighter(int code, int place) {
    return (code >> RING[place % RING.length] & 1) == 0;
  }
}
