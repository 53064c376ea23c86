package fiji.plugin.gestalt.graph;

import fiji.plugin.gestalt.blob.DisjointSets;
import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.stats.SortKeys;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Pairs of nodes, each pair once: the candidates for links, or the links themselves. */
public record Pairs(int[] from, int[] to) {
  /** Enough to surround a node, and to see past a neighbour that is unlike it. */
  static final int NEAREST = 8;

  private static final int BAND = 4096;

  /**
   * Each node with its nearest. A set of nodes whose nearest are all its own looks farther, until
   * it meets another.
   */
  static Pairs near(Nodes nodes) {
    Neighbours tree = new Neighbours(nodes.centres());
    int each = Math.min(NEAREST + 1, nodes.count());
    int[] nearest = new int[nodes.count() * each];
    Workers.forBands(
        nodes.count(),
        BAND,
        (first, last) -> {
          for (int place = first; place < last; place++) {
            int node = tree.pointAt(place);
            System.arraycopy(tree.nearest(nodes.centre(node), each), 0, nearest, node * each, each);
          }
        });
    IntStream.Builder from = IntStream.builder();
    IntStream.Builder to = IntStream.builder();
    DisjointSets sets = new DisjointSets(nodes.count());
    for (int i = 0; i < nearest.length; i++) {
      int node = i / each;
      int other = nearest[i];
      if (node < other || (node > other && !holds(nearest, other * each, each, node))) {
        from.add(Math.min(node, other));
        to.add(Math.max(node, other));
        sets.join(node, other);
      }
    }
    while (bridge(nodes, tree, sets, from, to)) {
      Workers.checkCancelled();
    }
    return new Pairs(from.build().toArray(), to.build().toArray());
  }

  public int count() {
    return from.length;
  }

  int other(int pair, int node) {
    return from[pair] + to[pair] - node;
  }

  Pairs only(IntPredicate kept) {
    int[] pairs = IntStream.range(0, count()).filter(kept).toArray();
    return new Pairs(
        Arrays.stream(pairs).map(pair -> from[pair]).toArray(),
        Arrays.stream(pairs).map(pair -> to[pair]).toArray());
  }

  /** The pairs that each node is in. */
  int[][] byNode(int nodes) {
    int[] left = new int[nodes];
    for (int pair = 0; pair < count(); pair++) {
      left[from[pair]]++;
      left[to[pair]]++;
    }
    int[][] pairs = Arrays.stream(left).mapToObj(int[]::new).toArray(int[][]::new);
    for (int pair = 0; pair < count(); pair++) {
      pairs[from[pair]][--left[from[pair]]] = pair;
      pairs[to[pair]][--left[to[pair]]] = pair;
    }
    return pairs;
  }

  /** Items by a rising key, and in their own order where keys are equal as floats. */
  static int[] sorted(int items, IntToDoubleFunction key) {
    long[] order = new long[items];
    Arrays.setAll(order, item -> SortKeys.of(key.applyAsDouble(item), item));
    Arrays.sort(order);
    return Arrays.stream(order).mapToInt(SortKeys::index).toArray();
  }

  private static boolean holds(int[] values, int first, int count, int value) {
    for (int i = first; i < first + count; i++) {
      if (values[i] == value) {
        return true;
      }
    }
    return false;
  }

  /** Joins each set to the nearest other, and tells whether there was one. */
  private static boolean bridge(
      Nodes nodes,
      Neighbours tree,
      DisjointSets sets,
      IntStream.Builder from,
      IntStream.Builder to) {
    Groups groups = Groups.byKey(nodes.count(), node -> sets.root(node) + 1);
    if (groups.count() < 2) {
      return false;
    }
    Neighbours.Outsiders outsiders = tree.outsiders(groups.ofItem());
    int[][] members = groups.members();
    int[] inside = new int[members.length];
    int[] outside = new int[members.length];
    Workers.forBands(
        members.length,
        64,
        (first, last) -> {
          for (int set = first; set < last; set++) {
            double range = Double.POSITIVE_INFINITY;
            for (int node : members[set]) {
              int other = outsiders.nearest(nodes.centre(node), set, range);
              if (other >= 0) {
                range = nodes.distance(node, other);
                inside[set] = node;
                outside[set] = other;
              }
            }
          }
        });
    for (int set = 1; set < members.length; set++) {
      if (sets.root(inside[set]) != sets.root(outside[set])) {
        sets.join(inside[set], outside[set]);
        from.add(Math.min(inside[set], outside[set]));
        to.add(Math.max(inside[set], outside[set]));
      }
    }
    return true;
  }
}
