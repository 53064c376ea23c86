package fiji.plugin.gestalt.image;

import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An image as the levels take it: one frame at a time, with pixels counted from its corner.
 *
 * @param selection label 1 on the pixels of a plane to work on, or null for all
 * @param progress takes the share of the work that is done
 */
public record Frames(
    Layout layout,
    int channels,
    boolean rgb,
    Source source,
    @Nullable Labels selection,
    DoubleConsumer progress) {

  /** Fetches pixels. All numbers count from 0. */
  @FunctionalInterface
  public interface Source {
    /** Some slices of one channel at one time, on the grid of a frame. */
    Channel read(int channel, int firstSlice, int time, Grid grid);
  }

  public static Frames of(Layout layout, int channels, Source source) {
    return new Frames(layout, channels, false, source, null, done -> {});
  }

  public Frames withScale(Scale scale) {
    return new Frames(layout.withScale(scale), channels, rgb, source, selection, progress);
  }

  /** Each slice as a plane of its own. */
  public Frames planeByPlane() {
    return new Frames(
        layout.withPlanes(layout.slices(), layout.times(), true),
        channels,
        rgb,
        source,
        selection,
        progress);
  }

  public Frames asRgb() {
    return new Frames(layout, channels, true, source, selection, progress);
  }

  public Frames withSelection(@Nullable Labels other) {
    return new Frames(layout, channels, rgb, source, other, progress);
  }

  public Frames withProgress(DoubleConsumer listener) {
    return new Frames(layout, channels, rgb, source, selection, listener);
  }

  /** For reading that is no part of the progress. */
  public Frames silent() {
    return withProgress(done -> {});
  }

  /** One frame as an image of its own. */
  public Frames only(int frame) {
    Corner first = layout.corner();
    int slice = layout.firstSliceOf(frame);
    int time = layout.timeOf(frame);
    Corner corner = new Corner(first.x(), first.y(), first.z() + slice, first.t() + time);
    return new Frames(
        new Layout(
            layout.width(), layout.height(), layout.depth(), 1, false, layout.scale(), corner),
        channels,
        rgb,
        (channel, z, t, grid) -> source.read(channel, slice + z, time, grid),
        selection,
        progress);
  }

  public Frame frame(int index) {
    Workers.checkCancelled();
    Grid grid = layout.grid();
    DoubleConsumer within = done -> progress.accept((index + done) / layout.frames());
    within.accept(0);
    List<Channel> read =
        IntStream.range(0, channels)
            .mapToObj(c -> source.read(c, layout.firstSliceOf(index), layout.timeOf(index), grid))
            .toList();
    Labels selected = selection == null ? Labels.uniform(grid, 1) : repeated(selection, grid);
    return new Frame(read, rgb, selected, layout.localScale(), within);
  }

  /** Refuses a channel number, from 1, that the image does not have. */
  public void requireChannel(int number) {
    if (number > channels) {
      throw new InputException(
          "channel="
              + number
              + ", but the image has "
              + channels
              + (channels == 1 ? " channel." : " channels."));
    }
  }

  /** Refuses at once a frame whose work cannot fit. */
  public void requireMemory(double bytesPerPixel) {
    Memory.require(bytesPerPixel * layout.grid().size(), "A frame of " + describeFrame());
  }

  private String describeFrame() {
    String depth = layout.depth() > 1 ? " x " + layout.depth() : "";
    return layout.width() + " x " + layout.height() + depth + " pixels";
  }

  /** A planar mask in every plane of a grid. */
  private static Labels repeated(Labels mask, Grid stack) {
    return Labels.build(
        stack,
        (from, to, runs) -> {
          for (int row = from; row < to; row++) {
            int y = row % stack.height();
            for (int run = mask.firstRun(y); run < mask.firstRun(y + 1); run++) {
              runs.add(mask.end(run), mask.label(run));
            }
          }
        });
  }
}
