package fiji.plugin.gestalt.blob;

import java.util.Arrays;

/**
 * The borders between labels, as columns. A link's first label is the lower one and may be 0. A
 * border is made of the faces between pixels; a field's value on a face is the mean of its sides.
 */
public final class Links {
  private int count;
  private int[] first;
  private int[] second;
  private float[] length;
  private float[] sum;
  private float[] pass;

  /** A hash table of chains, for finding a pair again. Entries are link numbers plus one. */
  private int[] head;

  private int[] next;

  /** An empty set, with room for about so many links. */
  public Links(int expected) {
    int capacity = Integer.highestOneBit(Math.max(16, expected) * 2 - 1);
    first = new int[capacity];
    second = new int[capacity];
    length = new float[capacity];
    sum = new float[capacity];
    pass = new float[capacity];
    next = new int[capacity];
    head = new int[capacity];
  }

  public Links copy() {
    Links copy = new Links(count());
    for (int link = 0; link < count(); link++) {
      copy.add(first(link), second(link), length(link), sum(link), pass(link));
    }
    return copy;
  }

  public int count() {
    return count;
  }

  public int first(int link) {
    return first[link];
  }

  public int second(int link) {
    return second[link];
  }

  /** The total size of the faces: a length in a plane, an area in a stack. */
  public float length(int link) {
    return length[link];
  }

  /** A field summed over the faces, each weighted by its size. */
  public float sum(int link) {
    return sum[link];
  }

  /** The lowest value of the relief on the border. */
  public float pass(int link) {
    return pass[link];
  }

  /** Adds a piece of border between two labels, given in any order. */
  public void add(int a, int b, float addedLength, float addedSum, float lowest) {
    int link = add(a, b, addedLength);
    sum[link] += addedSum;
    pass[link] = Math.min(pass[link], lowest);
  }

  /** The same with its length alone; returns the link. */
  public int add(int a, int b, float addedLength) {
    int low = Math.min(a, b);
    int high = Math.max(a, b);
    int link = head[bucket(low, high)] - 1;
    while (link >= 0 && (first[link] != low || second[link] != high)) {
      link = next[link] - 1;
    }
    if (link < 0) {
      link = append(low, high);
    }
    length[link] += addedLength;
    return link;
  }

  /** Empties the set and keeps its room. */
  public void clear() {
    for (int link = 0; link < count; link++) {
      head[bucket(first[link], second[link])] = 0;
    }
    Arrays.fill(length, 0, count, 0);
    Arrays.fill(sum, 0, count, 0);
    count = 0;
  }

  /** Near labels fall in near buckets, so a sweep of the image stays in the cache. */
  private int bucket(int low, int high) {
    return (3 * high + low) & (head.length - 1);
  }

  private int append(int low, int high) {
    if (count == first.length) {
      grow();
    }
    first[count] = low;
    second[count] = high;
    pass[count] = Float.POSITIVE_INFINITY;
    chain(count);
    return count++;
  }

  private void chain(int link) {
    int bucket = bucket(first[link], second[link]);
    next[link] = head[bucket];
    head[bucket] = link + 1;
  }

  private void grow() {
    int capacity = 2 * count;
    first = Arrays.copyOf(first, capacity);
    second = Arrays.copyOf(second, capacity);
    length = Arrays.copyOf(length, capacity);
    sum = Arrays.copyOf(sum, capacity);
    pass = Arrays.copyOf(pass, capacity);
    next = new int[capacity];
    head = new int[capacity];
    for (int link = 0; link < count; link++) {
      chain(link);
    }
  }
}
