package fiji.plugin.gestalt.image;

/** Continues an image smoothly into its gaps, so that their border is no edge to any filter. */
public final class Gaps {
  private Gaps() {}

  /** 1 where a pixel has a value and 0 in the gaps. */
  public static Pixels presence(Pixels source) {
    return replaced(source, true);
  }

  /** Fills the gaps in place, each from the nearest level of a pyramid that has values there. */
  public static void fill(Field field) {
    Grid grid = field.grid();
    Grid coarse = halved(grid);
    if (coarse.sameSize(grid)) {
      field.set(replaced(field, false));
      return;
    }
    Field means = Resampling.shrink(replaced(field, false), coarse);
    float[] shares = Resampling.shrink(presence(field), coarse).values();
    boolean gapsRemain = false;
    for (int i = 0; i < shares.length; i++) {
      means.values()[i] /= shares[i];
      gapsRemain |= shares[i] == 0;
    }
    if (gapsRemain) {
      fill(means);
    }
    field.set(
        field.with(
            Resampling.enlarge(means, grid),
            (into, smooth) -> {
              for (int x = 0; x < into.length; x++) {
                into[x] = Float.isNaN(into[x]) ? smooth[x] : into[x];
              }
            }));
  }

  private static Grid halved(Grid grid) {
    double finest = Double.POSITIVE_INFINITY;
    for (int axis = 0; axis < 3; axis++) {
      if (grid.extent(axis) > 1) {
        finest = Math.min(finest, grid.spacing(axis));
      }
    }
    return Resampling.coarser(grid, 2 * finest);
  }

  private static Pixels replaced(Pixels source, boolean byOne) {
    return source.map(
        row -> {
          for (int x = 0; x < row.length; x++) {
            row[x] = Float.isNaN(row[x]) ? 0 : byOne ? 1 : row[x];
          }
        });
  }
}
