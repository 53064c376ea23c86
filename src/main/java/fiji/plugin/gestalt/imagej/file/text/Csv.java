package fiji.plugin.gestalt.imagej.file.text;

import fiji.plugin.gestalt.measure.Table;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Comma-separated UTF-8 with a decimal point and full precision, in any locale. */
public final class Csv {
  public static final CSVFormat FORMAT = CSVFormat.RFC4180.builder().setRecordSeparator('\n').get();

  /** A spreadsheet runs a cell that starts with one of these. */
  private static final String FORMULA_STARTS = "=+-@\t\r";

  private Csv() {}

  /** Whole numbers without a fraction, and a missing one as NaN. */
  public static String number(double value) {
    return value == (long) value ? Long.toString((long) value) : Double.toString(value);
  }

  /** Text that a spreadsheet will not take for a formula. */
  public static String text(String value) {
    return !value.isEmpty() && FORMULA_STARTS.indexOf(value.charAt(0)) >= 0 ? "'" + value : value;
  }

  /** The inverse of {@link #text}. */
  public static String unguarded(String cell) {
    return cell.startsWith("'") && text(cell.substring(1)).equals(cell) ? cell.substring(1) : cell;
  }

  public static CSVPrinter printer(OutputStream stream) throws IOException {
    return FORMAT.print(new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8)));
  }

  public static void write(Table table, OutputStream stream) throws IOException {
    CSVPrinter printer = printer(stream);
    printer.printRecord(table.columns().keySet());
    append(table, printer);
  }

  /** The rows alone, for a table that comes in parts. */
  public static void append(Table table, CSVPrinter printer) throws IOException {
    List<Table.Column> columns = List.copyOf(table.columns().values());
    for (int row = 0; row < table.rows(); row++) {
      for (Table.Column column : columns) {
        if (column instanceof Table.Numbers numbers) {
          printer.print(number(numbers.values()[row]));
        } else if (column instanceof Table.Texts texts) {
          printer.print(text(texts.values().get(row)));
        }
      }
      printer.println();
    }
    printer.flush();
  }
}
