package fiji.plugin.gestalt.tile;

import fiji.plugin.gestalt.ops.Explanation;
import fiji.plugin.gestalt.ops.FiltersOp;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.SegmentOp;
import fiji.plugin.gestalt.ops.SegmentOptions;
import fiji.plugin.gestalt.segment.Filters;
import java.io.Serializable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Takes filters from all over a slide. */
final class FilterSampler {
  /** The side of a sample. More holds larger objects, and takes longer. */
  private static final double SIDE = 1024;

  /** The pixels in a sample of a volume. */
  private static final double MOST_PIXELS = 1 << 22;

  /** A sample needs this share of the objects of the fullest, or dust on glass would have a say. */
  private static final double LEAST_SHARE = 0.1;

  private static final double GOLDEN = (Math.sqrt(5) - 1) / 2;

  private FilterSampler() {}

  private record Sample(Filters filters, int objects) implements Serializable {}

  /** The sides of a sample, under a limit on its pixels. */
  static int[] sides(Slide slide, double mostPixels) {
    return Tiling.sides(slide, Math.min(MOST_PIXELS, mostPixels), SIDE);
  }

  /**
   * What the samples chose.
   *
   * @param blank whether nothing was found anywhere in the slide
   */
  record Result(Filters filters, boolean blank) {}

  /** From a few samples; and from further ones for as long as none shows anything. */
  static Result of(Slide slide, SegmentOptions options, TaskRunner runner, double mostPixels) {
    int[] sides = sides(slide, mostPixels);
    Tiling tiling = Tiling.of(slide.bounds(), axis -> sides[axis]);
    long count = (long) tiling.count() * slide.layout().frames();
    long stride = stride(count);
    SegmentOptions open =
        new SegmentOptions(
            options.find(), 0, 0, Double.POSITIVE_INFINITY, false, options.channel());
    List<Sample> samples = new ArrayList<>();
    int most = 0;
    while (most == 0 && samples.size() < count) {
      List<TaskRunner.Task<Sample>> tasks = new ArrayList<>();
      for (long i = samples.size(); i < count && tasks.size() < FiltersOp.SAMPLES; i++) {
        long index = (count / 2 + i * stride) % count;
        int frame = (int) (index / tiling.count());
        Box box = tiling.core((int) (index % tiling.count()));
        tasks.add(() -> sample(slide.read(frame, box), open));
      }
      runner.forEach(tasks, samples::add);
      most = samples.stream().mapToInt(Sample::objects).max().orElseThrow();
    }
    double least = LEAST_SHARE * most;
    return new Result(
        Filters.pooled(
            samples.stream()
                .filter(sample -> sample.objects() >= least)
                .map(Sample::filters)
                .toList()),
        most == 0);
  }

  private static Sample sample(Hyperstack pixels, SegmentOptions options) {
    Explanation found = SegmentOp.explain(pixels, 0, options);
    return new Sample(found.candidates().filters(), found.count());
  }

  /** A step that visits every item once, and whose first visits fall in no one row or column. */
  private static long stride(long count) {
    long stride = Math.round(GOLDEN * count);
    while (!BigInteger.valueOf(stride).gcd(BigInteger.valueOf(count)).equals(BigInteger.ONE)) {
      stride++;
    }
    return stride;
  }
}
