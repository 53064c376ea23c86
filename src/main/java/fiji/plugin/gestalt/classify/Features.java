package fiji.plugin.gestalt.classify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What objects are told apart by: a column for each feature. NaN is a missing value. */
public final class Features {
  /**
   * One number for each object. Magnitudes are kept as logarithms.
   *
   * @param resolution the difference that is too small to tell classes by, however alike the
   *     objects are otherwise; more ignores noise, and less sees finer classes
   */
  public record Column(String name, Aspect aspect, double resolution, float[] values) {}

  private final int count;
  private final List<Column> columns = new ArrayList<>();

  public Features(int count) {
    this.count = count;
  }

  /** The objects of several frames, one frame after the other. */
  public static Features stacked(List<Features> parts) {
    if (parts.size() == 1) {
      return parts.get(0);
    }
    Features whole = new Features(parts.stream().mapToInt(Features::count).sum());
    List<Column> first = parts.get(0).columns;
    for (int i = 0; i < first.size(); i++) {
      float[] values =
          whole.add(first.get(i).name(), first.get(i).aspect(), first.get(i).resolution());
      int row = 0;
      for (Features part : parts) {
        System.arraycopy(part.columns.get(i).values(), 0, values, row, part.count);
        row += part.count;
      }
    }
    return whole;
  }

  /** Adds a column of missing values and returns it to be filled. */
  public float[] add(String name, Aspect aspect, double resolution) {
    float[] values = new float[count];
    Arrays.fill(values, Float.NaN);
    columns.add(new Column(name, aspect, resolution, values));
    return values;
  }

  public int count() {
    return count;
  }

  public List<Column> columns() {
    return Collections.unmodifiableList(columns);
  }

  public Features only(Set<Aspect> aspects) {
    Features some = new Features(count);
    columns.stream().filter(column -> aspects.contains(column.aspect())).forEach(some.columns::add);
    return some;
  }

  public Optional<Column> column(String name) {
    return columns.stream().filter(column -> column.name().equals(name)).findFirst();
  }
}
