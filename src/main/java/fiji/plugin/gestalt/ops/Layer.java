package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Pixels;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.imglib2.img.Img;
import net.imglib2.img.array.ArrayImgs;
import net.imglib2.type.numeric.integer.IntType;
import net.imglib2.type.numeric.real.FloatType;

/**
 * An image that an op gives, laid out like its input. Its pixels are made when they are asked for,
 * from runs or from the input.
 *
 * @param levels the names of its images for each frame: channels, cuts or depths
 * @param highestLabel for a label image its highest label, which may be 0; else {@link #VALUES}
 */
public record Layer(Layout layout, List<String> levels, int highestLabel, Source source) {
  /** Marks a layer of measured values. */
  public static final int VALUES = -1;

  /** ImageJ keeps large labels as floats, which are exact up to here. */
  public static final int MOST_LABELS = 1 << 24;

  /** Makes pixels. Both numbers count from 0. */
  @FunctionalInterface
  public interface Source {
    Pixels pixels(int level, int frame);
  }

  /** One label image for each frame. */
  static Layer ofLabels(Layout layout, List<Labels> frames) {
    int highest = frames.stream().mapToInt(Labels::count).max().orElse(0);
    return new Layer(
        layout, List.of("labels"), highest, (level, frame) -> frames.get(frame).toPixels());
  }

  /** Refuses ids that a label image could not hold. */
  static void requireIds(long highest) {
    if (highest > MOST_LABELS) {
      throw new InputException(
          "There are over 16,777,216 objects, more than a label image can tell apart. "
              + "Work on fewer frames at a time.");
    }
  }

  public boolean isLabels() {
    return highestLabel != VALUES;
  }

  /** One slice of one frame, all counted from 0. */
  public Field plane(int level, int frame, int slice) {
    return Field.copyOf(source.pixels(level, frame).plane(slice));
  }

  /** As floats, with the axes X, Y, Z, level and time; those after Y only if longer than 1. */
  public Img<FloatType> toFloats() {
    return ArrayImgs.floats(values(), dimensions());
  }

  /** As integers, with the axes of {@link #toFloats()}. */
  public Img<IntType> toLabels() {
    float[] values = values();
    int[] labels = new int[values.length];
    Arrays.setAll(labels, i -> (int) values[i]);
    return ArrayImgs.ints(labels, dimensions());
  }

  private float[] values() {
    Grid grid = layout.grid();
    double size = (double) grid.size() * layout.frames() * levels.size();
    if (size == grid.size()) {
      return Field.copyOf(source.pixels(0, 0)).values();
    } else if (size > Grid.MAX_PIXELS) {
      throw new InputException("The layer is over 2 billion pixels. Read it frame by frame.");
    }
    float[] values = new float[(int) size];
    for (int frame = 0; frame < layout.frames(); frame++) {
      for (int level = 0; level < levels.size(); level++) {
        int volume = layout.timeOf(frame) * levels.size() + level;
        int plane = volume * layout.slices() + layout.firstSliceOf(frame);
        float[] part = Field.copyOf(source.pixels(level, frame)).values();
        System.arraycopy(part, 0, values, plane * grid.width() * grid.height(), part.length);
      }
    }
    return values;
  }

  private long[] dimensions() {
    IntStream further =
        IntStream.of(layout.slices(), levels.size(), layout.times()).filter(n -> n > 1);
    return IntStream.concat(IntStream.of(layout.width(), layout.height()), further)
        .asLongStream()
        .toArray();
  }
}
