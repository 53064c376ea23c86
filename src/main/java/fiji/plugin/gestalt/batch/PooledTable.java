package fiji.plugin.gestalt.batch;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.imagej.file.text.Csv;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;

/**
 * The tables of one kind from all images, one below the other, with a column for the file. It holds
 * no more than one image's rows at a time.
 */
final class PooledTable {
  private static final List<Product> POOLED =
      List.of(
          Product.OBJECTS,
          Product.CHILDREN,
          Product.CLASSES,
          Product.CURVES,
          Product.TRACKS,
          Product.CLUSTERS,
          Product.PATTERNS);

  private static final String FILE = "File";
  private static final String ID = "Id";

  /** An image's table, and those of later steps, which add columns to the rows of the same id. */
  private record Part(String file, Path table, List<Path> joined) {}

  private final List<Part> parts = new ArrayList<>();

  private PooledTable() {}

  /** The names that pooled tables have at the top of the folder. */
  static List<String> names() {
    return POOLED.stream().map(Product::ending).toList();
  }

  /** By their paths within the output folder. */
  static Map<String, PooledTable> all(List<List<Receipt>> images, Path out) {
    Map<String, PooledTable> tables = new LinkedHashMap<>();
    for (Product product : POOLED) {
      for (List<Receipt> steps : images) {
        Map<String, Part> parts = new LinkedHashMap<>();
        for (Receipt step : steps) {
          Path table = step.saved(product).map(out::resolve).filter(Files::exists).orElse(null);
          Receipt.Task task = step.task();
          Part first = parts.get(product.ending());
          boolean apart = product == Product.OBJECTS && !task.folder().isEmpty();
          if (table != null && apart && task.joins() && first != null) {
            first.joined().add(table);
          } else if (table != null) {
            parts.putIfAbsent(
                (apart ? task.folder() + "/" : "") + product.ending(),
                new Part(task.file(), table, new ArrayList<>()));
          }
        }
        parts.forEach(
            (name, part) -> tables.computeIfAbsent(name, key -> new PooledTable()).parts.add(part));
      }
    }
    return tables;
  }

  void write(OutputStream stream) throws IOException {
    Set<String> columns = new LinkedHashSet<>(List.of(FILE));
    for (Part part : parts) {
      for (Path table : Stream.concat(Stream.of(part.table()), part.joined().stream()).toList()) {
        read(table, rows -> columns.addAll(rows.getHeaderNames()));
      }
    }
    CSVPrinter printer = Csv.printer(stream);
    printer.printRecord(columns);
    for (Part part : parts) {
      Workers.checkCancelled();
      write(part, columns, printer);
    }
    printer.flush();
  }

  private static void write(Part part, Set<String> columns, CSVPrinter printer) throws IOException {
    Set<String> known = new HashSet<>();
    read(part.table(), rows -> known.addAll(rows.getHeaderNames()));
    Map<String, Map<String, String>> added = new HashMap<>();
    for (Path table : part.joined()) {
      read(
          table,
          rows -> {
            List<String> own = rows.getHeaderNames().stream().filter(known::add).toList();
            for (CSVRecord row : rows) {
              Map<String, String> cells = added.computeIfAbsent(row.get(ID), id -> new HashMap<>());
              own.forEach(column -> cells.put(column, row.get(column)));
            }
          });
    }
    read(
        part.table(),
        rows -> {
          for (CSVRecord row : rows) {
            Map<String, String> more =
                added.isEmpty() ? Map.of() : added.getOrDefault(row.get(ID), Map.of());
            for (String column : columns) {
              printer.print(
                  column.equals(FILE)
                      ? Csv.text(part.file())
                      : row.isMapped(column) ? row.get(column) : more.getOrDefault(column, ""));
            }
            printer.println();
          }
        });
  }

  /** Does something with a table's rows. */
  @FunctionalInterface
  private interface Use {
    void accept(CSVParser rows) throws IOException;
  }

  private static void read(Path table, Use use) throws IOException {
    try (CSVParser rows =
        CSVParser.parse(
            table,
            StandardCharsets.UTF_8,
            Csv.FORMAT.builder().setHeader().setIgnoreEmptyLines(true).get())) {
      use.accept(rows);
    } catch (UncheckedIOException | IllegalArgumentException e) {
      throw new InputException(
          table + " cannot be pooled, since it is not as Gestalt wrote it: " + e.getMessage(), e);
    }
  }
}
