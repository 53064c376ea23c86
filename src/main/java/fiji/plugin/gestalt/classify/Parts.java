package fiji.plugin.gestalt.classify;

import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.geometry.Ellipsoid;
import fiji.plugin.gestalt.image.Channel;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.RowJoin;
import fiji.plugin.gestalt.measure.Shapes;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The two ends of each object's own hierarchy of brightness: the split at its root into a dark and
 * a light part, such as nucleus and cytoplasm, and the peaks and pits that are its leaves.
 */
final class Parts {
  static final List<String> NAMES = List.of("Dark", "Light");

  /** Levels at which a split is tried. More place it finer, and cost time on small objects. */
  private static final int LEVELS = 32;

  /** Smoothing leaves a fifth of the variance of noise. With under this, an object has no parts. */
  private static final double PLAIN = 0.5;

  private final Grid grid;
  private final float[] grey;
  private final PixelObjects pixelObjects;

  /** For each pixel of an object, 0 in its dark part and 1 in its light part. */
  private final byte[] part;

  private final float[] fill;
  private final float[] share;
  private final float[] separation;
  private final float[] skew;
  private final List<Columns> columns;

  private record Columns(
      float[] compact,
      float[] outline,
      float[] thickness,
      float[] outward,
      float[] offset,
      float[] variation,
      float[] extremes) {
    static Columns added(String part, Features features) {
      return new Columns(
          features.add(part + "Compact", Aspect.INNER, Describer.RATIO),
          features.add(part + "Outline", Aspect.INNER, Describer.SHARE),
          features.add(part + "Thickness", Aspect.INNER, 1.5 * Describer.RATIO),
          features.add(part + "Outward", Aspect.INNER, Describer.SHARE),
          features.add(part + "Offset", Aspect.INNER, 3 * Describer.SHARE),
          features.add(part + "Variation", Aspect.INNER, Describer.SHARE),
          features.add(part + "Extremes", Aspect.INNER, Describer.COUNT));
    }
  }

  /** Splits the objects on the sum of all channels, and adds what that shows to the features. */
  Parts(Frame frame, Shapes shapes, Features features) {
    grid = frame.grid().inPixels();
    grey =
        Field.copyOf(
                frame.channels().stream()
                    .map(Channel::values)
                    .reduce((sum, next) -> sum.with(next, RowJoin.PLUS))
                    .orElseThrow())
            .values();
    pixelObjects = new PixelObjects(shapes, grey);
    part = new byte[grid.size()];
    fill = features.add("Misfit", Aspect.SHAPE, Describer.SHARE);
    share = features.add("DarkShare", Aspect.INNER, 2 * Describer.SHARE);
    separation = features.add("Separation", Aspect.INNER, Describer.SHARE);
    skew = features.add("Skew", Aspect.INNER, 3 * Describer.RATIO);
    columns = NAMES.stream().map(name -> Columns.added(name, features)).toList();
    pixelObjects.forEach(Splitter::new);
  }

  PixelObjects pixelObjects() {
    return pixelObjects;
  }

  int partAt(int pixel) {
    return part[pixel];
  }

  /** The sums of one part of an object. */
  private static final class PartSums {
    private int size;
    private double sum;
    private double squares;
    private double border;
    private int extremes;
  }

  private final class Splitter implements PixelObjects.Visitor {
    private final int[] counts = new int[LEVELS + 1];
    private final double[] totals = new double[LEVELS + 1];
    private final double[] faces =
        IntStream.range(0, 3)
            .mapToDouble(axis -> grid.pixelMeasure() / grid.spacing(axis))
            .toArray();
    private float[] smooth = new float[0];

    @Override
    public void visit(int object, PixelObjects.Members members) {
      members.findSides();
      double rawVariance = variance(members);
      smooth(members);
      boolean plain = variance(members) <= PLAIN * rawVariance;
      split(members, plain);
      PartSums[] partSums = {new PartSums(), new PartSums()};
      Sums sums = new Sums(grid, 3);
      double mean = 0;
      for (int i = 0; i < members.count; i++) {
        mean += smooth[i];
      }
      mean /= members.count;
      double cubes = 0;
      for (int i = 0, start = 0; i < members.count; i++) {
        int pixel = members.pixels[i];
        double miss = smooth[i] - mean;
        cubes += miss * miss * miss;
        add(members, i, miss, partSums[part[pixel]]);
        if (members.sides[1][i] == 0 || part[pixel + 1] != part[pixel]) {
          int[][] at = members.places;
          sums.addRun(part[pixel] + 1, at[0][start], at[0][i] + 1, at[1][i], at[2][i]);
          start = i + 1;
        }
      }
      sums.add(3, sums, 1);
      sums.add(3, sums, 2);
      describe(object, partSums, sums, cubes / members.count);
    }

    private double variance(PixelObjects.Members members) {
      double first = grey[members.pixels[0]];
      double sum = 0;
      double squares = 0;
      for (int i = 0; i < members.count; i++) {
        double miss = grey[members.pixels[i]] - first;
        sum += miss;
        squares += miss * miss;
      }
      return (squares - sum * sum / members.count) / members.count;
    }

    /** Each pixel with its neighbours in the object, so that noise does not fray the parts. */
    private void smooth(PixelObjects.Members members) {
      smooth = smooth.length < members.count ? new float[members.pixels.length] : smooth;
      int[] pixels = members.pixels;
      Arrays.fill(smooth, 0, members.count, 0);
      for (int[] side : members.sides) {
        for (int i = 0; i < members.count; i++) {
          smooth[i] += grey[pixels[i] + side[i]] - grey[pixels[i]];
        }
      }
      for (int i = 0; i < members.count; i++) {
        smooth[i] = grey[pixels[i]] + smooth[i] / (members.sides.length + 1);
      }
      for (int i = 0; i < members.count; i++) {
        grey[members.pixels[i]] = smooth[i];
      }
    }

    /** At the level that leaves the least variance within the parts. */
    private void split(PixelObjects.Members members, boolean plain) {
      float low = smooth[0];
      float high = low;
      for (int i = 1; i < members.count; i++) {
        low = smooth[i] < low ? smooth[i] : low;
        high = smooth[i] > high ? smooth[i] : high;
      }
      double perValue = high > low && !plain ? LEVELS / ((double) high - low) : 0;
      Arrays.fill(counts, 0);
      Arrays.fill(totals, 0);
      double total = 0;
      for (int i = 0; i < members.count; i++) {
        double level = ((double) smooth[i] - low) * perValue;
        counts[(int) level]++;
        totals[(int) level] += level;
        total += level;
      }
      int best = 0;
      double most = 0;
      double below = 0;
      double sum = 0;
      for (int level = 0; level < LEVELS && below + counts[level] < members.count; level++) {
        below += counts[level];
        sum += totals[level];
        double miss = sum - total * below / members.count;
        double between = miss * miss / (below * (members.count - below));
        best = between > most ? level : best;
        most = between > most ? between : most;
      }
      for (int i = 0; i < members.count; i++) {
        part[members.pixels[i]] = (byte) (((double) smooth[i] - low) * perValue < best + 1 ? 0 : 1);
      }
    }

    private void add(PixelObjects.Members members, int member, double miss, PartSums ownSums) {
      int pixel = members.pixels[member];
      int own = part[pixel];
      // A peak or a pit leads all its neighbours in the object. Counting spares a branch on noise.
      int unled = 0;
      for (int side = 0; side < members.sides.length; side++) {
        int step = members.sides[side][member];
        ownSums.border += step == 0 || part[pixel + step] != own ? faces[side / 2] : 0;
        float lead = (smooth[member] - grey[pixel + step]) * (2 * own - 1);
        unled += (lead > 0 ? 0 : 1) - (step == 0 ? 1 : 0);
      }
      ownSums.size++;
      ownSums.sum += miss;
      ownSums.squares += miss * miss;
      ownSums.extremes += unled == 0 ? 1 : 0;
    }

    private void describe(int object, PartSums[] partSums, Sums sums, double cubes) {
      int size = partSums[0].size + partSums[1].size;
      int dimensions = grid.dimensions();
      Ellipsoid whole = sums.ellipsoid(3, 0);
      double radius = Ellipsoid.radius(dimensions, whole.measure());
      double variance = (partSums[0].squares + partSums[1].squares) / size;
      fill[object] = (float) whole.misfit();
      separation[object] = 0;
      if (partSums[1].size == 0) {
        return;
      }
      share[object] = (float) partSums[0].size / size;
      skew[object] = (float) (cubes / (variance * Math.sqrt(variance)));
      for (int side = 0; side < 2; side++) {
        PartSums ownSums = partSums[side];
        Columns own = columns.get(side);
        Ellipsoid shape = sums.ellipsoid(side + 1, 0);
        double ownRadius = Ellipsoid.radius(dimensions, shape.measure());
        double between = ownSums.sum * ownSums.sum / ownSums.size;
        double away = 0;
        for (int axis = 0; axis < dimensions; axis++) {
          double steps = sums.centre(side + 1, axis) - sums.centre(3, axis);
          away += Math.pow(steps * grid.spacing(axis), 2);
        }
        separation[object] += (float) (between / size / variance);
        own.compact[object] =
            (float) (ownRadius * ownRadius * dimensions / (dimensions + 2) / moment(shape));
        own.outline[object] = (float) (dimensions * shape.measure() / ownRadius / ownSums.border);
        own.thickness[object] = (float) Math.log(shape.measure() / ownSums.border / radius);
        own.outward[object] = (float) Math.sqrt((moment(shape) + away) / moment(whole));
        own.offset[object] = (float) (Math.sqrt(away) / radius);
        own.variation[object] =
            (float) Math.sqrt(Math.max(0, ownSums.squares - between) / ownSums.size / variance);
        own.extremes[object] = (float) Math.log(1 + ownSums.extremes);
      }
    }

    /** The mean square of the distances from the centre. */
    private double moment(Ellipsoid shape) {
      double[] covariance = shape.covariance();
      return covariance[0] + covariance[3] + (grid.dimensions() == 3 ? covariance[5] : 0);
    }
  }
}
