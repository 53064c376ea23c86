package fiji.plugin.gestalt.image;

/**
 * Joins one row into another, element by element. The JIT vectorises a loop only if all its arrays
 * share one index, which is why filters work on whole rows and on shifted copies of them.
 */
@FunctionalInterface
public interface RowJoin {
  RowJoin PLUS =
      (into, other) -> {
        for (int x = 0; x < into.length; x++) {
          into[x] += other[x];
        }
      };

  RowJoin MINUS =
      (into, other) -> {
        for (int x = 0; x < into.length; x++) {
          into[x] -= other[x];
        }
      };

  RowJoin TIMES =
      (into, other) -> {
        for (int x = 0; x < into.length; x++) {
          into[x] *= other[x];
        }
      };

  RowJoin OVER =
      (into, other) -> {
        for (int x = 0; x < into.length; x++) {
          into[x] /= other[x];
        }
      };

  RowJoin LEAST =
      (into, other) -> {
        for (int x = 0; x < into.length; x++) {
          into[x] = Math.min(into[x], other[x]);
        }
      };

  RowJoin MOST =
      (into, other) -> {
        for (int x = 0; x < into.length; x++) {
          into[x] = Math.max(into[x], other[x]);
        }
      };

  void apply(float[] into, float[] other);
}
