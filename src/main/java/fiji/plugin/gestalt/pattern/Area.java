package fiji.plugin.gestalt.pattern;

import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.measure.Shapes;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** A region of any shape, in a plane or a volume. */
final class Area {
  private final Labels region;
  private final Grid grid;
  private final Shapes runs;

  /** The pixels before each run, and last those of all. */
  private final int[] before;

  private final Lattice box;

  /** Takes label 1 on at least one pixel. */
  Area(Labels region) {
    this.region = region;
    grid = region.grid();
    runs = Shapes.of(region);
    before = new int[runs.rows().length + 1];
    for (int run = 0; run < runs.rows().length; run++) {
      before[run + 1] = before[run] + runs.ends()[run] - runs.starts()[run];
    }
    Sums sums = runs.sums(grid);
    int dimensions = grid.dimensions();
    box = new Lattice(new double[dimensions], new double[dimensions], new int[dimensions]);
    for (int axis = 0; axis < dimensions; axis++) {
      box.size()[axis] = sums.boxEnd(1, axis) - sums.boxStart(1, axis);
      box.start()[axis] = sums.boxStart(1, axis) * grid.spacing(axis);
      box.extent()[axis] = box.size()[axis] * grid.spacing(axis);
    }
  }

  /** The pixels around it. */
  Lattice box() {
    return box;
  }

  /** Its area or volume. */
  double measure() {
    return before[before.length - 1] * grid.pixelMeasure();
  }

  /** Writes a place that is equally likely anywhere in it. */
  void draw(SplittableRandom random, double[] place) {
    int pixel = random.nextInt(before[before.length - 1]);
    int found = Arrays.binarySearch(before, pixel);
    int run = found >= 0 ? found : -found - 2;
    int row = runs.rows()[run];
    place[0] = runs.starts()[run] + pixel - before[run];
    place[1] = row % grid.height();
    for (int axis = 0; axis < place.length; axis++) {
      int index = axis == 2 ? row / grid.height() : (int) place[axis];
      place[axis] = (index + random.nextDouble()) * grid.spacing(axis);
    }
  }

  /** Whether a place could move so far either way along x and along y, and stay inside. */
  boolean holds(double[] place, double reach) {
    int top = place.length > 2 ? grid.height() * ((int) (place[2] / grid.pixelDepth())) : 0;
    for (int move = 0; move < 4; move++) {
      double x = (place[0] + (move == 0 ? -reach : move == 1 ? reach : 0)) / grid.pixelWidth();
      double y = (place[1] + (move == 2 ? -reach : move == 3 ? reach : 0)) / grid.pixelHeight();
      if (x < 0
          || y < 0
          || y >= grid.height()
          || !region.covers(top + (int) y, (int) x, (int) x + 1)) {
        return false;
      }
    }
    return true;
  }

  /** The mean of the pixels in each cell of a lattice over the box; NaN where there are none. */
  double[] means(Pixels pixels, Lattice lattice) {
    double[] sums = new double[lattice.cells()];
    double[] counts = new double[sums.length];
    Pixels.RowReader reader = pixels.reader();
    float[] values = new float[grid.width()];
    int[] columns = columns(lattice);
    for (int row : Arrays.stream(runs.rows()).distinct().toArray()) {
      Workers.checkCancelled();
      reader.read(row, values);
      int first = firstCell(lattice, row);
      for (int x = 0; x < values.length; x++) {
        if (Float.isFinite(values[x])) {
          sums[first + columns[x]] += values[x];
          counts[first + columns[x]]++;
        }
      }
    }
    Arrays.setAll(sums, cell -> sums[cell] / counts[cell]);
    return sums;
  }

  /** Its area or volume in each cell of a lattice over the box. */
  double[] measures(Lattice lattice) {
    double[] measures = new double[lattice.cells()];
    int[] columns = columns(lattice);
    double pixel = grid.pixelMeasure();
    region.forEachRun(
        (row, start, end, label) -> {
          int first = firstCell(lattice, row);
          for (int x = start; x < end; x++) {
            measures[first + columns[x]] += pixel;
          }
        });
    return measures;
  }

  private int[] columns(Lattice lattice) {
    return IntStream.range(0, grid.width())
        .map(x -> lattice.index(0, (x + 0.5) * grid.pixelWidth()))
        .toArray();
  }

  private int firstCell(Lattice lattice, int row) {
    int slice = row / grid.height();
    int z = grid.depth() > 1 ? lattice.index(2, (slice + 0.5) * grid.pixelDepth()) : 0;
    int y = lattice.index(1, (row % grid.height() + 0.5) * grid.pixelHeight());
    return (z * lattice.size()[1] + y) * lattice.size()[0];
  }
}
