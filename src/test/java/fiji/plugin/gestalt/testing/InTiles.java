package fiji.plugin.gestalt.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.batch.Chain;
import fiji.plugin.gestalt.batch.FileJob;
import fiji.plugin.gestalt.batch.Outcome;
import fiji.plugin.gestalt.batch.Source;
import fiji.plugin.gestalt.imagej.file.OutputFolder;
import fiji.plugin.gestalt.tile.TaskRunner;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs a file through a chain as if the heap were small. */
public final class InTiles {
  private InTiles() {}

  public static Outcome outcome(Path file, String steps, Path out, TaskRunner runner) {
    return FileJob.run(
        Source.of(file), Chain.parse(steps), new OutputFolder(out, false), runner, done -> {});
  }

  /** Asserts that it succeeds, and says each of some texts. */
  public static Saved run(Path file, String steps, Path out, double megabytes, String... texts) {
    Outcome outcome = outcome(file, steps, out, new TaskRunner.Local(megabytes * (1 << 20)));
    assertFalse(outcome.failed(), outcome.text());
    Stream.of(texts).forEach(text -> assertTrue(outcome.text().contains(text), outcome.text()));
    return new Saved(out, outcome.source().id());
  }

  /** The same columns, and the same cells but for rounding, apart from those of some columns. */
  public static void assertSameRows(
      List<Map<String, String>> expected, List<Map<String, String>> found, String... apart) {
    assertEquals(expected.size(), found.size());
    for (int row = 0; row < expected.size(); row++) {
      Map<String, String> own = found.get(row);
      assertEquals(List.copyOf(expected.get(row).keySet()), List.copyOf(own.keySet()));
      for (Map.Entry<String, String> cell : expected.get(row).entrySet()) {
        String text = own.get(cell.getKey());
        String where = cell.getKey() + " of row " + row + ": " + cell.getValue() + " and " + text;
        if (!cell.getValue().equals(text) && !List.of(apart).contains(cell.getKey())) {
          assertTrue(text.matches("[-0-9.E]+"), where);
          double within = cell.getKey().matches("Confidence|Angle") ? 1e-3 : 1e-6;
          assertEquals(
              Double.parseDouble(cell.getValue()), Double.parseDouble(text), within, where);
        }
      }
    }
  }
}
