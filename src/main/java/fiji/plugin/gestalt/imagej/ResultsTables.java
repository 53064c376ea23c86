package fiji.plugin.gestalt.imagej;

import fiji.plugin.gestalt.Internal;
import fiji.plugin.gestalt.measure.Table;
import ij.measure.ResultsTable;
import ij.plugin.filter.Analyzer;

/** Tables as ImageJ's results. */
public final class ResultsTables {
  private ResultsTables() {}

  public static ResultsTable of(Table table) {
    ResultsTable results = new ResultsTable();
    for (int row = 0; row < table.rows(); row++) {
      results.addRow();
    }
    fill(table, 0, results);
    return results;
  }

  /** With a label for every row, such as the image's name. */
  public static ResultsTable of(Table table, String label) {
    ResultsTable results = new ResultsTable();
    append(table, label, results);
    return results;
  }

  /** Adds rows below those that are there, each labelled with the image's name. */
  @Internal
  public static void append(Table table, String label, ResultsTable results) {
    int first = results.size();
    if (first == 0 && results.equals(Analyzer.getResultsTable())) {
      // Analyze > Measure clears a table that does not start with ImageJ's own headings.
      results.reset();
      results.setDefaultHeadings();
    }
    for (int row = 0; row < table.rows(); row++) {
      results.addRow();
      results.addLabel(label);
    }
    fill(table, first, results);
  }

  private static void fill(Table table, int first, ResultsTable results) {
    table
        .columns()
        .forEach(
            (name, column) -> {
              if (column instanceof Table.Numbers numbers) {
                appendNumbers(name, numbers.values(), first, results);
              } else if (column instanceof Table.Texts texts) {
                for (int row = 0; row < table.rows(); row++) {
                  results.setValue(name, first + row, texts.values().get(row));
                }
              }
            });
  }

  private static void appendNumbers(String name, double[] values, int first, ResultsTable results) {
    if (values.length > 0) {
      results.setValue(name, first, values[0]);
      int column = results.getColumnIndex(name);
      for (int row = 1; row < values.length; row++) {
        results.setValue(column, first + row, values[row]);
      }
    }
  }
}
