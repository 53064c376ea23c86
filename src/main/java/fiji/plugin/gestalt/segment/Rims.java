package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.hierarchy.Tree;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;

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

  static Rims empty(int size) {
    return new Rims(new double[size], new double[size], new double[size]);
  }

  /**
   * Adds the faces between some pixels and those one step before them on an axis.
   *
   * @param leaving whether the leaf lies before, and the background at the pixels
   */
  void add(int leaf, boolean leaving, int x, int row, int count, int axis, Field height) {
    Grid grid = height.grid();
    float[] values = height.values();
    int position = axis == 0 ? x : row % grid.height();
    int stride = axis == 0 ? 1 : grid.width();
    int ahead = Math.min(RANGE - 1, grid.extent(axis) - 1 - position) * stride;
    int behind = -Math.min(RANGE, position) * stride;
    // The nearer of two readings serves where the farther lies beyond a narrow gap.
    int justAhead = Math.min(ahead, stride);
    int justBehind = Math.max(behind, -2 * stride);
    float sign = leaving ? 1 : -1;
    float forward = 0;
    float back = 0;
    for (int i = row * grid.width() + x, end = i + count; i < end; i++) {
      forward += nearer(values[i + ahead], values[i + justAhead], -sign);
      back += nearer(values[i + behind], values[i + justBehind], sign);
    }
    inner[leaf] += leaving ? back : forward;
    outer[leaf] += leaving ? forward : back;
    faces[leaf] += count;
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

  /** The greater of two values for the sign 1 and the lesser for -1, without a branch. */
  private static float nearer(float a, float b, float sign) {
    return (a + b + sign * Math.abs(a - b)) / 2;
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
