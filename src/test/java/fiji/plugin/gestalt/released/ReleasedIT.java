package fiji.plugin.gestalt.released;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.testing.Jvm;
import fiji.plugin.gestalt.testing.Saved;
import fiji.plugin.gestalt.testing.ScriptRunner;
import fiji.plugin.gestalt.testing.TestImages;
import fiji.plugin.gestalt.testing.TutorialImages;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The first release's batch folder and macros, through the packaged jar. */
class ReleasedIT {
  private static final Path MACROS = ReleasedFilesTest.FOLDER.resolve("macros");

  @TempDir private Path folder;

  @Test
  void aBatchResumesWithoutDoingAnythingAgain() throws IOException {
    Path released = ReleasedFilesTest.FOLDER.resolve("batch");
    Path out = folder.resolve("saved");
    FileUtils.copyDirectory(released.toFile(), folder.toFile());
    Files.copy(TestImages.FOLDER.resolve("balls.tif"), folder.resolve("images/balls.tif"));
    List<File> results =
        FileUtils.listFiles(out.toFile(), null, true).stream()
            .filter(file -> file.getName().matches("(cells|discs)\\..*"))
            .toList();
    results.forEach(file -> assertTrue(file.setLastModified(0)));

    Jvm.gestalt("batch", folder.resolve("images"), "steps=segment graphs", "--out", out)
        .succeeded();

    assertEquals(30, results.size());
    results.forEach(file -> assertEquals(0, file.lastModified(), file.toString()));
    assertEquals(
        Map.of("balls.tif", 2L, "cells.tif", 25L, "discs.tif", 14L),
        Saved.csv(out.resolve("objects.csv")).stream()
            .collect(Collectors.groupingBy(row -> row.get("File"), Collectors.counting())));
    assertTrue(Files.readString(out.resolve("report.html")).contains("Area in µm²"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "segment.ijm|discs.tif|Objects: 14", "measure.ijm|discs.tif|Measured: 14",
            "gradient.ijm|discs.tif|Mean gradient: 6.", "blobs.ijm|discs.tif|Edge blobs: ",
            "hierarchy.ijm|discs.tif|Cut 5: the largest region has",
            "explore.ijm|discs.tif|Found 14, and 13 after the edits",
        "graphs.ijm|discs.tif|In no graph: ", "classify.ijm|discs.tif|large: ",
            "patterns.ijm|discs.tif|Letters: ", "track.ijm|channels.tif|Tracks: 2",
            "crx.ijm|channels.tif|Persistent area: ", "curves.ijm|cells.tif|Curves: "
      })
  void anExampleRuns(String macro, String image, String printed) {
    Jvm.gestalt("macro", MACROS.resolve(macro), TestImages.FOLDER.resolve(image))
        .succeeded(printed);
  }

  @Test
  void theTutorialsRun() throws IOException {
    TutorialImages.main(new String[] {folder.toString()});
    tutorial("plate", "plate").succeeded("A1.tif: 50");
    tutorial("foci", "foci").succeeded("control: 8 nuclei", "treated: 8 nuclei");
    tutorial("tissue", "tissue").succeeded("clustered lymphocyte");
    tutorial("fibres", "fibres").succeeded("aligned.tif: 8 fibres");
    tutorial("movie", "movie/adhesions.tif").succeeded("Stable: 8");
  }

  private Jvm tutorial(String name, String input) {
    return Jvm.gestalt("macro", MACROS.resolve("tutorial-" + name + ".ijm"), folder.resolve(input));
  }

  @Test
  void theBatchMacroAndTheScriptRun() {
    Path images = ReleasedFilesTest.FOLDER.resolve("batch/images");
    Jvm.gestalt("macro", MACROS.resolve("batch.ijm"), images + "|" + folder.resolve("macro"))
        .succeeded("Done: 39 objects");
    ScriptRunner.run(MACROS.resolve("batch.groovy"), images, folder.resolve("script"))
        .succeeded("discs.tif: 14 objects");
  }
}
