package fiji.plugin.gestalt.curve.positon;

/**
 * The beam of a beam search: the best few continuations of an end, by falling sum, each at a pixel
 * of its own.
 */
final class Beam {
  /** The widest that the raptored pathway gets. More rivals cost time, and gain nothing. */
  static final int MOST = 4;

  /** A tip whose sum trails the best by more is dropped. Less is faster, and gives up in gaps. */
  private static final float MOST_LAG = 2.5f;

  private final int[] ends = new int[MOST + 1];
  private final int[] headings = new int[ends.length];
  private final int[] parents = new int[ends.length];
  private final float[] sums = new float[ends.length];
  private final float[] contrasts = new float[ends.length];
  private int room;
  private int size;
  private float least;

  /** Empties the list, which then takes only sums above {@code floor}. */
  void reset(int bandwidth, float floor) {
    room = bandwidth;
    size = 0;
    least = floor;
  }

  boolean wants(float sum) {
    return sum > least;
  }

  /** Takes a tip whose sum is wanted, unless a better one ends at the same pixel. */
  void offer(int end, int heading, int parent, float sum, float contrast) {
    int place = 0;
    while (place < size && ends[place] != end) {
      place++;
    }
    if (place == size) {
      size = Math.min(room, size + 1);
    } else if (sums[place] >= sum) {
      return;
    }
    for (; place > 0 && sums[place - 1] < sum; place--) {
      ends[place] = ends[place - 1];
      headings[place] = headings[place - 1];
      parents[place] = parents[place - 1];
      sums[place] = sums[place - 1];
      contrasts[place] = contrasts[place - 1];
    }
    ends[place] = end;
    headings[place] = heading;
    parents[place] = parent;
    sums[place] = sum;
    contrasts[place] = contrast;
    float worst = size == room ? sums[size - 1] : least;
    least = worst > sums[0] - MOST_LAG ? worst : sums[0] - MOST_LAG;
  }

  boolean isEmpty() {
    return size == 0;
  }

  float bestContrast() {
    return contrasts[0];
  }

  /** Adds the tips to an end, the best first. */
  void moveTo(StrideTree tree, boolean bestOnly) {
    for (int i = 0; i < (bestOnly ? 1 : size) && sums[i] >= sums[0] - MOST_LAG; i++) {
      tree.add(ends[i], headings[i], parents[i], sums[i], contrasts[i]);
    }
  }
}
