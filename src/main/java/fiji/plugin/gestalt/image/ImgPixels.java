package fiji.plugin.gestalt.image;

import java.util.Arrays;
import java.util.function.Supplier;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.blocks.PrimitiveBlocks;
import net.imglib2.converter.Converters;
import net.imglib2.type.NativeType;
import net.imglib2.type.numeric.IntegerType;
import net.imglib2.type.numeric.RealType;
import net.imglib2.type.numeric.integer.UnsignedByteType;
import net.imglib2.type.numeric.integer.UnsignedShortType;
import net.imglib2.type.numeric.real.DoubleType;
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
    boolean whole = image.getType() instanceof IntegerType;
    Pixels pixels = Pixels.of(grid, !whole, readers(image));
    return new Channel(
        whole ? pixels : pixels.map(ImgPixels::infiniteToGap),
        whole,
        calibration,
        exactReaders(image));
  }

  private static @Nullable Supplier<Channel.ExactReader> exactReaders(
      RandomAccessibleInterval<? extends RealType<?>> image) {
    RealType<?> type = image.getType();
    if (type instanceof FloatType || type.getBitsPerPixel() <= Short.SIZE) {
      return null;
    }
    RandomAccessibleInterval<DoubleType> doubles =
        Converters.convert2(image, (in, out) -> out.set(in.getRealDouble()), DoubleType::new);
    return () -> new Rows(doubles)::read;
  }

  /** ImageJ's three types skip the general converter, which takes as long as a whole gradient. */
  private static Supplier<Pixels.RowReader> readers(
      RandomAccessibleInterval<? extends RealType<?>> image) {
    int width = (int) image.dimension(0);
    RealType<?> type = image.getType();
    if (type.getClass() == UnsignedByteType.class) {
      Rows rows = new Rows(ImgPixels.<UnsignedByteType>known(image));
      return () -> {
        Rows own = rows.copy();
        byte[] stored = new byte[width];
        return (row, into) -> {
          own.read(row, stored);
          for (int x = 0; x < stored.length; x++) {
            into[x] = stored[x] & 0xff;
          }
        };
      };
    } else if (type.getClass() == UnsignedShortType.class) {
      Rows rows = new Rows(ImgPixels.<UnsignedShortType>known(image));
      return () -> {
        Rows own = rows.copy();
        short[] stored = new short[width];
        return (row, into) -> {
          own.read(row, stored);
          for (int x = 0; x < stored.length; x++) {
            into[x] = stored[x] & 0xffff;
          }
        };
      };
    }
    Rows rows =
        new Rows(
            type.getClass() == FloatType.class
                ? ImgPixels.<FloatType>known(image)
                : Converters.convert2(
                    image, (in, out) -> out.set(in.getRealFloat()), FloatType::new));
    return () -> rows.copy()::read;
  }

  @SuppressWarnings({
    "unchecked",
    "TypeParameterUnusedInFormals"
  }) // The caller has checked the type.
  private static <T extends NativeType<T>> RandomAccessibleInterval<T> known(
      RandomAccessibleInterval<?> image) {
    return (RandomAccessibleInterval<T>) image;
  }

  /** A byte mask as runs: one label where it is 0 and another elsewhere. */
  public static Labels mask(
      RandomAccessibleInterval<UnsignedByteType> mask, Grid grid, int zero, int other) {
    Rows rows = new Rows(mask);
    return Labels.build(
        grid,
        (from, to, runs) -> {
          Rows own = rows.copy();
          byte[] bytes = new byte[grid.width()];
          for (int row = from; row < to; row++) {
            own.read(row, bytes);
            runs.addMaskRow(bytes, zero, other);
          }
        });
  }

  /** 0 times a value is NaN unless the value is finite, and unlike a test it vectorises. */
  private static void infiniteToGap(float[] row) {
    for (int x = 0; x < row.length; x++) {
      row[x] += 0 * row[x];
    }
  }

  /** Copies rows into arrays of the image's own primitive type. For one thread. */
  private static final class Rows {
    private final PrimitiveBlocks<?> blocks;
    private final net.imglib2.Interval bounds;
    private final long[] position;
    private final int[] size;

    <T extends NativeType<T>> Rows(RandomAccessibleInterval<T> image) {
      this(
          PrimitiveBlocks.of(image, PrimitiveBlocks.OnFallback.ACCEPT),
          new net.imglib2.FinalInterval(image));
    }

    private Rows(PrimitiveBlocks<?> blocks, net.imglib2.Interval bounds) {
      this.blocks = blocks;
      this.bounds = bounds;
      position = bounds.minAsLongArray();
      size = new int[position.length];
      Arrays.fill(size, 1);
      size[0] = (int) bounds.dimension(0);
    }

    Rows copy() {
      return new Rows(blocks.independentCopy(), bounds);
    }

    void read(int row, Object into) {
      int height = (int) bounds.dimension(1);
      position[1] = bounds.min(1) + row % height;
      if (position.length > 2) {
        position[2] = bounds.min(2) + row / height;
      }
      blocks.copy(position, into, size);
    }
  }
}
