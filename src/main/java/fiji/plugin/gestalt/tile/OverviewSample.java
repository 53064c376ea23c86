package fiji.plugin.gestalt.tile;

import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.ops.Hyperstack;
import java.io.Serializable;

/**
 * The pixels that the overlay picture shows: every so-manyth of one slice of the first frame.
 *
 * @param channels those that it shows, from 0
 */
record OverviewSample(int step, int z, int[] channels) implements Serializable {
  /** The longest side of the picture. */
  private static final int SIDE = 2048;

  /** Of the middle slice, in a channel from 1 or in colour, and of at most so many pixels. */
  static OverviewSample of(Slide slide, int channel, double mostPixels) {
    Box bounds = slide.bounds();
    double step =
        Math.max(
            (double) Math.max(bounds.size(0), bounds.size(1)) / SIDE,
            Math.sqrt((double) bounds.size(0) * bounds.size(1) / mostPixels));
    boolean rgb = slide.corner().frame(0).rgb();
    return new OverviewSample(
        (int) Math.ceil(step),
        bounds.size(2) / 2,
        rgb ? new int[] {0, 1, 2} : new int[] {channel - 1});
  }

  /** The pixels of the picture that lie in a box of the frame. */
  Box shrunk(Box box) {
    return Box.of(
        axis -> axis < 2 ? (box.from(axis) + step - 1) / step : 0,
        axis -> axis < 2 ? (box.to(axis) + step - 1) / step : 1);
  }

  /** Their values in a core, for each channel; none if the core is not pictured. */
  float[][] sample(Hyperstack pixels, int frame, Box window, Box core) {
    if (frame > 0 || z < core.z() || z >= core.endZ()) {
      return new float[0][];
    }
    Box part = shrunk(core);
    Frame read = pixels.frame(0);
    float[][] samples = new float[channels.length][(int) part.pixels()];
    float[] row = new float[window.size(0)];
    for (int c = 0; c < channels.length; c++) {
      Pixels.RowReader reader = read.channels().get(channels[c]).values().reader();
      for (int y = part.y(), i = 0; y < part.endY(); y++) {
        reader.read((z - window.z()) * window.size(1) + y * step - window.y(), row);
        for (int x = part.x(); x < part.endX(); x++) {
          samples[c][i++] = row[x * step - window.x()];
        }
      }
    }
    return samples;
  }
}
