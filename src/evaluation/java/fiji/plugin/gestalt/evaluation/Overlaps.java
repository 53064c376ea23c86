package fiji.plugin.gestalt.evaluation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The contingency table of two label images: the pixels that each pair of labels shares. */
record Overlaps(List<Cell> cells, Map<Integer, Long> trueSizes, Map<Integer, Long> foundSizes) {
  record Cell(int truth, int found, long pixels) {}

  private record Pair(int truth, int found) {}

  static Overlaps of(LabelMap truth, LabelMap found) {
    truth.requireSize(found);
    int[] first = truth.labels();
    int[] second = found.labels();
    Map<Pair, Long> shared = new LinkedHashMap<>();
    for (int end = 1, start = 0; end <= first.length; end++) {
      if (end == first.length || first[end] != first[start] || second[end] != second[start]) {
        shared.merge(new Pair(first[start], second[start]), (long) end - start, Long::sum);
        start = end;
      }
    }
    return of(
        shared.entrySet().stream()
            .map(pair -> new Cell(pair.getKey().truth, pair.getKey().found, pair.getValue()))
            .toList());
  }

  static Overlaps of(List<Cell> cells) {
    return new Overlaps(
        cells,
        cells.stream()
            .collect(Collectors.groupingBy(Cell::truth, Collectors.summingLong(Cell::pixels))),
        cells.stream()
            .collect(Collectors.groupingBy(Cell::found, Collectors.summingLong(Cell::pixels))));
  }

  /** Intersection over union. */
  double iou(Cell cell) {
    return (double) cell.pixels
        / (trueSizes.get(cell.truth) + foundSizes.get(cell.found) - cell.pixels);
  }
}
