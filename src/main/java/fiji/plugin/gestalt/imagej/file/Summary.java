package fiji.plugin.gestalt.imagej.file;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.file.text.Csv;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;

/** A folder's {@code summary.csv}: a row for each input and command, kept from run to run. */
public final class Summary {
  public static final String NAME = "summary.csv";

  private static final List<String> FIRST_COLUMNS = List.of("File", "Status", "Count", "Command");
  private static final String DONE = "ok";

  private final Path file;
  private final boolean overwrite;
  private final List<Map<String, String>> added = new ArrayList<>();
  private final List<List<String>> removed = new ArrayList<>();
  private final Set<String> columns = new LinkedHashSet<>(FIRST_COLUMNS);
  private final Map<List<String>, Map<String, String>> rows = new LinkedHashMap<>();

  /** Reads the rows that are there. A summary.csv of some other making is refused, or replaced. */
  public Summary(OutputFolder output) {
    file = output.folder().resolve(NAME);
    overwrite = output.overwrite();
    if (Files.exists(file) && !read() && !overwrite) {
      throw new InputException(
          file
              + " exists and is not as Gestalt wrote it. Move it away, or add overwrite to replace it.");
    }
  }

  /** Makes the constructor's check alone. */
  public static void requireOwn(OutputFolder output) {
    new Summary(output);
  }

  public void addDone(String name, String command, Outputs outputs) {
    addDone(name, command, outputs.facts(), outputs.notes());
  }

  public void addDone(String name, String command, Map<String, String> facts, String note) {
    Map<String, String> row = row(name, DONE, command);
    facts.forEach((column, value) -> row.put(column, Csv.text(value)));
    row.put("Note", Csv.text(note));
    added.add(row);
  }

  /** A failure that takes the place of any earlier row. */
  public void setFailure(String name, String command, String cause) {
    added.add(row(name, "failed: " + cause, command));
  }

  public void remove(String name, String command) {
    removed.add(List.of(Csv.text(name), command));
  }

  /** A failure does not hide an earlier success whose files are still meant to stand. */
  public void addFailure(String name, String command, String cause) {
    Map<String, String> row = row(name, "failed: " + cause, command);
    added.forEach(this::put);
    Map<String, String> earlier = rows.getOrDefault(key(row), Map.of());
    if (overwrite || !DONE.equals(earlier.get("Status"))) {
      added.add(row);
    }
  }

  /** Adds the new rows to the file as it now is, since other runs may share the folder. */
  public void save() {
    save(Comparator.comparing(row -> ""));
  }

  /** The same in order of name, so that it does not matter which input was done first. */
  public void saveSorted() {
    save(Comparator.comparing(row -> Csv.unguarded(row.getOrDefault("File", ""))));
  }

  private void save(Comparator<Map<String, String>> order) {
    try {
      Files.createDirectories(file.toAbsolutePath().getParent());
      if (Files.exists(file)) {
        read();
      }
      removed.forEach(rows::remove);
      added.forEach(this::put);
      AtomicFile.publish(AtomicFile.draft(file, stream -> write(order, stream)), file);
    } catch (IOException e) {
      throw AtomicFile.failure(file, e);
    }
  }

  private void write(Comparator<Map<String, String>> order, OutputStream stream)
      throws IOException {
    CSVPrinter printer = Csv.printer(stream);
    printer.printRecord(columns);
    for (Map<String, String> row : rows.values().stream().sorted(order).toList()) {
      printer.printRecord(columns.stream().map(column -> row.getOrDefault(column, "")));
    }
    printer.flush();
  }

  private boolean read() {
    try (CSVParser parser =
        CSVParser.parse(
            Files.readString(file),
            Csv.FORMAT.builder().setHeader().setIgnoreEmptyLines(true).get())) {
      if (!parser.getHeaderNames().containsAll(FIRST_COLUMNS)) {
        return false;
      }
      columns.addAll(parser.getHeaderNames());
      for (CSVRecord record : parser) {
        put(record.toMap());
      }
      return true;
    } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
      return false;
    }
  }

  private static Map<String, String> row(String name, String status, String command) {
    return new LinkedHashMap<>(
        Map.of("File", Csv.text(name), "Status", status, "Command", command));
  }

  private void put(Map<String, String> row) {
    columns.addAll(row.keySet());
    rows.put(key(row), row);
  }

  private static List<String> key(Map<String, String> row) {
    return List.of(row.getOrDefault("File", ""), row.getOrDefault("Command", ""));
  }
}
