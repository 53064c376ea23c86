package fiji.plugin.gestalt.image;

import fiji.plugin.gestalt.Internal;
import java.util.Arrays;

/**
 * A label image as runs: each row is a sequence of spans of one label. Label 0 is no object, and
 * the others count from 1. Work on runs grows with the outlines and not with the area. Immutable.
 */
public final class Labels {
  private final Grid grid;
  private final int count;
  private final int[] firstRun;
  private final int[] ends;
  private final int[] labels;

  private Labels(Grid grid, int count, int[] firstRun, int[] ends, int[] labels) {
    this.grid = grid;
    this.count = count;
    this.firstRun = firstRun;
    this.ends = ends;
    this.labels = labels;
  }

  /** Writes the rows from {@code from} up to {@code to}, in order. */
  @FunctionalInterface
  @Internal
  public interface BandWriter {
    void write(int from, int to, RunBuffer runs);
  }

  /** Receives a run that covers {@code start} up to but not including {@code end}. */
  @FunctionalInterface
  public interface RunVisitor {
    void visit(int row, int start, int end, int label);
  }

  /** Builds labels band by band, in parallel. */
  @Internal
  public static Labels build(Grid grid, BandWriter writer) {
    int bandRows = Workers.bandRows(grid);
    RunBuffer[] bands = new RunBuffer[(grid.rows() - 1) / bandRows + 1];
    int[] firstRun = new int[grid.rows() + 1];
    Workers.forRows(
        grid,
        (from, to) -> {
          RunBuffer band = new RunBuffer(grid.width(), firstRun, from);
          writer.write(from, to, band);
          bands[from / bandRows] = band;
        });
    for (int row = 0; row < grid.rows(); row++) {
      firstRun[row + 1] += firstRun[row];
    }
    int[] ends = new int[firstRun[grid.rows()]];
    int[] labels = new int[ends.length];
    for (int band = 0; band < bands.length; band++) {
      bands[band].copyTo(ends, labels, firstRun[band * bandRows]);
    }
    int highest = 0;
    for (int label : labels) {
      highest = Math.max(highest, label);
    }
    return new Labels(grid, highest, firstRun, ends, labels);
  }

  /** From a label for every pixel. */
  public static Labels of(Grid grid, int[] pixels) {
    return build(
        grid,
        (from, to, runs) -> {
          for (int row = from; row < to; row++) {
            runs.addRow(pixels, row * grid.width());
          }
        });
  }

  /** Every pixel under one label, which may be 0. */
  public static Labels uniform(Grid grid, int label) {
    return build(
        grid,
        (from, to, runs) -> {
          for (int row = from; row < to; row++) {
            runs.add(grid.width(), label);
          }
        });
  }

  /** Label 1 where the value is above zero, and 0 elsewhere and in gaps. */
  @Internal
  public static Labels positive(Pixels source) {
    int width = source.grid().width();
    return build(
        source.grid(),
        (from, to, runs) -> {
          Pixels.RowReader reader = source.reader();
          float[] values = new float[width];
          float[] zeros = new float[width];
          for (int row = from; row < to; row++) {
            reader.read(row, values);
            RowJoin.MOST.apply(values, zeros);
            for (int x = 0; x < width; ) {
              int background = Arrays.mismatch(values, x, width, zeros, x, width);
              x = background < 0 ? width : x + background;
              while (x < width && !(values[x] > 0)) {
                x++;
              }
              runs.add(x, 0);
              int start = x;
              while (x < width && values[x] > 0) {
                x++;
              }
              if (x > start) {
                runs.add(x, 1);
              }
            }
          }
        });
  }

  public Grid grid() {
    return grid;
  }

  /** The highest label. */
  public int count() {
    return count;
  }

  public int runs() {
    return ends.length;
  }

  /** The runs of a row are {@code firstRun(row)} up to {@code firstRun(row + 1)}. */
  public int firstRun(int row) {
    return firstRun[row];
  }

  /** The x just past a run, where the next one starts. */
  public int end(int run) {
    return ends[run];
  }

  public int label(int run) {
    return labels[run];
  }

  public int labelAt(int x, int row) {
    return labels[runAt(x, row)];
  }

  /** Whether a span lies inside the image and under one label other than 0. */
  public boolean covers(int row, int start, int end) {
    if (row < 0 || row >= grid.rows() || start < 0 || end > grid.width()) {
      return false;
    }
    int run = runAt(start, row);
    return labels[run] != 0 && ends[run] >= end;
  }

  private int runAt(int x, int row) {
    int found = Arrays.binarySearch(ends, firstRun[row], firstRun[row + 1], x);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /** Visits the runs of all labels but 0, in raster order. */
  public void forEachRun(RunVisitor visitor) {
    forEachRun(0, grid.rows(), visitor);
  }

  public void forEachRun(int fromRow, int toRow, RunVisitor visitor) {
    for (int row = fromRow; row < toRow; row++) {
      int start = 0;
      for (int run = firstRun[row]; run < firstRun[row + 1]; run++) {
        if (labels[run] != 0) {
          visitor.visit(row, start, ends[run], labels[run]);
        }
        start = ends[run];
      }
    }
  }

  /** The label of every pixel, row after row. */
  public int[] toArray() {
    int[] pixels = new int[grid.size()];
    int width = grid.width();
    forEachRun(
        (row, start, end, label) ->
            Arrays.fill(pixels, row * width + start, row * width + end, label));
    return pixels;
  }

  /** The labels as values, which are exact up to 2^24. */
  @Internal
  public Pixels toPixels() {
    Pixels.RowReader reader =
        (row, into) -> {
          for (int run = firstRun[row], start = 0; start < into.length; start = ends[run++]) {
            Arrays.fill(into, start, ends[run], (float) labels[run]);
          }
        };
    return Pixels.of(grid, false, () -> reader);
  }

  /** The same runs on a grid of another spacing. */
  public Labels on(Grid other) {
    return new Labels(other, count, firstRun, ends, labels);
  }

  /** From a label for every pixel, of which those under label 0 are not read and stay 0. */
  public Labels relabelled(int[] pixels) {
    return build(
        grid,
        (from, to, runs) -> {
          for (int row = from; row < to; row++) {
            for (int run = firstRun[row], start = 0; start < grid.width(); start = ends[run++]) {
              if (labels[run] == 0) {
                runs.add(ends[run], 0);
              } else {
                runs.addSpan(pixels, row * grid.width(), start, ends[run]);
              }
            }
          }
        });
  }

  /** The same runs with a new label each. Runs that follow each other must still differ. */
  public Labels withRunLabels(int[] runLabels, int newCount) {
    return new Labels(grid, newCount, firstRun, ends, runLabels);
  }

  /** Each label replaced by its entry in a table. */
  public Labels mapped(int[] table) {
    return build(
        grid,
        (from, to, runs) -> {
          for (int run = firstRun[from]; run < firstRun[to]; run++) {
            runs.add(ends[run], table[labels[run]]);
          }
        });
  }

  /** These labels where the mask is not 0. */
  public Labels within(Labels mask) {
    return build(
        grid,
        (from, to, runs) -> {
          int other = mask.firstRun[from];
          for (int run = firstRun[from]; run < firstRun[to]; ) {
            int end = Math.min(ends[run], mask.ends[other]);
            runs.add(end, mask.labels[other] == 0 ? 0 : labels[run]);
            run += ends[run] == end ? 1 : 0;
            other += mask.ends[other] == end ? 1 : 0;
          }
        });
  }

  /** The pixels under these labels, with gaps where the label is 0. */
  @Internal
  public Pixels masking(Pixels source) {
    if (Arrays.stream(labels).noneMatch(label -> label == 0)) {
      return source;
    }
    return Pixels.of(
        source.grid(),
        true,
        () -> {
          Pixels.RowReader reader = source.reader();
          return (row, into) -> {
            reader.read(row, into);
            int start = 0;
            for (int run = firstRun[row]; run < firstRun[row + 1]; run++) {
              if (labels[run] == 0) {
                Arrays.fill(into, start, ends[run], Float.NaN);
              }
              start = ends[run];
            }
          };
        });
  }

  /** The number of pixels under all labels but 0. */
  public int size() {
    return Arrays.stream(sizes()).sum();
  }

  /** The number of pixels under each label but 0. */
  public int[] sizes() {
    int[] sizes = new int[count + 1];
    forEachRun((row, start, end, label) -> sizes[label] += end - start);
    return sizes;
  }

  /** The sum of a field under each label but 0. */
  @Internal
  public double[] sums(Field field) {
    double[] sums = new double[count + 1];
    float[] values = field.values();
    int width = grid.width();
    forEachRun(
        (row, start, end, label) -> {
          double sum = 0;
          for (int i = row * width + start; i < row * width + end; i++) {
            sum += values[i];
          }
          sums[label] += sum;
        });
    return sums;
  }
}
