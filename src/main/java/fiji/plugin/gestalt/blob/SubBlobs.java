package fiji.plugin.gestalt.blob;

import fiji.plugin.gestalt.gradient.Gradient;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Noise;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Blobs and the recursion into them. In a strong flat blob, values are compared again at twice the
 * range. In a strong edge blob, the gradient's directions are compared, which parts straight
 * stretches from bends. Each comparison takes its own average as its filter.
 */
public final class SubBlobs {
  /** Part of an edge blob in which the directions match. */
  public static final int STRAIGHT = 3;

  /** Part of an edge blob in which they miss. */
  public static final int BENT = 4;

  /** What a blob's summed deviation must be, in filters, to pay for a closer look. */
  private static final double RECURSION_COST = 16;

  /** Directions that turn less than this, in radians a pixel, match whatever the average is. */
  private static final double LEAST_TURN = 0.05;

  private SubBlobs() {}

  /**
   * The blobs and up to {@code depth} levels of sub-blobs. A level is empty where no blob is
   * strong.
   *
   * @param givenFilter the first level's filter, or 0 to take it from the image
   */
  public static List<BlobLevel> of(List<Field> channels, int range, double givenFilter, int depth) {
    Noise noise =
        channels.stream()
            .map(Noise::of)
            .max(Comparator.comparingDouble(Noise::spread))
            .orElseThrow();
    Derivatives derivatives = Derivatives.of(channels, range);
    Field miss = derivatives.magnitude();
    double noiseFloor = new Gradient(channels.get(0), range).noise(noise);
    double filter = givenFilter > 0 ? givenFilter : Gradient.filter(miss.mean(), noiseFloor);
    Blobs blobs = Blobs.of(miss, filter);
    List<BlobLevel> levels = new ArrayList<>();
    levels.add(BlobLevel.of(blobs, new int[blobs.kinds().length], range, filter, derivatives));
    for (int level = 1; level <= depth; level++) {
      BlobLevel above = levels.get(level - 1);
      Labels flat = strong(above, Blobs.FLAT);
      Labels edge = strong(above, Blobs.EDGE);
      Field turn = Derivatives.within(edge, derivatives.directions(), above.range()).magnitude();
      Derivatives wider = Derivatives.within(flat, channels, 2 * above.range());
      double widerNoise = new Gradient(channels.get(0), 2 * above.range()).noiseOfPair(noise);
      double widerFilter = Gradient.filter(mean(flat, wider.magnitude()), widerNoise);
      double turnFilter = Math.max(mean(edge, turn), LEAST_TURN / miss.grid().pixel());

      int[] classes = new int[miss.grid().size()];
      classify(flat, wider.magnitude(), widerFilter, Blobs.FLAT, classes);
      classify(edge, turn, turnFilter, STRAIGHT, classes);
      Blobs sub = Blobs.of(Labels.of(miss.grid(), classes));
      derivatives = keep(wider, derivatives, edge);
      levels.add(
          BlobLevel.of(sub, parents(sub, above), 2 * above.range(), widerFilter, derivatives));
    }
    return levels;
  }

  /** The blobs of a kind whose summed deviation from the filter pays for the recursion. */
  private static Labels strong(BlobLevel level, int kind) {
    Blobs blobs = level.blobs();
    int[] table = new int[blobs.kinds().length];
    for (int blob = 1; blob < table.length; blob++) {
      double deviation = Math.abs(level.misses()[blob] - level.filter() * blobs.sums().size(blob));
      boolean pays = deviation > RECURSION_COST * level.filter();
      table[blob] = blobs.kinds()[blob] == kind && pays ? blob : 0;
    }
    return blobs.labels().mapped(table);
  }

  private static double mean(Labels blobs, Field field) {
    return Arrays.stream(blobs.sums(field)).sum() / Math.max(1, blobs.size());
  }

  /** Writes {@code matching} where the miss is within the filter, and the next class elsewhere. */
  private static void classify(
      Labels blobs, Field miss, double filter, int matching, int[] classes) {
    int width = blobs.grid().width();
    blobs.forEachRun(
        (row, start, end, blob) -> {
          for (int i = row * width + start; i < row * width + end; i++) {
            classes[i] = matching + (miss.values()[i] > filter ? 1 : 0);
          }
        });
  }

  /** Parts of an edge blob sum the derivatives that made it an edge. */
  private static Derivatives keep(Derivatives into, Derivatives from, Labels where) {
    int width = where.grid().width();
    for (int i = 0; i <= into.along().size(); i++) {
      boolean last = i == into.along().size();
      float[] source = (last ? from.magnitude() : from.along().get(i)).values();
      float[] target = (last ? into.magnitude() : into.along().get(i)).values();
      where.forEachRun(
          (row, start, end, blob) ->
              System.arraycopy(
                  source, row * width + start, target, row * width + start, end - start));
    }
    return into;
  }

  private static int[] parents(Blobs sub, BlobLevel above) {
    int[] parents = new int[sub.kinds().length];
    sub.labels()
        .forEachRun(
            (row, start, end, blob) -> {
              if (parents[blob] == 0) {
                parents[blob] = above.blobs().labels().labelAt(start, row);
              }
            });
    return parents;
  }
}
