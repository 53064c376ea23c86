package fiji.plugin.gestalt.crx;

/** Partitions a square until no leaf holds more than five points. */
final class Quadtree {
  static final int MOST_IN_LEAF = 5;

  /** Points that coincide cannot be parted. */
  private static final float SMALLEST_SIDE = 1e-3f;

  private Quadtree() {}

  /** Receives a square, and its points as bits. */
  @FunctionalInterface
  interface LeafVisitor {
    void visit(float left, float top, float side, int points);
  }

  /** Visits the leaves of a block, whose points are the set bits. */
  static void forEachLeaf(float[] xs, float[] ys, int points, LeafVisitor visitor) {
    split(xs, ys, points, 0, 0, NeuronLattice.BLOCK_SIDE, visitor);
  }

  private static void split(
      float[] xs, float[] ys, int points, float left, float top, float side, LeafVisitor visitor) {
    if (Integer.bitCount(points) <= MOST_IN_LEAF || side < SMALLEST_SIDE) {
      visitor.visit(left, top, side, points);
      return;
    }
    float half = side / 2;
    int right = 0;
    int lower = 0;
    for (int rest = points; rest != 0; rest &= rest - 1) {
      int point = Integer.numberOfTrailingZeros(rest);

      right |= xs[point] > left + half ? 1 << point : 0;
      lower |= ys[point] > top + half ? 1 << point : 0;
    }
    split(xs, ys, points & ~right & ~lower, left, top, half, visitor);
    split(xs, ys, right & ~lower, left + half, top, half, visitor);
    split(xs, ys, lower & ~right, left, top + half, half, visitor);
    split(xs, ys, right & lower, left + half, top + half, half, visitor);
  }
}
