package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.InputException;
import java.util.Arrays;
import java.util.stream.Collectors;
import net.imglib2.Interval;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.Img;
import net.imglib2.loops.LoopBuilder;
import net.imglib2.type.numeric.IntegerType;
import net.imglib2.type.numeric.RealType;
import net.imglib2.type.numeric.integer.IntType;
import net.imglib2.type.numeric.real.FloatType;
import net.imglib2.view.Views;

/**
 * Writes a result into the caller's image, corner on corner. The result is whole by then, so that
 * image may be an input, and it is untouched if it is refused.
 */
final class Targets {
  private Targets() {}

  static <O extends IntegerType<O>> void labels(
      RandomAccessibleInterval<IntType> result, RandomAccessibleInterval<O> into) {
    requireSize(result, into);
    int highest = 0;
    for (IntType label : Views.flatIterable(result)) {
      highest = Math.max(highest, label.get());
    }
    if (highest > into.getType().getMaxValue()) {
      throw new InputException(
          "The output's type holds labels up to "
              + (long) into.getType().getMaxValue()
              + ", and the highest is "
              + highest
              + ".");
    }
    LoopBuilder.setImages(Views.zeroMin(result), Views.zeroMin(into))
        .forEachPixel((from, to) -> to.setInteger(from.get()));
  }

  static <O extends RealType<O>> void values(
      Img<FloatType> result, RandomAccessibleInterval<O> into) {
    requireSize(result, into);
    if (into.getType() instanceof IntegerType) {
      throw new InputException(
          "The output's type holds whole numbers, and the values have fractions. Give floats.");
    }
    LoopBuilder.setImages(Views.zeroMin(result), Views.zeroMin(into))
        .forEachPixel((from, to) -> to.setReal(from.get()));
  }

  private static void requireSize(Interval result, Interval into) {
    if (!Arrays.equals(result.dimensionsAsLongArray(), into.dimensionsAsLongArray())) {
      throw new InputException(
          "The output is " + size(into) + ", and must be " + size(result) + ".");
    }
  }

  private static String size(Interval image) {
    return Arrays.stream(image.dimensionsAsLongArray())
        .mapToObj(Long::toString)
        .collect(Collectors.joining(" x "));
  }
}
