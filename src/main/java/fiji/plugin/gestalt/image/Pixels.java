package fiji.plugin.gestalt.image;

import java.util.function.Consumer;
import java.util.function.Supplier;

/** One value per pixel, read row by row, so that a level need not copy its whole input. */
public interface Pixels {
  Grid grid();

  /** A reader for one thread. */
  RowReader reader();

  /** False where no pixel can be a gap, which saves the search for them. */
  default boolean mayHaveGaps() {
    return true;
  }

  /** Copies a row into an array as long as the grid is wide. */
  @FunctionalInterface
  interface RowReader {
    void read(int row, float[] into);
  }

  /** Pixels that are computed as they are read. */
  static Pixels of(Grid grid, boolean mayHaveGaps, Supplier<RowReader> readers) {
    return new Pixels() {
      @Override
      public Grid grid() {
        return grid;
      }

      @Override
      public RowReader reader() {
        return readers.get();
      }

      @Override
      public boolean mayHaveGaps() {
        return mayHaveGaps;
      }
    };
  }

  /** The same values on a grid of another spacing. */
  default Pixels on(Grid other) {
    return of(other, mayHaveGaps(), this::reader);
  }

  /** One slice, from 0. */
  default Pixels plane(int z) {
    Grid stack = grid();
    return of(
        new Grid(
            stack.width(),
            stack.height(),
            1,
            stack.pixelWidth(),
            stack.pixelHeight(),
            stack.pixelDepth()),
        mayHaveGaps(),
        () -> {
          RowReader source = reader();
          return (row, into) -> source.read(z * stack.height() + row, into);
        });
  }

  /** The part inside a window. */
  default Pixels cropped(Window window) {
    if (window.width() == grid().width() && window.height() == grid().height()) {
      return this;
    }
    return of(window.on(grid()), mayHaveGaps(), () -> reader(window));
  }

  /** A reader of a window's rows. */
  default RowReader reader(Window window) {
    RowReader source = reader();
    float[] whole = new float[grid().width()];
    return (row, into) -> {
      source.read(window.rowIn(grid(), row), whole);
      System.arraycopy(whole, window.x(), into, 0, window.width());
    };
  }

  /** Each value times a factor, plus an offset. */
  default Pixels scaled(float factor, float offset) {
    return map(
        row -> {
          for (int x = 0; x < row.length; x++) {
            row[x] = row[x] * factor + offset;
          }
        });
  }

  /** Each row changed in place after it is read. */
  default Pixels map(Consumer<float[]> change) {
    return of(
        grid(),
        mayHaveGaps(),
        () -> {
          RowReader source = reader();
          return (row, into) -> {
            source.read(row, into);
            change.accept(into);
          };
        });
  }

  /** These values joined with those of another image of the same size. */
  default Pixels with(Pixels other, RowJoin join) {
    return of(
        grid(),
        mayHaveGaps() || other.mayHaveGaps(),
        () -> {
          RowReader first = reader();
          RowReader second = other.reader();
          float[] buffer = new float[grid().width()];
          return (row, into) -> {
            first.read(row, into);
            second.read(row, buffer);
            join.apply(into, buffer);
          };
        });
  }
}
