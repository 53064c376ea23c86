package fiji.plugin.gestalt.tile;

import fiji.plugin.gestalt.imagej.file.text.Csv;
import fiji.plugin.gestalt.measure.Table;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.csv.CSVPrinter;

/** A table that is written part by part. */
final class GrowingTable {
  private final CSVPrinter printer;
  private boolean begun;
  private int rows;

  GrowingTable(OutputStream stream) throws IOException {
    printer = Csv.printer(stream);
  }

  void add(Table part) throws IOException {
    if (!begun) {
      printer.printRecord(part.columns().keySet());
      begun = true;
    }
    Csv.append(part, printer);
    rows += part.rows();
  }

  int rows() {
    return rows;
  }
}
