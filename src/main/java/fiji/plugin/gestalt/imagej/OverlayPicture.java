package fiji.plugin.gestalt.imagej;

import fiji.plugin.gestalt.image.Channel;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.stats.Quantile;
import ij.process.ColorProcessor;
import ij.process.LUT;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.awt.image.SampleModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A picture to judge a result by: the plane with the most objects and their outlines, or a drawing.
 */
public final class OverlayPicture {
  private static final int OUTLINE = 0xffff00;

  /** The share of the pixels that the contrast may saturate at either end. */
  private static final double SATURATED = 0.002;

  private OverlayPicture() {}

  public static BufferedImage of(Hyperstack input, Outlines outlines) {
    Layout layout = outlines.layout();
    int width = layout.width();
    int height = layout.height();
    int fullest = fullestPlane(outlines);
    int slice = fullest % layout.slices();
    Labels labels = outlines.frames().get(layout.frameAt(slice, fullest / layout.slices()));
    int top = layout.planar() ? 0 : slice * height;

    int[] colours = colours(input.planeByPlane().frame(fullest), outlines.channel());
    int[] ids = new int[width * height];
    labels.forEachRun(
        top,
        top + height,
        (row, start, end, id) ->
            Arrays.fill(ids, (row - top) * width + start, (row - top) * width + end, id));
    for (int i = 0; i < ids.length; i++) {
      int x = i % width;
      // The higher id draws a shared border, so that it is one pixel wide.
      boolean border =
          (x > 0 && ids[i - 1] < ids[i])
              || (x < width - 1 && ids[i + 1] < ids[i])
              || (i >= width && ids[i - width] < ids[i])
              || (i < ids.length - width && ids[i + width] < ids[i]);
      colours[i] = border ? OUTLINE : colours[i];
    }
    return picture(layout, colours);
  }

  /** One frame with its strokes; of a volume, the brightest of each column of pixels. */
  public static BufferedImage of(Hyperstack input, Drawing drawing) {
    Layout layout = drawing.layout();
    int first = layout.firstPlaneOf(drawing.pictured());
    int[] colours =
        colours(
            layout.depth() == 1
                ? input.planeByPlane().frame(first)
                : projected(input.frame(drawing.pictured())),
            drawing.channel());
    if (drawing.isResult()) {
      Arrays.setAll(colours, i -> grey(colours[i]));
    }
    // Dimmed, so that coloured lines show on bright objects.
    Arrays.setAll(colours, i -> (colours[i] >> 1 & 0x7f7f7f) + (colours[i] >> 3 & 0x1f1f1f));
    ColorProcessor canvas = new ColorProcessor(layout.width(), layout.height(), colours);
    LUT palette = LabelColours.lut();
    drawing
        .strokes()
        .apply(drawing.pictured())
        .forEach(
            stroke -> {
              canvas.setColor(Drawing.colour(stroke, palette));
              int points = stroke.xs().length;
              canvas.moveTo((int) stroke.xs()[0], (int) stroke.ys()[0]);
              for (int i = 1; i < points + (stroke.closed() ? 1 : 0); i++) {
                canvas.lineTo((int) stroke.xs()[i % points], (int) stroke.ys()[i % points]);
              }
            });
    return picture(layout, colours);
  }

  /** On grey, thin lines of every colour show. */
  private static int grey(int colour) {
    return ((colour >> 16 & 0xff) + 2 * (colour >> 8 & 0xff) + (colour & 0xff)) / 4 * 0x010101;
  }

  private static Frame projected(Frame volume) {
    Grid plane = Grid.of(volume.grid().width(), volume.grid().height(), 1);
    List<Channel> channels = new ArrayList<>();
    for (Channel channel : volume.channels()) {
      float[] most = Field.copyOf(channel.values().plane(0)).values();
      for (int z = 1; z < volume.grid().depth(); z++) {
        float[] slice = Field.copyOf(channel.values().plane(z)).values();
        for (int i = 0; i < most.length; i++) {
          most[i] = slice[i] > most[i] ? slice[i] : most[i];
        }
      }
      channels.add(new Channel(new Field(plane, most), false, null));
    }
    return new Frame(channels, volume.rgb(), Labels.uniform(plane, 1), volume.scale(), done -> {});
  }

  /** Wraps the colours, since a copy would double the memory of a large picture. */
  private static BufferedImage picture(Layout layout, int[] colours) {
    DirectColorModel rgb = new DirectColorModel(24, 0xff0000, 0xff00, 0xff);
    SampleModel samples = rgb.createCompatibleSampleModel(layout.width(), layout.height());
    return new BufferedImage(
        rgb,
        Raster.createWritableRaster(samples, new DataBufferInt(colours, colours.length), null),
        false,
        null);
  }

  private static int fullestPlane(Outlines outlines) {
    Layout layout = outlines.layout();
    int fullest = 0;
    int most = 0;
    for (int plane = 0; plane < layout.slices() * layout.times(); plane++) {
      int slice = plane % layout.slices();
      Labels labels = outlines.frames().get(layout.frameAt(slice, plane / layout.slices()));
      int top = layout.planar() ? 0 : slice * layout.height();
      int runs = labels.firstRun(top + layout.height()) - labels.firstRun(top);
      if (runs > most) {
        most = runs;
        fullest = plane;
      }
    }
    return fullest;
  }

  private static int[] colours(Frame plane, int channel) {
    List<Pixels> parts =
        plane.rgb()
            ? plane.channels().stream().map(Channel::values).toList()
            : List.of(stretched(plane.channels().get(Math.max(0, channel - 1)).values()));
    int[] colours = new int[plane.grid().size()];
    float[] levels = new float[plane.grid().width()];
    for (int part = 0; part < parts.size(); part++) {
      Pixels.RowReader reader = parts.get(part).reader();
      int weight = plane.rgb() ? 1 << (16 - 8 * part) : 0x010101;
      for (int row = 0; row < plane.grid().rows(); row++) {
        reader.read(row, levels);
        for (int x = 0; x < levels.length; x++) {
          colours[row * levels.length + x] += weight * Math.max(0, Math.min(255, (int) levels[x]));
        }
      }
    }
    return colours;
  }

  private static Pixels stretched(Pixels values) {
    float[] sample = Field.copyOf(values).sample();
    if (sample.length == 0) {
      return values;
    }
    float low = Quantile.of(sample, sample.length, SATURATED);
    float high = Quantile.of(sample, sample.length, 1 - SATURATED);
    return values.scaled(1, -low).scaled(high > low ? 255 / (high - low) : 255, 0);
  }
}
