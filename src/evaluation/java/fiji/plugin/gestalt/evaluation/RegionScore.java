package fiji.plugin.gestalt.evaluation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A partition against true ones, by the measures of BSDS500 (Arbelaez et al. 2011).
 *
 * @param covering of the truth by the result
 * @param variation of information, in bits; less is better
 */
public record RegionScore(double covering, double rand, double variation) {
  /** Averaged over the truths. */
  public static RegionScore of(List<LabelMap> truths, LabelMap found) {
    return mean(
        truths.stream()
            .map(truth -> of(Overlaps.of(truth, found), found.labels().length))
            .toList());
  }

  /**
   * Each measure at the one cut that is best for all images. A shallow hierarchy repeats its top
   * cut.
   */
  public static RegionScore atBestCut(List<List<RegionScore>> images) {
    List<RegionScore> cuts =
        IntStream.range(0, images.stream().mapToInt(List::size).max().orElseThrow())
            .mapToObj(
                cut ->
                    mean(
                        images.stream()
                            .map(own -> own.get(Math.min(cut, own.size() - 1)))
                            .toList()))
            .toList();
    return new RegionScore(
        cuts.stream().mapToDouble(RegionScore::covering).max().orElseThrow(),
        cuts.stream().mapToDouble(RegionScore::rand).max().orElseThrow(),
        cuts.stream().mapToDouble(RegionScore::variation).min().orElseThrow());
  }

  private static RegionScore of(Overlaps table, double pixels) {
    Map<Integer, Double> best = new HashMap<>();
    double disagreeing = (squares(table.trueSizes()) + squares(table.foundSizes())) / 2;
    double variation = 0;
    for (Overlaps.Cell cell : table.cells()) {
      double shared = cell.pixels();
      best.merge(cell.truth(), table.iou(cell), Math::max);
      disagreeing -= shared * shared;
      variation +=
          shared
              * Math.log(
                  table.trueSizes().get(cell.truth())
                      / shared
                      * table.foundSizes().get(cell.found())
                      / shared);
    }
    double covered =
        best.entrySet().stream()
            .mapToDouble(region -> table.trueSizes().get(region.getKey()) * region.getValue())
            .sum();
    return new RegionScore(
        covered / pixels,
        1 - disagreeing / (pixels * (pixels - 1) / 2),
        variation / pixels / Math.log(2));
  }

  private static double squares(Map<Integer, Long> sizes) {
    return sizes.values().stream().mapToDouble(size -> (double) size * size).sum();
  }

  private static RegionScore mean(List<RegionScore> all) {
    return new RegionScore(
        all.stream().mapToDouble(RegionScore::covering).sum() / all.size(),
        all.stream().mapToDouble(RegionScore::rand).sum() / all.size(),
        all.stream().mapToDouble(RegionScore::variation).sum() / all.size());
  }
}
