package fiji.plugin.gestalt.imagej;

import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.image.Quantile;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.Layout;
import java.awt.image.BufferedImage;
import java.util.Arrays;

/** A picture to judge a result by: the plane with the most objects, with their outlines. */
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
    BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    picture.getRaster().setDataElements(0, 0, width, height, colours);
    return picture;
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
    int[] colours = new int[plane.grid().size()];
    for (int part = 0; part < (plane.rgb() ? 3 : 1); part++) {
      int shown = plane.rgb() ? part : Math.max(0, channel - 1);
      Pixels values = plane.channels().get(shown).values();
      float[] levels =
          Field.copyOf(plane.rgb() ? values : stretched(Field.copyOf(values))).values();
      int weight = plane.rgb() ? 1 << (16 - 8 * part) : 0x010101;
      for (int i = 0; i < colours.length; i++) {
        colours[i] += weight * Math.max(0, Math.min(255, (int) levels[i]));
      }
    }
    return colours;
  }

  private static Pixels stretched(Field field) {
    float[] sample = field.sample();
    if (sample.length == 0) {
      return field;
    }
    float low = Quantile.of(sample, sample.length, SATURATED);
    float high = Quantile.of(sample, sample.length, 1 - SATURATED);
    return field.scaled(1, -low).scaled(high > low ? 255 / (high - low) : 255, 0);
  }
}
