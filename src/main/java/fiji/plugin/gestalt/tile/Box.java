package fiji.plugin.gestalt.tile;

import fiji.plugin.gestalt.measure.Shapes;
import java.io.Serializable;
import java.util.function.IntUnaryOperator;

/** The pixels from one corner up to but not including the other. Axes are x = 0, y = 1, z = 2. */
record Box(int x, int y, int z, int endX, int endY, int endZ) implements Serializable {
  static Box of(IntUnaryOperator from, IntUnaryOperator to) {
    return new Box(
        from.applyAsInt(0),
        from.applyAsInt(1),
        from.applyAsInt(2),
        to.applyAsInt(0),
        to.applyAsInt(1),
        to.applyAsInt(2));
  }

  /** Around one of the shapes that were found in a window, in the coordinates of the whole. */
  static Box around(Shapes shapes, int shape, Box window) {
    int height = shapes.grid().height();
    int[] from = {
      Integer.MAX_VALUE, Integer.MAX_VALUE, shapes.rows()[shapes.first()[shape]] / height
    };
    int[] to = {0, 0, shapes.rows()[shapes.first()[shape + 1] - 1] / height + 1};
    for (int run = shapes.first()[shape]; run < shapes.first()[shape + 1]; run++) {
      from[0] = Math.min(from[0], shapes.starts()[run]);
      to[0] = Math.max(to[0], shapes.ends()[run]);
      from[1] = Math.min(from[1], shapes.rows()[run] % height);
      to[1] = Math.max(to[1], shapes.rows()[run] % height + 1);
    }
    return of(axis -> window.from(axis) + from[axis], axis -> window.from(axis) + to[axis]);
  }

  int from(int axis) {
    return axis == 0 ? x : axis == 1 ? y : z;
  }

  int to(int axis) {
    return axis == 0 ? endX : axis == 1 ? endY : endZ;
  }

  int size(int axis) {
    return to(axis) - from(axis);
  }

  double pixels() {
    return (double) size(0) * size(1) * size(2);
  }

  /** With a margin along each axis, as far as the bounds reach. */
  Box grown(IntUnaryOperator margin, Box bounds) {
    return of(
        axis -> Math.max(bounds.from(axis), from(axis) - margin.applyAsInt(axis)),
        axis -> Math.min(bounds.to(axis), to(axis) + margin.applyAsInt(axis)));
  }

  Box union(Box other) {
    return of(
        axis -> Math.min(from(axis), other.from(axis)), axis -> Math.max(to(axis), other.to(axis)));
  }

  boolean contains(Box other) {
    return union(other).equals(this);
  }

  boolean meets(Box other) {
    return x < other.endX
        && other.x < endX
        && y < other.endY
        && other.y < endY
        && z < other.endZ
        && other.z < endZ;
  }

  /** Its size, for a message. */
  String describe() {
    return size(0) + " x " + size(1) + (size(2) > 1 ? " x " + size(2) : "") + " pixels";
  }
}
