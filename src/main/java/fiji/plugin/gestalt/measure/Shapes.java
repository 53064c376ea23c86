package fiji.plugin.gestalt.measure;

import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.LabelIndex;
import fiji.plugin.gestalt.image.Labels;
import java.util.stream.IntStream;

/**
 * Objects as their own lists of runs, in raster order. Unlike labels, shapes may overlap. Shapes
 * are numbered from 0, and each carries the id that the user sees.
 *
 * @param first the runs of a shape are {@code first[shape]} up to {@code first[shape + 1]}
 */
public record Shapes(Grid grid, int[] ids, int[] first, int[] rows, int[] starts, int[] ends) {

  /** One shape for each label that has pixels, by rising label. */
  public static Shapes of(Labels labels) {
    LabelIndex index = LabelIndex.of(labels);
    int[] ids = index.labels();
    int[] first = new int[ids.length + 1];
    labels.forEachRun((row, start, end, label) -> first[index.rankOf(label) + 1]++);
    for (int shape = 0; shape < ids.length; shape++) {
      first[shape + 1] += first[shape];
    }
    int[] next = first.clone();
    int runs = first[ids.length];
    Shapes shapes =
        new Shapes(labels.grid(), ids, first, new int[runs], new int[runs], new int[runs]);
    labels.forEachRun(
        (row, start, end, label) -> {
          int run = next[index.rankOf(label)]++;
          shapes.rows[run] = row;
          shapes.starts[run] = start;
          shapes.ends[run] = end;
        });
    return shapes;
  }

  public int count() {
    return ids.length;
  }

  /** The position sums; shape 0 is their label 1. */
  public Sums sums(Grid spacing) {
    Sums sums = new Sums(spacing, count());
    for (int shape = 0; shape < count(); shape++) {
      for (int run = first[shape]; run < first[shape + 1]; run++) {
        int row = rows[run];
        sums.addRun(shape + 1, starts[run], ends[run], row % grid.height(), row / grid.height());
      }
    }
    return sums;
  }

  /** Collects shapes run by run, each in raster order. */
  public static final class Builder {
    private final IntStream.Builder ids = IntStream.builder();
    private final IntStream.Builder first = IntStream.builder();
    private final IntStream.Builder rows = IntStream.builder();
    private final IntStream.Builder starts = IntStream.builder();
    private final IntStream.Builder ends = IntStream.builder();
    private int runs;

    public void startShape(int id) {
      ids.add(id);
      first.add(runs);
    }

    public void addRun(int row, int start, int end) {
      rows.add(row);
      starts.add(start);
      ends.add(end);
      runs++;
    }

    public int runs() {
      return runs;
    }

    public Shapes build(Grid grid) {
      return new Shapes(
          grid,
          ids.build().toArray(),
          first.add(runs).build().toArray(),
          rows.build().toArray(),
          starts.build().toArray(),
          ends.build().toArray());
    }
  }
}
