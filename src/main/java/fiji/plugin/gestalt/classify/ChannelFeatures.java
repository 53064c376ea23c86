package fiji.plugin.gestalt.classify;

import fiji.plugin.gestalt.geometry.Ellipsoid;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.measure.Measurer;
import fiji.plugin.gestalt.stats.Quantile;

/** The intensity and the texture of objects and of their parts, in one channel. */
final class ChannelFeatures implements PixelObjects.Visitor {
  /** Coarse texture is compared over this share of an object's radius. */
  private static final double COARSE_RANGE = 1.0 / 6;

  /** Pixels read for the background: a prime, so that they do not line up in columns. */
  private static final int SAMPLES = 8191;

  /** Differences under this share of a channel's level are none, which keeps logarithms finite. */
  private static final double LEAST_SHARE = 1e-3;

  /** A tint is a share among channels, and a small change of it is plain to the eye. */
  private static final double TINT = 0.02;

  private final Grid grid;
  private final Parts parts;
  private final float[] values;
  private final double background;
  private final double least;
  private final float[] level;
  private final float[] polarity;
  private final float[] spread;
  private final float[] contrast;
  private final float[] fine;
  private final float[] coarse;
  private final float[][] tints;

  private ChannelFeatures(
      Frame frame, int channel, Parts parts, Features features, float[][] tints) {
    grid = frame.grid().inPixels();
    this.parts = parts;
    this.tints = tints;
    values = Field.copyOf(frame.selected(channel)).values();
    float[] outside = new float[Math.min(SAMPLES, values.length)];
    int count = 0;
    double magnitude = 0;
    for (int i = 0; i < outside.length; i++) {
      int pixel = (int) ((long) i * values.length / outside.length);
      if (Float.isFinite(values[pixel])) {
        magnitude += Math.abs(values[pixel]) / outside.length;
        outside[count] = values[pixel];
        count += parts.pixelObjects().isBackground(pixel) ? 1 : 0;
      }
    }
    background = count == 0 ? 0 : Quantile.of(outside, count, 0.5);
    least = LEAST_SHARE * magnitude + Float.MIN_NORMAL;
    String suffix = Measurer.suffix(channel, frame);
    level = features.add("Level" + suffix, Aspect.INTENSITY, 1.5 * Describer.RATIO);
    polarity = features.add("Polarity" + suffix, Aspect.INTENSITY, 4 * Describer.RATIO);
    spread = features.add("Spread" + suffix, Aspect.TEXTURE, 4 * Describer.RATIO);
    fine = features.add("FineTexture" + suffix, Aspect.TEXTURE, 3 * Describer.RATIO);
    coarse = features.add("CoarseTexture" + suffix, Aspect.TEXTURE, Describer.RATIO);
    contrast = features.add("PartContrast" + suffix, Aspect.INNER, Describer.SHARE);
  }

  /** Adds the features of every channel; with several, also each part's tint. */
  static void describe(Frame frame, Parts parts, Features features) {
    int channels = frame.channels().size();
    float[][][] tints = new float[channels][2][];
    for (int channel = 0; channel < channels; channel++) {
      for (int side = 0; side < 2; side++) {
        String name = Parts.NAMES.get(side) + "Tint" + Measurer.suffix(channel, frame);
        tints[channel][side] =
            channels == 1
                ? new float[features.count()]
                : features.add(name, Aspect.INTENSITY, TINT);
      }
      ChannelFeatures channelFeatures =
          new ChannelFeatures(frame, channel, parts, features, tints[channel]);
      parts.pixelObjects().forEach(() -> channelFeatures);
    }
    for (int side = 0; side < 2; side++) {
      for (int object = 0; object < features.count(); object++) {
        float sum = 0;
        for (float[][] tint : tints) {
          sum += tint[side][object];
        }
        for (float[][] tint : tints) {
          tint[side][object] /= sum;
        }
      }
    }
  }

  @Override
  public void visit(int object, PixelObjects.Members members) {
    double[] sums = new double[2];
    int light = 0;
    double squares = 0;
    for (int i = 0; i < members.count; i++) {
      double rise = values[members.pixels[i]] - background;
      int side = parts.partAt(members.pixels[i]);
      sums[side] += rise;
      light += side;
      squares += rise * rise;
    }
    double rise = (sums[0] + sums[1]) / members.count;
    double deviation = Math.sqrt(Math.max(0, squares / members.count - rise * rise)) + least;
    double magnitude = Math.abs(rise) + deviation;
    double ofDark = sums[0] / (members.count - light);
    double ofLight = light == 0 ? ofDark : sums[1] / light;
    level[object] = (float) Math.log(magnitude);
    polarity[object] = (float) (rise / magnitude);
    spread[object] = (float) Math.log(deviation);
    contrast[object] = (float) ((ofLight - ofDark) / (Math.abs(rise + background) + 3 * deviation));
    double radius = Ellipsoid.radius(grid.dimensions(), members.count * grid.pixelMeasure());
    fine[object] = (float) Math.log(miss(members, 1) / deviation);
    coarse[object] =
        COARSE_RANGE * radius < 1.5
            ? fine[object]
            : (float) Math.log(miss(members, COARSE_RANGE * radius) / deviation);
    // In transmitted light this is a white balance; in fluorescence it takes out the gain.
    double white = Math.max(Math.abs(background), Math.abs(background + rise)) + least;
    tints[0][object] = (float) ((Math.abs(background + ofDark) + least) / white);
    tints[1][object] = (float) ((Math.abs(background + ofLight) + least) / white);
  }

  /** The mean difference between an object's pixels that lie a range apart within a slice. */
  private double miss(PixelObjects.Members members, double range) {
    double sum = 0;
    int pairs = 0;
    for (int axis = 0; axis < 2; axis++) {
      int steps = Math.max(1, grid.steps(axis, range));
      for (int i = 0; i < members.count; i++) {
        int other = members.beside(i, axis, steps);
        if (other >= 0) {
          sum += Math.abs(values[other] - values[members.pixels[i]]);
          pairs++;
        }
      }
    }
    return sum / Math.max(1, pairs) + least;
  }
}
