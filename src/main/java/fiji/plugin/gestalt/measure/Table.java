package fiji.plugin.gestalt.measure;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Named columns of equal length, in the order in which they were added. */
public final class Table implements Serializable {
  /** A column of numbers or of text. */
  public sealed interface Column extends Serializable {}

  /** NaN is a missing value. */
  public record Numbers(double[] values) implements Column {}

  /** Text, which no output may treat as anything else. */
  public record Texts(List<String> values) implements Column {}

  private final int rows;
  private final Map<String, Column> columns = new LinkedHashMap<>();

  public Table(int rows) {
    this.rows = rows;
  }

  /** The rows of tables that have the same columns, one after the other. */
  public static Table stacked(List<Table> parts) {
    if (parts.size() == 1) {
      return parts.get(0);
    }
    Table whole = new Table(parts.stream().mapToInt(Table::rows).sum());
    for (Map.Entry<String, Column> entry : parts.get(0).columns.entrySet()) {
      String name = entry.getKey();
      if (entry.getValue() instanceof Texts) {
        whole.columns.put(
            name, new Texts(parts.stream().flatMap(p -> p.texts(name).stream()).toList()));
      } else {
        double[] numbers = whole.add(name);
        int row = 0;
        for (Table part : parts) {
          System.arraycopy(part.numbers(name), 0, numbers, row, part.rows);
          row += part.rows;
        }
      }
    }
    return whole;
  }

  public int rows() {
    return rows;
  }

  public Map<String, Column> columns() {
    return Collections.unmodifiableMap(columns);
  }

  /** Adds a column of zeros and returns it to be filled. */
  public double[] add(String name) {
    double[] values = new double[rows];
    columns.put(name, new Numbers(values));
    return values;
  }

  public Table add(String name, IntToDoubleFunction valueOfRow) {
    Arrays.setAll(add(name), valueOfRow);
    return this;
  }

  public Table addText(String name, IntFunction<String> textOfRow) {
    columns.put(name, new Texts(IntStream.range(0, rows).mapToObj(textOfRow).toList()));
    return this;
  }

  /** Adds all columns of a table of the same length. */
  public Table addAll(Table other) {
    columns.putAll(other.columns);
    return this;
  }

  public double[] numbers(String name) {
    if (columns.get(name) instanceof Numbers numbers) {
      return numbers.values();
    }
    throw new IllegalArgumentException("No numbers named " + name + " in " + columns.keySet());
  }

  public List<String> texts(String name) {
    if (columns.get(name) instanceof Texts texts) {
      return texts.values();
    }
    throw new IllegalArgumentException("No text named " + name + " in " + columns.keySet());
  }

  /** Aligned columns of the first rows, to six digits. */
  @Override
  public String toString() {
    return TableText.of(this);
  }
}
