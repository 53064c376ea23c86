package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.image.Digitized;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Noise;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.stats.Quantile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Takes out what the camera or an earlier step put into an image, before it can steer a filter. */
final class Defects {
  /** A hot or dead pixel differs from all its neighbours by this many deviations of the noise... */
  private static final double SPIKE_MARGIN = 10;

  /** ...plus this many times the range of those neighbours, which a true spot raises. */
  private static final float SPIKE_OVER_NEIGHBOURS = 2;

  /** Padding lies this many deviations of the noise under all but the darkest of the picture. */
  private static final double PADDING_MARGIN = 8;

  private static final double DARKEST_SHARE = 0.01;

  /** The picture inside padding covers at least this share of the image... */
  private static final double LEAST_PICTURE = 0.25;

  /** ...and is one stretch in all but this share of the rows. */
  private static final double BROKEN_ROWS = 0.05;

  private Defects() {}

  /** A channel without lone hot and dead pixels, and with gaps where it was padded with zeros. */
  static Digitized digitize(Pixels source) {
    return digitize(source, UnaryOperator.identity());
  }

  /** The same, where the noise that is measured gives way to one that is known. */
  static Digitized digitize(Pixels source, UnaryOperator<Noise> known) {
    Field field = Field.copyOf(source);
    Noise noise = known.apply(Noise.of(field));
    boolean padded = noise.low() == 0 && removePadding(field);
    boolean changed = removeSpikes(field, (float) (SPIKE_MARGIN * noise.spread())) || padded;
    return Digitized.inPlace(
        field, source.mayHaveGaps() || padded, changed ? known.apply(Noise.of(field)) : noise);
  }

  /**
   * Registration, rotation and stitching leave zeros around a picture that is itself far from 0.
   */
  private static boolean removePadding(Field field) {
    Grid grid = field.grid();
    Labels picture = Labels.positive(field);
    long broken =
        IntStream.range(0, grid.rows())
            .filter(row -> picture.firstRun(row + 1) - picture.firstRun(row) > 3)
            .count();
    boolean inOnePiece =
        broken <= BROKEN_ROWS * grid.rows() && picture.size() >= LEAST_PICTURE * grid.size();
    if (!inOnePiece || grid.size() - picture.size() < Math.min(grid.width(), grid.height())) {
      return false;
    }
    Field inside = Field.copyOf(picture.masking(field));
    Noise noise = Noise.of(inside);
    float[] sample = inside.sample();
    // One drawn shape on black has no noise, and is an object.
    boolean recorded = noise.spread() > noise.step() / 2;
    if (!recorded
        || sample.length == 0
        || Quantile.of(sample, sample.length, DARKEST_SHARE) < PADDING_MARGIN * noise.spread()) {
      return false;
    }
    field.set(inside);
    return true;
  }

  private static boolean removeSpikes(Field field, float margin) {
    Grid grid = field.grid();
    if (grid.width() <= 2 || grid.height() <= 2) {
      return false;
    }
    // All are found before any is replaced, so that the bands do not see each other's work.
    List<Spike> spikes =
        Workers.mapRows(grid, (from, to) -> spikes(field, from, to, margin)).stream()
            .flatMap(List::stream)
            .toList();
    spikes.forEach(spike -> field.values()[spike.pixel] = spike.replacement);
    return !spikes.isEmpty();
  }

  private record Spike(int pixel, float replacement) {}

  private static List<Spike> spikes(Field field, int fromRow, int toRow, float margin) {
    int width = field.grid().width();
    Pixels.RowReader reader = field.reader();
    float[] excess = new float[width];
    float[] beside = new float[width];
    float[] zeros = new float[width];
    List<Spike> spikes = new ArrayList<>();
    for (int row = fromRow; row < toRow; row++) {
      reader.read(row, excess);
      System.arraycopy(excess, 0, beside, 1, width - 1);
      beside[0] = excess[1];
      for (int x = 0; x < width; x++) {
        excess[x] = Math.max(0, Math.abs(excess[x] - beside[x]) - margin);
      }
      for (int x = 0, level;
          (level = Arrays.mismatch(excess, x, width, zeros, x, width)) >= 0;
          x++) {
        x += level;
        if (excess[x] > 0) {
          addIfSpike(field, x, row, margin, spikes);
        }
      }
    }
    return spikes;
  }

  private static void addIfSpike(Field field, int x, int row, float margin, List<Spike> spikes) {
    Grid grid = field.grid();
    float[] values = field.values();
    int y = row % grid.height();
    int at = row * grid.width() + x;
    float low = Float.POSITIVE_INFINITY;
    float high = Float.NEGATIVE_INFINITY;
    for (int dy = y > 0 ? -1 : 0; dy <= (y < grid.height() - 1 ? 1 : 0); dy++) {
      for (int dx = x > 0 ? -1 : 0; dx <= (x < grid.width() - 1 ? 1 : 0); dx++) {
        if (dx != 0 || dy != 0) {
          low = Math.min(low, values[at + dy * grid.width() + dx]);
          high = Math.max(high, values[at + dy * grid.width() + dx]);
        }
      }
    }
    if (Math.max(values[at] - high, low - values[at])
        > margin + SPIKE_OVER_NEIGHBOURS * (high - low)) {
      spikes.add(new Spike(at, (low + high) / 2));
    }
  }
}
