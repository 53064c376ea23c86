package fiji.plugin.gestalt.image;

/** Moves pixels between a grid and a coarser one whose cells are whole blocks of its pixels. */
public final class Resampling {
  private Resampling() {}

  /** The grid of the largest whole blocks that are at most {@code cell} wide. */
  public static Grid coarser(Grid grid, double cell) {
    int[] factor = new int[3];
    for (int axis = 0; axis < 3; axis++) {
      int fitting = (int) Math.min(cell / grid.spacing(axis) + 1e-6, grid.extent(axis));
      factor[axis] = Math.max(1, fitting);
    }
    return new Grid(
        (grid.width() + factor[0] - 1) / factor[0],
        (grid.height() + factor[1] - 1) / factor[1],
        (grid.depth() + factor[2] - 1) / factor[2],
        grid.pixelWidth() * factor[0],
        grid.pixelHeight() * factor[1],
        grid.pixelDepth() * factor[2]);
  }

  /** The mean of each block. */
  public static Field shrink(Pixels source, Grid coarse) {
    int block = factor(source.grid(), coarse, 0) * factor(source.grid(), coarse, 1);
    float share = 1f / block / factor(source.grid(), coarse, 2);
    return Field.copyOf(pooled(source, coarse, RowJoin.PLUS).scaled(share, 0));
  }

  /** Each block joined into one value. A block cut short by the border repeats its last pixels. */
  public static Pixels pooled(Pixels source, Grid coarse, RowJoin join) {
    Grid fine = source.grid();
    int blockX = factor(fine, coarse, 0);
    int blockY = factor(fine, coarse, 1);
    int blockZ = factor(fine, coarse, 2);
    return Pixels.of(
        coarse,
        source.mayHaveGaps(),
        () -> {
          Pixels.RowReader reader = source.reader();
          float[] total = new float[fine.width()];
          float[] next = new float[fine.width()];
          float[] column = new float[coarse.width()];
          return (row, into) -> {
            for (int i = 0; i < blockY * blockZ; i++) {
              int y = Math.min(row % coarse.height() * blockY + i % blockY, fine.height() - 1);
              int z = Math.min(row / coarse.height() * blockZ + i / blockY, fine.depth() - 1);
              reader.read(z * fine.height() + y, i == 0 ? total : next);
              if (i > 0) {
                join.apply(total, next);
              }
            }
            pick(total, 0, blockX, into);
            for (int i = 1; i < blockX; i++) {
              pick(total, i, blockX, column);
              join.apply(into, column);
            }
          };
        });
  }

  private static void pick(float[] row, int first, int step, float[] into) {
    int last = into.length - 1;
    for (int x = 0; x < last; x++) {
      into[x] = row[first + x * step];
    }
    into[last] = row[Math.min(first + last * step, row.length - 1)];
  }

  /** Linear interpolation between the centres of the cells; level beyond the outermost ones. */
  public static Pixels enlarge(Field coarse, Grid fine) {
    return enlarge(coarse, fine, Window.of(fine));
  }

  /** The same, within a window of the fine grid. */
  public static Pixels enlarge(Field coarse, Grid fine, Window window) {
    return interpolate(coarse, fine, window, false);
  }

  /** As {@link #enlarge}, but a slope goes on beyond the outermost centres. */
  public static Pixels extend(Field coarse, Grid fine) {
    return extend(coarse, fine, Window.of(fine));
  }

  /** The same, within a window of the fine grid. */
  public static Pixels extend(Field coarse, Grid fine, Window window) {
    return interpolate(coarse, fine, window, true);
  }

  private static Pixels interpolate(Field coarse, Grid fine, Window window, boolean extend) {
    Grid grid = coarse.grid();
    if (grid.sameSize(fine)) {
      return coarse.cropped(window).on(window.on(fine));
    }
    Pixels widened = widen(coarse, Between.of(fine, grid, 0, window.x(), window.width(), extend));
    Between y = Between.of(fine, grid, 1, window.y(), window.height(), extend);
    Between z = Between.of(fine, grid, 2, 0, fine.depth(), extend);
    return Pixels.of(
        window.on(fine),
        false,
        () -> {
          RowCache near = new RowCache(widened, 2);
          RowCache far = new RowCache(widened, 2);
          float[] behind = new float[window.width()];
          return (row, into) -> {
            int j = row % window.height();
            int k = row / window.height();
            int plane = z.low[k] * grid.height();
            blend(near.get(plane + y.low[j]), near.get(plane + y.high[j]), y.share[j], into);
            if (z.share[k] != 0) {
              plane = z.high[k] * grid.height();
              blend(far.get(plane + y.low[j]), far.get(plane + y.high[j]), y.share[j], behind);
              blend(into, behind, z.share[k], into);
            }
          };
        });
  }

  private static Pixels widen(Field coarse, Between x) {
    Grid grid = coarse.grid();
    float[] values = coarse.values();
    Pixels.RowReader reader =
        (row, into) -> {
          int offset = row * grid.width();
          for (int i = 0; i < into.length; i++) {
            float low = values[offset + x.low[i]];
            into[i] = low + x.share[i] * (values[offset + x.high[i]] - low);
          }
        };
    return Pixels.of(Grid.of(x.low.length, grid.height(), grid.depth()), false, () -> reader);
  }

  private static void blend(float[] low, float[] high, float share, float[] into) {
    for (int x = 0; x < into.length; x++) {
      into[x] = low[x] + share * (high[x] - low[x]);
    }
  }

  private static int factor(Grid fine, Grid coarse, int axis) {
    return (int) Math.round(coarse.spacing(axis) / fine.spacing(axis));
  }

  /** For each fine position, the two cells around it and the share of the second. */
  private record Between(int[] low, int[] high, float[] share) {
    static Between of(Grid fine, Grid coarse, int axis, int first, int count, boolean extend) {
      int last = coarse.extent(axis) - 1;
      int factor = factor(fine, coarse, axis);
      Between between = new Between(new int[count], new int[count], new float[count]);
      for (int i = 0; i < count; i++) {
        double position = (first + i + 0.5) / factor - 0.5;
        between.low[i] = Math.max(0, Math.min(last - 1, (int) position));
        between.high[i] = Math.min(last, between.low[i] + 1);
        double share = last == 0 ? 0 : position - between.low[i];
        between.share[i] = (float) (extend ? share : Math.max(0, Math.min(1, share)));
      }
      return between;
    }
  }
}
