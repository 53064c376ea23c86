package fiji.plugin.gestalt.tile;

import fiji.plugin.gestalt.image.Grid;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Cuts a frame into cores of even size. They count along x, then z, then y. */
record Tiling(Box bounds, int[] counts) {
  /** Into as few as are no longer than a side, along each axis. */
  static Tiling of(Box bounds, IntUnaryOperator side) {
    return new Tiling(
        bounds,
        IntStream.range(0, 3)
            .map(axis -> (bounds.size(axis) - 1) / side.applyAsInt(axis) + 1)
            .toArray());
  }

  /**
   * The sides of the largest box in a slide that is as near to a cube as the slide allows.
   *
   * @param longest the greatest side, counted in {@link Grid#pixel()}
   */
  static int[] sides(Slide slide, double mostPixels, double longest) {
    Box bounds = slide.bounds();
    Grid unit = slide.spacing().inPixels();
    for (double length = longest; ; length *= 0.98) {
      double tried = length;
      // Halves of it must keep two slices, or a volume would be measured as a plane.
      Box box =
          Box.of(
              axis -> 0,
              axis -> (int) Math.min(bounds.size(axis), Math.max(4, tried / unit.spacing(axis))));
      if (box.pixels() <= mostPixels || length < 1) {
        return new int[] {box.size(0), box.size(1), box.size(2)};
      }
    }
  }

  int count() {
    return counts[0] * counts[1] * counts[2];
  }

  Box core(int index) {
    int[] at = {index % counts[0], index / (counts[0] * counts[2]), index / counts[0] % counts[2]};
    return Box.of(axis -> edge(axis, at[axis]), axis -> edge(axis, at[axis] + 1));
  }

  /** The core that holds the first corner of a box. */
  int indexOf(Box box) {
    IntUnaryOperator at =
        axis -> (int) (((box.from(axis) + 1L) * counts[axis] - 1) / bounds.size(axis));
    return (at.applyAsInt(1) * counts[2] + at.applyAsInt(2)) * counts[0] + at.applyAsInt(0);
  }

  /** The cores in each band. */
  int perBand() {
    return counts[0] * counts[2];
  }

  List<Box> cores() {
    return IntStream.range(0, count()).mapToObj(this::core).toList();
  }

  private int edge(int axis, int index) {
    return (int) ((long) index * bounds.size(axis) / counts[axis]);
  }
}
