package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.hierarchy.Tree;
import fiji.plugin.gestalt.image.Labels;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * A tree and what is needed to cut it into objects. Link values are scaled so that the cut that
 * fits best lies at 1.
 *
 * @param isObject whether a node of a cut stands out enough to be kept
 */
public record Candidates(Tree tree, IntPredicate isObject, Filters filters) {
  /** The objects that form up to a link value, each labelled with its node. */
  public Labels cut(double link) {
    return tree.leaves().mapped(nodeOfLeaf(link));
  }

  /** Whether nothing rises above the noise. */
  public boolean isEmpty() {
    return tree.nodesAt(1).noneMatch(isObject);
  }

  private int[] nodeOfLeaf(double link) {
    int[] top = tree.cutAt(link);
    int[] kept = new int[top.length];
    for (int node = tree.nodes(); node > 0; node--) {
      kept[node] = top[node] != node ? kept[top[node]] : isObject.test(node) ? node : 0;
    }
    return Arrays.copyOf(kept, tree.leaves().count() + 1);
  }
}
