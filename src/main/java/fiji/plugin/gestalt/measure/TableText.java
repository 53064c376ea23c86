package fiji.plugin.gestalt.measure;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A table as a console shows it. */
final class TableText {
  /** More would scroll the headings away. */
  private static final int MOST_ROWS = 20;

  private static final MathContext DIGITS = new MathContext(6);

  private TableText() {}

  static String of(Table table) {
    int shown = Math.min(MOST_ROWS, table.rows());
    List<StringJoiner> lines =
        Stream.generate(() -> new StringJoiner("  ")).limit(shown + 1L).toList();
    table
        .columns()
        .forEach(
            (name, column) -> {
              List<String> cells =
                  Stream.concat(
                          Stream.of(name),
                          IntStream.range(0, shown).mapToObj(row -> cell(column, row)))
                      .toList();
              int width = cells.stream().mapToInt(String::length).max().orElseThrow();
              for (int line = 0; line <= shown; line++) {
                lines.get(line).add(" ".repeat(width - cells.get(line).length()) + cells.get(line));
              }
            });
    String rest = shown < table.rows() ? "\n... and " + (table.rows() - shown) + " more rows" : "";
    return lines.stream().map(StringJoiner::toString).collect(Collectors.joining("\n", "", rest));
  }

  private static String cell(Table.Column column, int row) {
    if (column instanceof Table.Texts texts) {
      return texts.values().get(row);
    }
    double value = ((Table.Numbers) column).values()[row];
    if (!Double.isFinite(value)) {
      return Double.toString(value);
    }
    // Ids keep all their digits.
    return value == (long) value
        ? Long.toString((long) value)
        : new BigDecimal(value, DIGITS).stripTrailingZeros().toPlainString();
  }
}
