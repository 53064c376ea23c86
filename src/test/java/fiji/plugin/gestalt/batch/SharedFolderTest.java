package fiji.plugin.gestalt.batch;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.command.BatchCommand;
import fiji.plugin.gestalt.imagej.adapter.Form;
import fiji.plugin.gestalt.imagej.adapter.MacroOptions;
import fiji.plugin.gestalt.testing.Saved;
import fiji.plugin.gestalt.testing.TestImages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs of different commands into one folder. */
class SharedFolderTest {
  @TempDir private Path out;

  private List<String> failures(String options) {
    List<String> settings = new ArrayList<>(MacroOptions.split(options));
    settings.addAll(List.of("input=" + TestImages.FOLDER.resolve("discs.tif"), "out=" + out));
    return Form.of(BatchCommand.class)
        .make(BatchCommand.class, settings)
        .run(List.of(), List.of(), (outcome, progress) -> {})
        .failures();
  }

  private void succeed(String options) {
    assertEquals(List.of(), failures(options));
  }

  @Test
  void aCommandThatMeetsAnothersFilesLeavesTheReportAsItWas() throws IOException {
    succeed("steps=segment");
    String before = Files.readString(out.resolve(Merge.REPORT));
    assertTrue(failures("steps=blobs").get(0).contains("a result of segment"));
    assertEquals(before, Files.readString(out.resolve(Merge.REPORT)));
    succeed("merge");
  }

  @Test
  void resultsThatAnotherCommandOverwroteAreNotDone() {
    succeed("steps=segment");
    succeed("steps=blobs overwrite");
    assertTrue(failures("steps=segment").get(0).contains("a result of blobs"));
    succeed("steps=segment overwrite");
    assertTrue(Saved.csv(out.resolve("discs.objects.csv")).get(0).containsKey("Reason"));
  }
}
