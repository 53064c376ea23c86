package fiji.plugin.gestalt.measure;

import fiji.plugin.gestalt.image.Channel;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Scale;
import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.stats.Quantile;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The columns that describe one channel's values inside shapes. Gaps are left out. */
final class Intensities {
  /** ImageJ takes the mode of floats from so many bins. */
  private static final int MODE_BINS = 256;

  /** Integers that span less than this are counted one by one. */
  private static final int MOST_LEVELS = 1 << 16;

  private enum Statistic {
    MEAN("Mean"),
    STD_DEV("StdDev"),
    MIN("Min"),
    MAX("Max"),
    MEDIAN("Median"),
    MODE("Mode"),
    SKEW("Skew"),
    KURT("Kurt"),
    INT_DEN("IntDen"),
    RAW_INT_DEN("RawIntDen"),
    XM("XM"),
    YM("YM"),
    ZM("ZM");

    private final String heading;

    Statistic(String heading) {
      this.heading = heading;
    }
  }

  private final Shapes shapes;
  private final Channel channel;
  private final Scale scale;
  private final float[] stored;
  private final Map<Statistic, double[]> columns = new EnumMap<>(Statistic.class);
  private final Table table;

  /** The number of pixels with a value, in each shape. */
  private final int[] counts;

  Intensities(Shapes shapes, Channel channel, Scale scale, String suffix) {
    this.shapes = shapes;
    this.channel = channel;
    this.scale = scale;
    stored = shapes.count() == 0 ? new float[0] : Field.copyOf(channel.raw()).values();
    counts = new int[shapes.count()];
    table = new Table(shapes.count());
    for (Statistic statistic : Statistic.values()) {
      if (statistic != Statistic.ZM || shapes.grid().dimensions() == 3) {
        columns.put(statistic, table.add(statistic.heading + suffix));
      }
    }
    Workers.forBands(
        shapes.count(),
        256,
        (from, to) -> {
          Sample sample = new Sample();
          for (int shape = from; shape < to; shape++) {
            sample.measure(shape);
          }
        });
  }

  Table table() {
    return table;
  }

  int count(int shape) {
    return counts[shape];
  }

  /** The stored values of one shape after another. */
  private final class Sample {
    private float[] values = new float[1024];
    private int[] histogram = new int[MODE_BINS];
    private int count;
    private int shape;

    void measure(int nextShape) {
      shape = nextShape;
      double sum = gather();
      counts[shape] = count;
      if (count == 0) {
        columns.values().forEach(column -> column[shape] = Double.NaN);
        return;
      }
      set(Statistic.MEAN, sum / count);
      set(Statistic.INT_DEN, sum * shapes.grid().pixelMeasure());
      spread(sum / count);
      ranks();
    }

    private double gather() {
      Grid grid = shapes.grid();
      double[] moments = new double[3];
      double sum = 0;
      count = 0;
      for (int run = shapes.first()[shape]; run < shapes.first()[shape + 1]; run++) {
        int row = shapes.rows()[run];
        if (count + (long) grid.width() > values.length) {
          values = Arrays.copyOf(values, (int) Math.min(grid.size(), 2L * count + grid.width()));
        }
        double runSum = 0;
        double alongX = 0;
        int size = count;
        for (int x = shapes.starts()[run], end = shapes.ends()[run], first = row * grid.width();
            x < end;
            x++) {
          float raw = stored[first + x];
          if (!Float.isNaN(raw)) {
            values[size++] = raw;
            double value = channel.calibrated(raw);
            runSum += value;
            alongX += value * x;
          }
        }
        count = size;
        moments[0] += alongX;
        int z = row / grid.height();
        moments[1] += runSum * (row - z * grid.height());
        moments[2] += runSum * z;
        sum += runSum;
      }
      List<Statistic> centres = List.of(Statistic.XM, Statistic.YM, Statistic.ZM);
      for (int axis = 0; axis < grid.dimensions(); axis++) {
        set(centres.get(axis), scale.position(axis, moments[axis] / sum + 0.5, grid.height()));
      }
      return sum;
    }

    private void spread(double mean) {
      double rawSum = 0;
      double second = 0;
      double third = 0;
      double fourth = 0;
      for (int i = 0; i < count; i++) {
        double miss = channel.calibrated(values[i]) - mean;
        double square = miss * miss;
        rawSum += values[i];
        second += square;
        third += square * miss;
        fourth += square * square;
      }
      double variance = second / count;
      // ImageJ calibrates this sum too where the pixels have 16 bits, and so keeps signs.
      boolean sixteenBits = channel.calibration() != null && channel.calibration().length > 256;
      set(Statistic.RAW_INT_DEN, sixteenBits ? mean * count : rawSum);
      set(Statistic.STD_DEV, Math.sqrt(second / Math.max(1, count - 1)));
      set(Statistic.SKEW, third / count / (variance * Math.sqrt(variance)));
      set(Statistic.KURT, fourth / count / (variance * variance) - 3);
    }

    private void ranks() {
      float low = values[0];
      float high = low;
      for (int i = 1; i < count; i++) {
        low = values[i] < low ? values[i] : low;
        high = values[i] > high ? values[i] : high;
      }
      // A calibration may fall as the stored value rises.
      set(Statistic.MIN, Math.min(channel.calibrated(low), channel.calibrated(high)));
      set(Statistic.MAX, Math.max(channel.calibrated(low), channel.calibrated(high)));
      if (channel.whole() && high - low < MOST_LEVELS) {
        ranksOfIntegers(low, (int) (high - low) + 1);
      } else {
        ranksOfFloats(low, high);
      }
    }

    private void ranksOfIntegers(float low, int levels) {
      set(Statistic.MODE, channel.calibrated(low + fullestBin(low, 1, levels)));
      int median = 0;
      for (int below = histogram[0]; below <= count / 2; below += histogram[median]) {
        median++;
      }
      set(Statistic.MEDIAN, channel.calibrated(low + median));
    }

    private void ranksOfFloats(float low, float high) {
      double binSize = ((double) high - low) / MODE_BINS;
      int fullest = fullestBin(low, MODE_BINS / ((double) high - low), MODE_BINS);
      set(Statistic.MODE, low + (fullest + (binSize == 1 ? 0 : 0.5)) * binSize);
      double upper = Quantile.of(values, count, 0.5);
      int half = count / 2;
      set(Statistic.MEDIAN, count % 2 == 1 ? upper : (upper + Quantile.of(values, half, 1)) / 2);
    }

    private int fullestBin(double low, double binsPerValue, int bins) {
      histogram = histogram.length < bins ? new int[2 * bins] : histogram;
      Arrays.fill(histogram, 0, bins, 0);
      for (int i = 0; i < count; i++) {
        histogram[Math.min(bins - 1, (int) ((values[i] - low) * binsPerValue))]++;
      }
      int fullest = 0;
      for (int bin = 1; bin < bins; bin++) {
        fullest = histogram[bin] > histogram[fullest] ? bin : fullest;
      }
      return fullest;
    }

    private void set(Statistic statistic, double value) {
      Objects.requireNonNull(columns.get(statistic))[shape] = value;
    }
  }
}
