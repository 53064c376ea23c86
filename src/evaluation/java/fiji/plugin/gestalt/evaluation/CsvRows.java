package fiji.plugin.gestalt.evaluation;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads a table that has headings. */
public final class CsvRows {
  private CsvRows() {}

  public static List<Map<String, String>> of(Path file) {
    try (CSVParser parser =
        CSVParser.parse(Files.readString(file), CSVFormat.RFC4180.builder().setHeader().get())) {
      return parser.stream().map(CSVRecord::toMap).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
