package fiji.plugin.gestalt.image;

import java.util.Arrays;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.blocks.PrimitiveBlocks;
import net.imglib2.converter.Converters;
import net.imglib2.type.numeric.IntegerType;
import net.imglib2.type.numeric.RealType;
import net.imglib2.type.numeric.integer.UnsignedByteType;
import net.imglib2.type.numeric.real.FloatType;
import org.jspecify.annotations.Nullable;

/** Reads ImgLib2 images of any real type as rows of floats. */
public final class ImgPixels {
  private ImgPixels() {}

  /** An image of two or three dimensions on a grid of its size. Infinite values become gaps. */
  public static Channel channel(
      RandomAccessibleInterval<? extends RealType<?>> image,
      Grid grid,
      float @Nullable [] calibration) {
    RandomAccessibleInterval<FloatType> floats =
        Converters.convert2(image, (in, out) -> out.set(in.getRealFloat()), FloatType::new);
    PrimitiveBlocks<FloatType> blocks =
        PrimitiveBlocks.of(floats, PrimitiveBlocks.OnFallback.ACCEPT);
    boolean whole = image.getType() instanceof IntegerType;
    Pixels pixels =
        Pixels.of(
            grid,
            !whole,
            () -> {
              PrimitiveBlocks<FloatType> own = blocks.independentCopy();
              RowAddress address = new RowAddress(image);
              return (row, into) -> own.copy(address.of(row), into, address.size);
            });
    return new Channel(whole ? pixels : pixels.map(ImgPixels::infiniteToGap), whole, calibration);
  }

  /** A byte mask as runs: one label where it is 0 and another elsewhere. */
  public static Labels mask(
      RandomAccessibleInterval<UnsignedByteType> mask, Grid grid, int zero, int other) {
    PrimitiveBlocks<UnsignedByteType> blocks =
        PrimitiveBlocks.of(mask, PrimitiveBlocks.OnFallback.ACCEPT);
    return Labels.build(
        grid,
        (from, to, runs) -> {
          PrimitiveBlocks<UnsignedByteType> own = blocks.independentCopy();
          RowAddress address = new RowAddress(mask);
          byte[] bytes = new byte[grid.width()];
          for (int row = from; row < to; row++) {
            own.copy(address.of(row), bytes, address.size);
            runs.addMaskRow(bytes, zero, other);
          }
        });
  }

  private static void infiniteToGap(float[] row) {
    for (int x = 0; x < row.length; x++) {
      row[x] += 0 * row[x];
    }
  }

  private static final class RowAddress {
    private final long[] min;
    private final long[] position;
    private final int height;
    private final int[] size;

    RowAddress(RandomAccessibleInterval<?> image) {
      min = image.minAsLongArray();
      position = min.clone();
      height = (int) image.dimension(1);
      size = new int[min.length];
      Arrays.fill(size, 1);
      size[0] = (int) image.dimension(0);
    }

    long[] of(int row) {
      position[1] = min[1] + row % height;
      if (min.length > 2) {
        position[2] = min[2] + row / height;
      }
      return position;
    }
  }
}
