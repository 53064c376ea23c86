package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.Internal;
import fiji.plugin.gestalt.image.Axes;
import fiji.plugin.gestalt.image.Corner;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Pixels;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.imglib2.img.Img;
import net.imglib2.img.array.ArrayImgs;
import net.imglib2.type.Type;
import net.imglib2.type.numeric.integer.IntType;
import net.imglib2.type.numeric.real.FloatType;
import net.imglib2.view.Views;
import org.jspecify.annotations.Nullable;

/**
 * An image that an op gives, laid out like its input. Its pixels are made when they are asked for,
 * from runs or from the input.
 */
public final class Layer {
  /** Marks a layer of measured values. */
  public static final int VALUES = -1;

  /** The order of its pixels, with L for the levels. */
  private static final String STORED = "XYZLT";

  private final Layout layout;
  private final List<String> levels;
  private final int highestLabel;
  private final Source<Pixels> values;
  private final @Nullable Source<Labels> labels;

  /** Makes one level of one frame. Both numbers count from 0. */
  @Internal
  @FunctionalInterface
  public interface Source<P> {
    P get(int level, int frame);
  }

  private Layer(
      Layout layout,
      List<String> levels,
      int highestLabel,
      Source<Pixels> values,
      @Nullable Source<Labels> labels) {
    this.layout = layout;
    this.levels = levels;
    this.highestLabel = highestLabel;
    this.values = values;
    this.labels = labels;
  }

  static Layer ofValues(Layout layout, List<String> levels, Source<Pixels> source) {
    return new Layer(layout, levels, VALUES, source, null);
  }

  static Layer ofLevels(Layout layout, List<String> levels, int highest, Source<Labels> source) {
    return new Layer(
        layout, levels, highest, (level, frame) -> source.get(level, frame).toPixels(), source);
  }

  @Internal
  public static Layer ofLabels(
      Layout layout, String name, int highest, IntFunction<Labels> ofFrame) {
    return ofLevels(layout, List.of(name), highest, (level, frame) -> ofFrame.apply(frame));
  }

  @Internal
  public static Layer ofLabels(Layout layout, List<Labels> frames) {
    return ofLabels(
        layout, "labels", frames.stream().mapToInt(Labels::count).max().orElse(0), frames::get);
  }

  /** Labels that ImageJ has read from a file, and so holds as floats already. */
  @Internal
  public static Layer ofStoredLabels(Layout layout, int highest, Source<Pixels> source) {
    return new Layer(layout, List.of("labels"), highest, source, null);
  }

  public Layout layout() {
    return layout;
  }

  /** The names of its images for each frame: channels, cuts or depths. */
  public List<String> levels() {
    return levels;
  }

  /** For a label image its highest label, which may be 0; else {@link #VALUES}. */
  public int highestLabel() {
    return highestLabel;
  }

  public boolean isLabels() {
    return highestLabel != VALUES;
  }

  @Internal
  public Pixels pixels(int level, int frame) {
    return values.get(level, frame);
  }

  /** One slice of one frame, all counted from 0. */
  @Internal
  public Field plane(int level, int frame, int slice) {
    return Field.copyOf(pixels(level, frame).plane(slice));
  }

  /**
   * As floats at the input's corner, with the axes X, Y, Z, level and time; those after Y only if
   * longer than 1.
   */
  public Img<FloatType> toFloats() {
    return toFloats(longAxes(), 0);
  }

  /** As integers, with the axes of {@link #toFloats()}. */
  public Img<IntType> toLabels() {
    return toLabels(longAxes());
  }

  /** Over the interval of an input, less its channels, and with a last axis for several levels. */
  Img<IntType> labelsOver(Hyperstack input) {
    return toLabels(input.axes().replace("C", "") + (levels.size() > 1 ? "L" : ""));
  }

  /** With some of the axes X, Y, Z, L and T, of which L starts at a given coordinate. */
  Img<FloatType> toFloats(String axes, long firstLevel) {
    float[] all =
        joined(float[]::new, (level, frame) -> Field.copyOf(pixels(level, frame)).values());
    return placed(ArrayImgs.floats(all, dimensions(axes)), axes, firstLevel);
  }

  private Img<IntType> toLabels(String axes) {
    return placed(ArrayImgs.ints(joined(int[]::new, this::ints), dimensions(axes)), axes, 0);
  }

  private int[] ints(int level, int frame) {
    if (labels != null) {
      return labels.get(level, frame).toArray();
    }
    float[] floats = Field.copyOf(pixels(level, frame)).values();
    return IntStream.range(0, floats.length).map(i -> (int) floats[i]).toArray();
  }

  /** The arrays of all levels and frames as one. */
  private <A> A joined(IntFunction<A> blank, Source<A> parts) {
    Grid grid = layout.grid();
    double size = (double) grid.size() * layout.frames() * levels.size();
    if (size == grid.size()) {
      return parts.get(0, 0);
    } else if (size > Grid.MAX_PIXELS) {
      throw new InputException("The layer is over 2 billion pixels. Read it frame by frame.");
    }
    A all = blank.apply((int) size);
    for (int frame = 0; frame < layout.frames(); frame++) {
      for (int level = 0; level < levels.size(); level++) {
        int volume = layout.timeOf(frame) * levels.size() + level;
        int plane = volume * layout.slices() + layout.firstSliceOf(frame);
        System.arraycopy(
            parts.get(level, frame), 0, all, plane * grid.width() * grid.height(), grid.size());
      }
    }
    return all;
  }

  private <T extends Type<T>> Img<T> placed(Img<T> image, String axes, long firstLevel) {
    Corner corner = layout.corner();
    long[] first = {corner.x(), corner.y(), corner.z(), firstLevel, corner.t()};
    long[] min = axes.chars().mapToLong(axis -> first[STORED.indexOf(axis)]).toArray();
    String stored = stored(axes);
    return stored.equals(axes) && Arrays.stream(min).allMatch(at -> at == 0)
        ? image
        : new PlacedImg<>(
            image, own -> Views.translate(Axes.arranged(own, stored, axes, axis -> 0), min));
  }

  private static String stored(String axes) {
    return STORED.replaceAll("[^" + axes + "]", "");
  }

  private long[] dimensions(String axes) {
    long[] size = {layout.width(), layout.height(), layout.slices(), levels.size(), layout.times()};
    return stored(axes).chars().mapToLong(axis -> size[STORED.indexOf(axis)]).toArray();
  }

  private String longAxes() {
    return "XY"
        + (layout.slices() > 1 ? "Z" : "")
        + (levels.size() > 1 ? "L" : "")
        + (layout.times() > 1 ? "T" : "");
  }
}
