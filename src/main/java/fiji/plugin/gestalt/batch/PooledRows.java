package fiji.plugin.gestalt.batch;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.ResultsTables;
import fiji.plugin.gestalt.imagej.file.text.Csv;
import fiji.plugin.gestalt.measure.Table;
import ij.IJ;
import ij.measure.ResultsTable;
import ij.plugin.filter.Analyzer;
import ij.util.Tools;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * Puts a pooled table in Results, which is the one table that a macro can read without a screen.
 */
public final class PooledRows {
  private PooledRows() {}

  /** Below the rows that are there. */
  public static void addToResults(Path file) {
    if (!Files.exists(file)) {
      throw new InputException("The steps made no " + file.getFileName() + " to add to Results.");
    }
    ResultsTable results = Analyzer.getResultsTable();
    ResultsTables.append(read(file), file.getFileName().toString(), results);
    if (IJ.getInstance() != null && results.size() > 0) {
      results.show("Results");
    }
  }

  private static Table read(Path file) {
    try (CSVParser parser =
        CSVParser.parse(file, StandardCharsets.UTF_8, Csv.FORMAT.builder().setHeader().get())) {
      List<CSVRecord> rows = parser.getRecords();
      Table table = new Table(rows.size());
      for (String name : parser.getHeaderNames()) {
        if (rows.stream().map(row -> row.get(name)).allMatch(PooledRows::isNumber)) {
          table.add(name, row -> Tools.parseDouble(rows.get(row).get(name)));
        } else {
          table.addText(name, row -> Csv.unguarded(rows.get(row).get(name)));
        }
      }
      return table;
    } catch (IOException | UncheckedIOException e) {
      throw new InputException("Cannot read " + file + ".", e);
    }
  }

  private static boolean isNumber(String cell) {
    return cell.matches("|NaN|-?(Infinity|\\d+(\\.\\d+)?(E-?\\d+)?)");
  }
}
