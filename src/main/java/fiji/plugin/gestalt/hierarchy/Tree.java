package fiji.plugin.gestalt.hierarchy;

import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.image.Labels;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A merge tree as columns. Nodes count from 1: first the leaves, which are the labels of an image,
 * then one node for each merge. A parent comes after its children and has no lower a link value.
 * Areas that do not touch have separate roots.
 *
 * @param parent each node's parent, 0 for a root
 * @param link the link value at which each node formed
 */
public record Tree(Labels leaves, int[] parent, float[] link) {
  public int nodes() {
    return parent.length - 1;
  }

  /** For each node, its highest ancestor, or itself, that formed at or below a link value. */
  public int[] cutAt(double filter) {
    int[] top = new int[parent.length];
    for (int node = nodes(); node > 0; node--) {
      int above = parent[node];
      top[node] = above != 0 && link[above] <= filter ? top[above] : node;
    }
    return top;
  }

  /** The nodes of a cut: formed at or below a link value, with no parent that is. */
  public IntStream nodesAt(double filter) {
    return IntStream.rangeClosed(1, nodes())
        .filter(node -> link[node] <= filter && (parent[node] == 0 || link[parent[node]] > filter));
  }

  /** The tree above a cut: the cut's nodes are its leaves. */
  public Tree prunedAt(double filter) {
    int[] top = cutAt(filter);
    int[] renamed = new int[parent.length];
    int count = 0;
    for (int leaf = 1; leaf <= leaves.count(); leaf++) {
      renamed[top[leaf]] = renamed[top[leaf]] == 0 ? ++count : renamed[top[leaf]];
    }
    int[] newLeaves = IntStream.rangeClosed(0, leaves.count()).map(i -> renamed[top[i]]).toArray();
    for (int node = leaves.count() + 1; node <= nodes(); node++) {
      renamed[node] = link[node] > filter ? ++count : renamed[node];
    }
    int[] newParent = new int[count + 1];
    float[] newLink = new float[count + 1];
    for (int node = 1; node <= nodes(); node++) {
      if (top[node] == node) {
        newParent[renamed[node]] = renamed[parent[node]];
        newLink[renamed[node]] = link[node];
      }
    }
    return new Tree(leaves.mapped(newLeaves), newParent, newLink);
  }

  /** The lowest node that holds two others; 0 if they lie under different roots. */
  public int commonAncestor(int first, int second) {
    int a = first;
    int b = second;
    while (a != b && a != 0 && b != 0) {
      int lower = Math.min(a, b);
      b = Math.max(a, b);
      a = parent[lower];
    }
    return a == b ? a : 0;
  }

  /** For each node, its root. */
  public int[] roots() {
    return cutAt(Double.POSITIVE_INFINITY);
  }

  /** The position sums of every node. */
  public Sums sums() {
    return sums(Sums.of(leaves));
  }

  /** The same, from those of the leaves. */
  public Sums sums(Sums ofLeaves) {
    Sums sums = new Sums(leaves.grid(), nodes());
    for (int node = 1; node <= nodes(); node++) {
      if (node <= leaves.count()) {
        sums.add(node, ofLeaves, node);
      }
      if (parent[node] != 0) {
        sums.add(parent[node], sums, node);
      }
    }
    return sums;
  }

  /** A value per leaf, summed up the tree. */
  public double[] summed(double[] ofLeaves) {
    double[] sums = Arrays.copyOf(ofLeaves, parent.length);
    for (int node = 1; node <= nodes(); node++) {
      if (parent[node] != 0) {
        sums[parent[node]] += sums[node];
      }
    }
    return sums;
  }
}
