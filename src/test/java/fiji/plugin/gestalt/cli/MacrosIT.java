package fiji.plugin.gestalt.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.testing.Jvm;
import fiji.plugin.gestalt.testing.Saved;
import fiji.plugin.gestalt.testing.ScriptRunner;
import fiji.plugin.gestalt.testing.TestImages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Macros and scripts through the real interpreters, against the packaged jars. */
class MacrosIT {
  private static final Path DISCS = TestImages.FOLDER.resolve("discs.tif");
  private static final Path MACROS = Path.of("macros").toAbsolutePath();

  /** What each example prints for discs.tif. */
  private static final Map<String, String> EXAMPLES =
      Map.of(
          "segment.ijm", "Objects: 14",
          "gradient.ijm", "Mean gradient: 6.",
          "blobs.ijm", "Edge blobs: ",
          "hierarchy.ijm", "Cut 5: the largest region has",
          "explore.ijm", "Found 14, and 13 after the edits",
          "measure.ijm", "Measured: 14");

  @TempDir private Path folder;

  static Set<String> examples() {
    return new TreeSet<>(EXAMPLES.keySet());
  }

  @ParameterizedTest
  @MethodSource("examples")
  void anExampleRuns(String name) {
    Jvm.gestalt("macro", MACROS.resolve(name), DISCS).succeeded(EXAMPLES.get(name));
  }

  @Test
  void everyCommandHasAnExampleAndEveryExampleHasATest() throws IOException {
    StringBuilder tests = new StringBuilder();
    try (Stream<Path> sources = Files.walk(Path.of("src", "test"))) {
      for (Path source : sources.filter(path -> path.toString().endsWith("IT.java")).toList()) {
        tests.append(Files.readString(source));
      }
    }
    for (String name : MACROS.toFile().list()) {
      assertTrue(tests.indexOf(name) >= 0, name);
    }
    MenuEntry.forms(new String[0])
        .forEach(
            form -> assertTrue(Files.exists(MACROS.resolve(form.word() + ".ijm")), form.word()));
  }

  @Test
  void theBatchMacroAndTheBatchScriptSaveWhatTheCommandLineSaves() throws IOException {
    Path in = Files.createDirectory(folder.resolve("my images"));
    Files.copy(DISCS, in.resolve("discs.tif"));
    Files.copy(TestImages.FOLDER.resolve("channels.tif"), in.resolve("channels.tif"));
    Jvm.gestalt("segment", in, "--out", folder.resolve("cli")).succeeded();
    Jvm.gestalt("macro", MACROS.resolve("batch.ijm"), in + "|" + folder.resolve("by macro"))
        .succeeded("Done: 20 objects");
    ScriptRunner.run(MACROS.resolve("batch.groovy"), in, folder.resolve("by script"))
        .succeeded("discs.tif: 14 objects");
    for (String name : folder.resolve("cli").toFile().list((parent, own) -> !own.startsWith("."))) {
      Path expected = folder.resolve("cli").resolve(name);
      Saved.assertEqualFiles(expected, folder.resolve("by macro").resolve(name));
      if (Product.names(name) || name.equals("summary.csv")) {
        Saved.assertEqualFiles(expected, folder.resolve("by script").resolve(name));
      }
    }
    Jvm again = ScriptRunner.run(MACROS.resolve("batch.groovy"), in, folder.resolve("by script"));
    assertEquals(1, again.status());
    assertTrue(again.output().contains("exists already"));
  }

  @Test
  void aScriptHandsOneCommandsResultToTheNext() {
    ScriptRunner.run(MACROS.resolve("chain.groovy"), DISCS, folder)
        .succeeded("layers [levels], tables [objects, nodes, links]", "14 objects, 14 ROIs");
    assertEquals(14, Saved.csv(folder.resolve("objects.csv")).size());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "close(); run('Gestalt Segment');|no image open",
        "run('Gestalt Segment', 'find=light');|find must be one of",
        "run('Gestalt Blobs', 'size=3');|no key",
        "makeLine(1, 1, 9, 9); run('Gestalt Gradient');|straight line",
        "run('Gestalt Measure', 'labels=absent');|no open image and no file",
        "exit('my reason');|my reason"
      })
  void badInputAbortsTheMacroAndFailsTheProcess(String code, String message) throws IOException {
    Jvm run =
        Jvm.macro(
                folder, "newImage('a', '8-bit', 20, 20, 1);\n" + code + "\nprint('went' + ' on');")
            .failed(message);
    assertFalse(run.output().contains("went on"));
  }

  @Test
  void aPlainExitIsASuccess() throws IOException {
    Jvm.macro(folder, "print('before');\nif (true) exit;\nprint(undefined);").succeeded("before");
  }
}
