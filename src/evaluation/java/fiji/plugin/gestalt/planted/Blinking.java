package fiji.plugin.gestalt.planted;

import fiji.plugin.gestalt.image.Channel;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Scale;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.stats.Quantile;
import ij.ImagePlus;
import ij.ImageStack;
import ij.process.FloatProcessor;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A movie of fixed structures, blinking ones and moving debris, with noise and bleaching. */
public final class Blinking {
  private static final int AREA_PER_THING = 1500;
  private static final double BACKGROUND = 200;

  /**
   * @param noise against structures that start 60 to 120 high and bleach to half
   * @param duty the share of the time in which a blinking structure is on
   * @param spell the frames that it stays on, on average
   * @param sign -1 for dark things
   */
  public record Style(
      int frames, double noise, double duty, double spell, boolean changes, int sign) {
    public static final Style USUAL = new Style(200, 8, 0.5, 5, false, 1);

    public Style changing() {
      return new Style(frames, noise, duty, spell, true, sign);
    }
  }

  private record Thing(
      double x, double y, double angle, double length, double radius, double height) {}

  private final Style style;
  private final int side;
  private final long seed;
  private final List<List<Thing>> fixed = new ArrayList<>();
  private final List<Thing> blinking;
  private final List<Thing> debris;
  private final boolean[][] on;

  public Blinking(Style style, int side, long seed) {
    this.style = style;
    this.side = side;
    this.seed = seed;
    SplittableRandom random = new SplittableRandom(seed);
    fixed.add(things(random, 2));
    fixed.add(style.changes() ? things(random, 2) : fixed.get(0));
    blinking = things(random, 2);
    debris = things(random, 4);
    on = new boolean[blinking.size()][style.frames()];
    for (boolean[] own : on) {
      boolean lit = random.nextDouble() < style.duty();
      for (int t = 0; t < own.length; t++) {
        own[t] = lit;
        lit ^= random.nextDouble() < (lit ? 1 : style.duty() / (1 - style.duty())) / style.spell();
      }
    }
  }

  /** Discs and bars, 3 to 16 pixels wide. */
  private List<Thing> things(SplittableRandom random, int rarity) {
    return Stream.generate(
            () -> {
              boolean bar = random.nextInt(3) == 0;
              return new Thing(
                  random.nextDouble(side),
                  random.nextDouble(side),
                  random.nextDouble(2 * Math.PI),
                  bar ? random.nextDouble(10, 25) : 0,
                  bar ? random.nextDouble(1.5, 3) : random.nextDouble(3, 8),
                  random.nextDouble(60, 120));
            })
        .limit(Math.max(2, side * side / AREA_PER_THING / rarity))
        .toList();
  }

  public float[] frame(int t) {
    float[] light = new float[side * side];
    fixed.get(2 * t / style.frames()).forEach(thing -> draw(light, thing, 0));
    for (int i = 0; i < on.length; i++) {
      if (on[i][t]) {
        draw(light, blinking.get(i), 0);
      }
    }
    debris.forEach(thing -> draw(light, thing, t * thing.radius() / 3));
    double left = style.sign() * Math.pow(0.5, (double) t / style.frames());
    SplittableRandom random = new SplittableRandom(seed * 100_003 + t);
    for (int i = 0; i < light.length; i++) {
      double slope = 30.0 * (i % side) / side;
      light[i] =
          (float)
              Math.rint(
                  BACKGROUND + slope + left * light[i] + style.noise() * random.nextGaussian());
    }
    return light;
  }

  public Hyperstack movie() {
    float[][] frames =
        IntStream.range(0, style.frames()).mapToObj(this::frame).toArray(float[][]::new);
    return Hyperstack.of(
        new Layout(side, side, 1, style.frames(), false, Scale.PIXELS),
        1,
        (channel, slice, time, grid) -> new Channel(new Field(grid, frames[time]), true, null));
  }

  /** As a plain stack of 16 bits. */
  public ImagePlus image() {
    ImageStack stack = new ImageStack(side, side);
    for (int t = 0; t < style.frames(); t++) {
      stack.addSlice(new FloatProcessor(side, side, frame(t)).convertToShortProcessor(false));
    }
    return new ImagePlus("movie", stack);
  }

  /** The intersection over union of the values above a level with the last fixed structures. */
  public double overlap(float[] values, double level) {
    float[] truth = new float[values.length];
    fixed
        .get(1)
        .forEach(
            own -> draw(truth, new Thing(own.x, own.y, own.angle, own.length, own.radius, 1), 0));
    double both = 0;
    double either = 0;
    for (int i = 0; i < values.length; i++) {
      both += truth[i] > 0.5 && values[i] > level ? 1 : 0;
      either += truth[i] > 0.5 || values[i] > level ? 1 : 0;
    }
    return both / either;
  }

  /** The overlap of the median projection, with the slope taken off, at its best threshold. */
  double bestMedianOverlap() {
    float[][] frames =
        IntStream.range(0, style.frames()).mapToObj(this::frame).toArray(float[][]::new);
    float[] median = new float[side * side];
    float[] values = new float[frames.length];
    for (int i = 0; i < median.length; i++) {
      for (int t = 0; t < values.length; t++) {
        values[t] = frames[t][i];
      }
      median[i] =
          (float)
              (style.sign()
                  * (Quantile.of(values, values.length, 0.5)
                      - BACKGROUND
                      - 30.0 * (i % side) / side));
    }
    return IntStream.range(2, 40)
        .mapToDouble(level -> overlap(median, 2 * level))
        .max()
        .orElseThrow();
  }

  private void draw(float[] light, Thing thing, double travelled) {
    double cosine = Math.cos(thing.angle);
    double sine = Math.sin(thing.angle);
    double x = ((thing.x + travelled * sine) % side + side) % side;
    double y = ((thing.y - travelled * cosine) % side + side) % side;
    double reach = thing.length + thing.radius + 1;
    for (int row = (int) Math.max(0, y - reach); row < Math.min(side, y + reach); row++) {
      for (int column = (int) Math.max(0, x - reach);
          column < Math.min(side, x + reach);
          column++) {
        double along =
            Math.max(0, Math.abs((column - x) * cosine + (row - y) * sine) - thing.length);
        double across = (row - y) * cosine - (column - x) * sine;
        double cover = Math.min(1, thing.radius + 0.5 - Math.sqrt(along * along + across * across));
        light[row * side + column] =
            (float) Math.max(light[row * side + column], cover * thing.height);
      }
    }
  }
}
