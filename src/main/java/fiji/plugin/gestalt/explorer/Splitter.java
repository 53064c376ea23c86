package fiji.plugin.gestalt.explorer;

import fiji.plugin.gestalt.blob.Adjacency;
import fiji.plugin.gestalt.blob.Links;
import fiji.plugin.gestalt.hierarchy.Tree;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Parts an object as a user means it to be. Its last merge often took in a sliver, so the split is
 * made at the highest merge that has a fair part on either side.
 *
 * @param sizes the pixels of each leaf
 * @param borders between leaves
 */
record Splitter(Tree tree, int[] sizes, Links borders) {
  /** The least share of a fair part. More would pass over a small object beside a large one. */
  private static final double FAIR = 0.15;

  static Splitter of(Tree tree) {
    return new Splitter(tree, tree.leaves().sizes(), Adjacency.of(tree.leaves()));
  }

  /** The parts of two or more leaves. Those that do not touch come apart first. */
  List<int[]> parts(int[] leaves) {
    int top = above(leaves);
    int seam = top == 0 ? 0 : seam(leaves, top);
    int[] branch = new int[tree.nodes() + 1];
    for (int node = tree.nodes(); node > 0; node--) {
      int parent = tree.parent()[node];
      branch[node] = parent == seam ? node : branch[parent];
    }
    attachSlivers(leaves, branch);
    return Arrays.stream(leaves)
        .boxed()
        .collect(Collectors.groupingBy(leaf -> branch[leaf], TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(part -> part.stream().mapToInt(leaf -> leaf).toArray())
        .toList();
  }

  /** The lowest node above some leaves; 0 if they lie under different roots. */
  int above(int[] leaves) {
    BitSet passed = new BitSet();
    int top = leaves[0];
    passed.set(top);
    for (int leaf : leaves) {
      // Every node that was passed lies under the top, so a climb may stop at the first of them.
      for (int node = leaf; !passed.get(node); ) {
        if (node < top) {
          passed.set(node);
          node = tree.parent()[node];
        } else {
          top = tree.parent()[top];
          passed.set(top);
        }
        if (node == 0 || top == 0) {
          return 0;
        }
      }
    }
    return top;
  }

  /** The merge to undo; where none is fair, the one that comes nearest. */
  private int seam(int[] leaves, int top) {
    int[] pixels = new int[top + 1];
    int[] largest = new int[top + 1];
    Arrays.stream(leaves).forEach(leaf -> pixels[leaf] = sizes[leaf]);
    for (int node = 1; node < top; node++) {
      if (pixels[node] > 0) {
        int parent = tree.parent()[node];
        pixels[parent] += pixels[node];
        largest[parent] = pixels[node] > pixels[largest[parent]] ? node : largest[parent];
      }
    }
    int best = top;
    int most = 0;
    for (int node = top; largest[node] != 0 && most < FAIR * pixels[top]; node = largest[node]) {
      int smaller = pixels[node] - pixels[largest[node]];
      if (smaller > most) {
        best = node;
        most = smaller;
      }
    }
    return best;
  }

  /** Leaves that joined above the seam go to a part that they touch. */
  private void attachSlivers(int[] leaves, int[] branch) {
    BitSet inside = new BitSet();
    Arrays.stream(leaves).forEach(inside::set);
    int[] inner =
        IntStream.range(0, borders.count())
            .filter(link -> inside.get(borders.first(link)) && inside.get(borders.second(link)))
            .toArray();
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int link : inner) {
        int first = borders.first(link);
        int second = borders.second(link);
        if ((branch[first] == 0) != (branch[second] == 0)) {
          branch[first] = Math.max(branch[first], branch[second]);
          branch[second] = branch[first];
          changed = true;
        }
      }
    }
  }
}
