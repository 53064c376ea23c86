package fiji.plugin.gestalt.curve.positon;

import java.util.Arrays;

/**
 * The strides that the search at one end has kept, as a tree. Node 0 is its start, and has no
 * stride.
 */
final class StrideTree {
  private int[] ends = new int[256];
  private int[] headings = new int[ends.length];
  private int[] parents = new int[ends.length];
  private float[] sums = new float[ends.length];
  private float[] contrasts = new float[ends.length];
  private int size;

  void clear() {
    size = 0;
  }

  void add(int end, int heading, int parent, float sum, float contrast) {
    if (size == ends.length) {
      ends = Arrays.copyOf(ends, 2 * size);
      headings = Arrays.copyOf(headings, 2 * size);
      parents = Arrays.copyOf(parents, 2 * size);
      sums = Arrays.copyOf(sums, 2 * size);
      contrasts = Arrays.copyOf(contrasts, 2 * size);
    }
    ends[size] = end;
    headings[size] = heading;
    parents[size] = parent;
    sums[size] = sum;
    contrasts[size++] = contrast;
  }

  int size() {
    return size;
  }

  int start(int node) {
    return ends[parents[node]];
  }

  int end(int node) {
    return ends[node];
  }

  int heading(int node) {
    return headings[node];
  }

  int parent(int node) {
    return parents[node];
  }

  /** The evidence from the start up to a node. */
  float sum(int node) {
    return sums[node];
  }

  float contrast(int node) {
    return contrasts[node];
  }

  /** The headings of the strides from a node back to the start. */
  int[] headingsBack(int last) {
    int count = 0;
    for (int node = last; node > 0; node = parents[node]) {
      count++;
    }
    int[] strides = new int[count];
    for (int node = last, i = 0; node > 0; node = parents[node]) {
      strides[i++] = headings[node];
    }
    return strides;
  }
}
