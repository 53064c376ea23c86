package fiji.plugin.gestalt.evaluation;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Zhang and Suen's parallel thinning (1984). */
final class Thinning {
  /** The neighbours, clockwise from the one above. */
  private static final int[] DX = {0, 1, 1, 1, 0, -1, -1, -1};

  private static final int[] DY = {-1, -1, 0, 1, 1, 1, 0, -1};

  private Thinning() {}

  /** Of a plane in which any label but 0 is the shape. */
  static LabelMap of(LabelMap shape) {
    LabelMap thin = new LabelMap(shape.width(), shape.height(), shape.labels().clone());
    for (int removed = 1; removed > 0; ) {
      removed = peel(thin, 2) + peel(thin, 6);
    }
    return thin;
  }

  /** Removes the border pixels on the side of one neighbour and of the next but one. */
  private static int peel(LabelMap shape, int side) {
    int[] gone =
        IntStream.range(0, shape.labels().length)
            .filter(
                i ->
                    shape.labels()[i] != 0
                        && isRemovable(shape, i % shape.width(), i / shape.width(), side))
            .toArray();
    Arrays.stream(gone).forEach(i -> shape.labels()[i] = 0);
    return gone.length;
  }

  private static boolean isRemovable(LabelMap shape, int x, int y, int side) {
    IntPredicate has = i -> shape.at(x + DX[i % 8], y + DY[i % 8]) != 0;
    long count = IntStream.range(0, 8).filter(has).count();
    long pieces = IntStream.range(0, 8).filter(i -> !has.test(i) && has.test(i + 1)).count();
    boolean inner =
        has.test(side) && has.test(side + 2) && (has.test(side + 4) || has.test(side + 6));
    return count >= 2 && count <= 6 && pieces == 1 && !inner;
  }
}
