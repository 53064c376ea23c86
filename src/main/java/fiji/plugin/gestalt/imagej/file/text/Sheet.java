package fiji.plugin.gestalt.imagej.file.text;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.ReadErrors;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A table that a person or a spreadsheet saved, read by the headings of its columns. */
public final class Sheet {
  /** Far above any table of objects that is worth reading; a larger file is something else. */
  private static final long MOST_BYTES = 1L << 28;

  /** The headings must come within so many rows. */
  private static final int MOST_TITLE_ROWS = 50;

  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][+-]?\\d+)?");
  private static final Pattern GROUPED =
      Pattern.compile("[+-]?[1-9]\\d{0,2}([.,' ])\\d{3}(\\1\\d{3})*((?!\\1)[.,]\\d*)?");
  private static final Pattern UNIT = Pattern.compile("\\s*[(\\[](.*)[)\\]]$");

  private final Path file;
  private final List<String> headings;
  private final Map<String, Integer> columns = new HashMap<>();
  private final List<Row> rows = new ArrayList<>();

  /** The cells of one row, under the headings. */
  public final class Row {
    private final long line;
    private final List<String> cells;

    private Row(long line, List<String> cells) {
      this.line = line;
      this.cells = cells;
    }

    /** Its line in the file, from 1. */
    public long line() {
      return line;
    }

    /** Empty if the table has no such column. */
    public String text(String heading) {
      int column = column(heading);
      return column < 0 || column >= cells.size() ? "" : Csv.unguarded(cells.get(column));
    }

    /**
     * A number with a decimal point or comma.
     *
     * @param plausible whether a value could be meant, which often settles what 1,234 is
     */
    public double number(String heading, DoublePredicate plausible) {
      String text = text(heading).replace('\u2212', '-');
      Matcher grouped = GROUPED.matcher(text);
      boolean plain = NUMBER.matcher(text).matches();
      if (grouped.matches()) {
        String mark = grouped.group(1);
        double whole = Double.parseDouble(text.replace(mark, "").replace(',', '.'));
        if (!plain) {
          return whole;
        } else if (plausible.test(whole) && !isDecimalMark(mark)) {
          throw error(
              heading
                  + " is "
                  + text
                  + ", which is ambiguous. Write it without a thousands mark,"
                  + " or with more or fewer decimals");
        }
      } else if (!plain) {
        throw error(heading + " must be a number, not \"" + text + "\"");
      }
      return Double.parseDouble(text.replace(',', '.'));
    }

    public int whole(String heading) {
      double number = number(heading, value -> true);
      if (number != (int) number) {
        throw error(heading + " must be a whole number, not \"" + text(heading) + "\"");
      }
      return (int) number;
    }

    public InputException error(String cause) {
      return new InputException("Line " + line + " of " + file + ": " + cause + ".");
    }
  }

  private Sheet(Path file, List<String> headings) {
    this.file = file;
    this.headings = headings;
  }

  /** Reads the rows below the first that has all the headings, in any letter case. */
  public static Sheet read(Path file, String... needed) {
    ReadErrors.requireReadable(file);
    try {
      if (Files.size(file) > MOST_BYTES) {
        throw ReadErrors.unreadable(file, "a table may have at most 256 MB");
      }
      String text = Files.readString(file).replace("\uFEFF", "");
      for (char separator : ",;\t|".toCharArray()) {
        Optional<Sheet> sheet = parse(file, text, separator, List.of(needed));
        if (sheet.isPresent()) {
          return sheet.get();
        }
      }
    } catch (CharacterCodingException e) {
      throw ReadErrors.unreadable(file, "it is not UTF-8 text. Save it as \"CSV UTF-8\"");
    } catch (IOException | UncheckedIOException e) {
      throw ReadErrors.unreadable(file, "it is not a whole table (" + e.getMessage() + ")");
    }
    throw ReadErrors.unreadable(file, "no row has the headings " + String.join(", ", needed));
  }

  public List<Row> rows() {
    return Collections.unmodifiableList(rows);
  }

  public boolean has(String heading) {
    return column(heading) >= 0;
  }

  /** What a heading such as "X (px)" has in brackets, or nothing. */
  public String unit(String heading) {
    Matcher unit = UNIT.matcher(has(heading) ? headings.get(column(heading)) : "");
    return unit.find() ? unit.group(1) : "";
  }

  private static Optional<Sheet> parse(Path file, String text, char separator, List<String> needed)
      throws IOException {
    CSVFormat format =
        CSVFormat.EXCEL.builder().setDelimiter(separator).setIgnoreSurroundingSpaces(true).get();
    Sheet sheet = null;
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (CSVRecord record : parser) {
        List<String> cells = record.stream().map(Sheet::tidy).toList();
        if (sheet != null) {
          sheet.add(parser.getCurrentLineNumber(), cells);
        } else if (record.getRecordNumber() > MOST_TITLE_ROWS) {
          break;
        } else if (needed.stream().allMatch(new Sheet(file, cells)::has)) {
          sheet = new Sheet(file, cells);
        }
      }
    }
    return Optional.ofNullable(sheet);
  }

  private static String tidy(String cell) {
    return cell.replace('\u00A0', ' ').replace('\u202F', ' ').replace("\u200B", "").strip();
  }

  private void add(long line, List<String> cells) {
    Row row = new Row(line, cells);
    if (cells.stream().skip(headings.size()).anyMatch(cell -> !cell.isEmpty())) {
      throw row.error("it has more cells than there are headings");
    } else if (!cells.equals(headings)) {
      rows.add(row);
    }
  }

  private int column(String heading) {
    return columns.computeIfAbsent(
        heading,
        name -> {
          int[] found =
              IntStream.range(0, headings.size())
                  .filter(
                      i -> UNIT.matcher(headings.get(i)).replaceFirst("").equalsIgnoreCase(name))
                  .toArray();
          if (found.length > 1) {
            throw ReadErrors.unreadable(file, "two columns are headed " + name);
          }
          return found.length == 0 ? -1 : found[0];
        });
  }

  /** A point is, unless some number shows that a comma is. */
  private boolean isDecimalMark(String mark) {
    boolean commas =
        rows.stream()
            .flatMap(row -> row.cells.stream())
            .anyMatch(
                cell ->
                    cell.contains(",")
                        && NUMBER.matcher(cell).matches()
                        && !GROUPED.matcher(cell).matches());
    return commas == mark.equals(",");
  }
}
