package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.blob.Faces;
import fiji.plugin.gestalt.hierarchy.Tree;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;

/**
 * Each node's outline against the background, within planes, and the heights to either side of it.
 *
 * @param faces the number of pixel faces in the outline
 * @param inner the heights a little way inside, summed
 * @param outer the heights a little way outside, summed
 */
record Rims(double[] faces, double[] inner, double[] outer) {
  /** How far from the outline the heights are read, in pixels. */
  static final int RANGE = 4;

  /** How many faces of its clump's outline a node counts as its own. */
  private static final double BORROWED_FACES = 8;

  static Rims of(Labels labels, Field height) {
    Grid grid = height.grid();
    int size = labels.count() + 1;
    Rims leaves = new Rims(new double[size], new double[size], new double[size]);
    Faces.forEach(
        labels,
        (before, here, x, row, count, axis) -> {
          if (axis < 2 && (before == 0 || here == 0)) {
            int position = axis == 0 ? x : row % grid.height();
            int stride = axis == 0 ? 1 : grid.width();
            int ahead = Math.min(RANGE - 1, grid.extent(axis) - 1 - position) * stride;
            int behind = -Math.min(RANGE, position) * stride;
            int at = row * grid.width() + x;
            for (int i = at; i < at + count; i++) {
              // The nearer of two readings serves where the farther lies beyond a narrow gap.
              float forward = pick(height, i + ahead, i + Math.min(ahead, stride), here == 0);
              float back = pick(height, i + behind, i + Math.max(behind, -2 * stride), before == 0);
              leaves.inner[before + here] += here == 0 ? back : forward;
              leaves.outer[before + here] += here == 0 ? forward : back;
            }
            leaves.faces[before + here] += count;
          }
        });
    return leaves;
  }

  /** From those of the leaves, the rims of every node. */
  Rims summed(Tree tree) {
    Rims rims = new Rims(tree.summed(faces), tree.summed(inner), tree.summed(outer));
    int[] roots = tree.roots();
    for (int node = 1; node <= tree.nodes(); node++) {
      // A node deep in a clump has little outline of its own, and is judged by the clump's.
      int root = roots[node];
      double share = root == node ? 0 : BORROWED_FACES / Math.max(1, rims.faces[root]);
      rims.faces[node] += share * rims.faces[root];
      rims.inner[node] += share * rims.inner[root];
      rims.outer[node] += share * rims.outer[root];
    }
    return rims;
  }

  private static float pick(Field height, int far, int near, boolean outside) {
    float[] values = height.values();
    return outside ? Math.min(values[far], values[near]) : Math.max(values[far], values[near]);
  }

  /** The mean height just outside; 0 for a node that meets no background. */
  double surround(int node) {
    return outer[node] / Math.max(1, faces[node]);
  }

  /** The mean fall across the outline, per pixel; 0 for a node that meets no background. */
  double slope(int node) {
    return (inner[node] - outer[node]) / Math.max(1, faces[node]) / (2 * RANGE - 1);
  }
}
