package fiji.plugin.gestalt.batch;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.command.BatchCommand;
import fiji.plugin.gestalt.command.adapter.Form;
import fiji.plugin.gestalt.command.adapter.MacroOptions;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.testing.Saved;
import fiji.plugin.gestalt.testing.TestImages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs and steps that share a folder or a file. */
class SharedFolderTest {
  @TempDir private Path out;
  private List<Path> inputs = List.of(TestImages.FOLDER.resolve("discs.tif"));

  private List<String> failures(String options) {
    List<String> settings = new ArrayList<>(MacroOptions.split(options));
    settings.add("out=" + out);
    return Form.of(BatchCommand.class)
        .make(BatchCommand.class, settings)
        .run(inputs, List.of(), (outcome, progress) -> {})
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

  @Test
  void overwriteLeavesNoFileOfTheEarlierOptionsUnlessItWasEdited() throws IOException {
    Path reasons = out.resolve("discs.reasons.csv");
    succeed("steps=[segment reasons]");
    succeed("steps=[segment detail=1] overwrite");
    assertFalse(Files.exists(reasons));
    succeed("steps=[segment reasons] overwrite");
    Files.writeString(reasons, "mine");
    succeed("steps=[segment detail=1] overwrite");
    assertEquals("mine", Files.readString(reasons));
  }

  @Test
  void imagesDoNotReplaceEachOthersModel() {
    inputs = List.of(inputs.get(0), TestImages.FOLDER.resolve("coins.png"));
    String options = "steps=[classify examples=a.csv model=a.json] overwrite";
    assertTrue(
        assertThrows(InputException.class, () -> failures(options))
            .getMessage()
            .contains("Add extend"));
  }

  @Test
  void patternsFollowsTheTrackOfAnEarlierStep() {
    inputs = List.of(TestImages.FOLDER.resolve("channels.tif"));
    succeed("steps=[segment track patterns object=1]");
    String note = Saved.csv(out.resolve("summary.csv")).get(2).get("Note");
    assertTrue(note.contains("values, not 3."), note);
  }

  @Test
  void objectsThatFormNoGraphAreNoEmptyField() throws IOException {
    inputs = List.of(TestImages.FOLDER.resolve("balls.tif"));
    succeed("steps=graphs");
    assertEquals("0", Saved.csv(out.resolve("summary.csv")).get(0).get("Count"));
    assertFalse(Files.readString(out.resolve(Merge.REPORT)).contains("Nothing was found"));
  }
}
