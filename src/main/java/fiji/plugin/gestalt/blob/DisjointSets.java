package fiji.plugin.gestalt.blob;

/** Union-find in which the root of a set is its lowest member. */
public final class DisjointSets {
  private final int[] parent;

  public DisjointSets(int size) {
    parent = new int[size];
    for (int member = 0; member < size; member++) {
      parent[member] = member;
    }
  }

  public int root(int member) {
    int node = member;
    while (parent[node] != node) {
      parent[node] = parent[parent[node]];
      node = parent[node];
    }
    return node;
  }

  /** Joins two sets and returns their root. */
  public int join(int first, int second) {
    int a = root(first);
    int b = root(second);
    int lowest = Math.min(a, b);
    parent[a + b - lowest] = lowest;
    return lowest;
  }

  /** A member of the same set that is no higher: the member itself only if it is the root. */
  public int towardsRoot(int member) {
    return parent[member];
  }
}
