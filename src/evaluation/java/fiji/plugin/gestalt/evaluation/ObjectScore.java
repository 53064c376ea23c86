package fiji.plugin.gestalt.evaluation;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Found objects against true ones, as the 2018 Data Science Bowl scored them.
 *
 * @param matches the intersection over union of each pair that is above a half, and so unique
 */
public record ObjectScore(List<Double> matches, int found, int truth) {
  /** A ratio that equals its threshold but for rounding is not above it. */
  private static final double ROUNDING = 1e-9;

  public static ObjectScore ofObjects(LabelMap truth, LabelMap found) {
    return of(Overlaps.of(truth, found));
  }

  /**
   * Where the truth's 0 is a border line or unlabelled: those pixels are left out, and so are the
   * results that lie mostly on them.
   */
  public static ObjectScore ofCells(LabelMap truth, LabelMap found) {
    Overlaps all = Overlaps.of(truth, found);
    Set<Integer> off =
        all.cells().stream()
            .filter(
                cell -> cell.truth() == 0 && 2 * cell.pixels() > all.foundSizes().get(cell.found()))
            .map(Overlaps.Cell::found)
            .collect(Collectors.toSet());
    return of(
        Overlaps.of(
            all.cells().stream()
                .filter(cell -> cell.truth() != 0)
                .map(
                    cell ->
                        off.contains(cell.found())
                            ? new Overlaps.Cell(cell.truth(), 0, cell.pixels())
                            : cell)
                .toList()));
  }

  /** Of several images, as if they were one. */
  public static ObjectScore pooled(List<ObjectScore> images) {
    return new ObjectScore(
        images.stream().flatMap(image -> image.matches.stream()).toList(),
        images.stream().mapToInt(ObjectScore::found).sum(),
        images.stream().mapToInt(ObjectScore::truth).sum());
  }

  /** The matches above an intersection over union of a half or more. */
  public long hits(double iou) {
    return matches.stream().filter(match -> match > iou + ROUNDING).count();
  }

  /** TP / (TP + FP + FN). */
  public double ap(double iou) {
    return (double) hits(iou) / Math.max(1, found + truth - hits(iou));
  }

  /** Over the thresholds 0.5, 0.55 and so on to 0.95. */
  public double meanAp() {
    return IntStream.range(0, 10)
        .mapToDouble(step -> ap(0.5 + 0.05 * step))
        .average()
        .orElseThrow();
  }

  public double f1(double iou) {
    return 2.0 * hits(iou) / Math.max(1, found + truth);
  }

  private static ObjectScore of(Overlaps table) {
    return new ObjectScore(
        table.cells().stream()
            .filter(cell -> cell.truth() != 0 && cell.found() != 0)
            .map(table::iou)
            .filter(iou -> iou > 0.5)
            .toList(),
        objects(table.foundSizes()),
        objects(table.trueSizes()));
  }

  private static int objects(Map<Integer, Long> sizes) {
    return sizes.size() - (sizes.containsKey(0) ? 1 : 0);
  }
}
