package fiji.plugin.gestalt.batch;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.command.BatchCommand;
import fiji.plugin.gestalt.command.ClassifyCommand;
import fiji.plugin.gestalt.command.adapter.Form;
import fiji.plugin.gestalt.command.adapter.MacroOptions;
import fiji.plugin.gestalt.command.adapter.MenuLine;
import fiji.plugin.gestalt.command.adapter.Option;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.file.ImageFiles;
import fiji.plugin.gestalt.imagej.file.OutputFolder;
import fiji.plugin.gestalt.planted.Scene;
import fiji.plugin.gestalt.testing.Saved;
import ij.ImagePlus;
import ij.io.FileSaver;
import ij.plugin.filter.Analyzer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BatchTest {
  @TempDir private Path folder;
  private Path in;
  private Path out;

  @BeforeEach
  void makeFolders() throws IOException {
    in = Files.createDirectory(folder.resolve("run 1.2"));
    out = in.resolve("results");
  }

  /** So many discs in a row, of which every third is brighter. */
  private void save(String name, int discs, int radius) throws IOException {
    Scene scene = new Scene(400, 60, 1, 100);
    for (int i = 0; i < discs; i++) {
      scene.disc(20 + 32 * i, 30, radius, i % 3 == 0 ? 300 : 60);
    }
    Files.createDirectories(in.resolve(name).getParent());
    ImagePlus image = scene.noise(5, name.hashCode()).image("");
    Files.write(in.resolve(name), new FileSaver(image).serialize());
  }

  private BatchCommand.Ending run(String options) {
    List<String> settings = new ArrayList<>(MacroOptions.split(options));
    settings.addAll(List.of("input=" + in, "out=" + out));
    return Form.of(BatchCommand.class)
        .make(BatchCommand.class, settings)
        .run(List.of(), List.of(), (outcome, progress) -> {});
  }

  private void assertRun(String start, String options) {
    BatchCommand.Ending ending = run(options);
    assertTrue(ending.text().startsWith(start), ending.toString());
  }

  private List<String> column(String table, String name) {
    return Saved.csv(out.resolve(table)).stream().map(row -> row.get(name)).toList();
  }

  private String report() throws IOException {
    return Files.readString(out.resolve(Merge.REPORT));
  }

  @Test
  void aBlankFileIsASuccessAndACutOneIsNamed() throws IOException {
    save("a.tif", 3, 10);
    save("b.tif", 0, 10);
    save("c.tif", 2, 10);
    assertRun("3 done.", "");
    assertEquals(List.of("3", "0", "2"), column("summary.csv", "Count"));
    assertEquals(
        List.of("a.tif", "a.tif", "a.tif", "c.tif", "c.tif"), column("objects.csv", "File"));
    Files.write(in.resolve("b.tif"), Arrays.copyOf(Files.readAllBytes(in.resolve("b.tif")), 9000));
    assertRun("2 done (2 earlier), 1 failed", "overwrite");
    assertTrue(column("summary.csv", "Status").get(1).contains("cut short"));
    assertTrue(report().indexOf("<h3>b.tif") < report().indexOf("<h3>a.tif"));
  }

  @Test
  void changedOptionsAndInputsAreNotTakenForFinishedWork() throws IOException {
    save("a.tif", 3, 10);
    save("b.tif", 3, 10);
    assertRun("2 done.", "subfolders");
    assertRun("2 done (2 earlier)", "subfolders steps=[Segment FIND=Auto detail=0,0]");
    assertTrue(
        run("steps=[segment min_size=999]").failures().get(0).contains("made with min_size=0"));
    FileTime time = Files.getLastModifiedTime(in.resolve("b.tif"));
    save("b.tif", 5, 10);
    Files.setLastModifiedTime(in.resolve("b.tif"), time);
    assertTrue(run("").failures().get(0).contains("another image"));
    assertEquals(List.of("3", "3"), column("summary.csv", "Count"));
    assertTrue(report().contains("The image has changed"));
    assertRun("2 done (1 earlier)", "overwrite");
    assertEquals(List.of("3", "5"), column("summary.csv", "Count"));
    run("names=A* overwrite steps=[segment min_size=999]");
    assertTrue(report().contains("not all made with the same options"));
  }

  @Test
  void missingResultsAreMadeAgainAndTheUsersFilesStay() throws IOException {
    save("a.tif", 3, 10);
    save("a.png", 2, 10);
    save("b.tif", 2, 10);
    Files.createDirectory(out);
    Files.writeString(out.resolve("b.objects.csv"), "mine");
    assertRun("2 done, 1 failed", "");
    assertEquals("mine", Files.readString(out.resolve("b.objects.csv")));
    Files.delete(out.resolve("a.png.rois.zip"));
    assertRun("2 done (1 earlier), 1 failed", "");
    assertTrue(Files.exists(out.resolve("a.png.rois.zip")));
    Files.writeString(out.resolve("objects.csv"), "edited");
    assertThrows(InputException.class, () -> run(""));
    assertEquals("edited", Files.readString(out.resolve("objects.csv")));
  }

  @Test
  void aChainAddsItsColumnsToTheSameObjects() throws IOException {
    save("control/a.tif", 9, 10);
    save("treated/a.tif", 12, 10);
    save("treated/blank.tif", 0, 10);
    Path examples =
        Files.writeString(
            folder.resolve("examples.csv"),
            "X,Y,Class\n20,30,=1+1\n116,30,=1+1\n52,30,<b>x\n84,30,<b>x\n");
    Path model = folder.resolve("my model.json");
    Saved.run(
        ClassifyCommand.class,
        ImageFiles.open(in.resolve("control/a.tif")),
        folder,
        "examples=" + examples,
        "model=" + model,
        "by=intensity");
    assertRun("3 done.", "subfolders");
    String chain =
        "subfolders steps=[segment classify model=[" + model + "] graphs patterns trials=20]";
    assertRun("3 done.", chain);
    assertEquals(12, column("summary.csv", "Status").stream().filter("ok"::equals).count());
    for (Map<String, String> row : Saved.csv(out.resolve("objects.csv"))) {
      assertEquals(Double.parseDouble(row.get("Mean")) > 300 ? "'=1+1" : "<b>x", row.get("Class"));
      assertTrue(row.containsKey("Kind"));
    }
    assertEquals(21, column("objects.csv", "File").size());
    assertTrue(column("patterns.csv", "File").contains("treated/a.tif"));
    assertFalse(report().contains("<b>x"));
    assertTrue(report().contains("&lt;b&gt;x"));

    assertRun("3 done (3 earlier)", chain);
    Analyzer.getResultsTable().reset();
    PooledRows.addToResults(out.resolve("objects.csv"));
    assertEquals("treated/a.tif", Analyzer.getResultsTable().getStringValue("File", 20));
    assertEquals(12, Analyzer.getResultsTable().getValue("Id", 20));
    Analyzer.getResultsTable().reset();
    Files.writeString(model, Files.readString(model) + "\n");
    assertRun("0 done, 3 failed", chain);
    assertRun("3 done.", "subfolders overwrite steps=[segment exclude]");
    assertEquals(Set.of("segment"), Set.copyOf(column("summary.csv", "Command")));
    assertFalse(Saved.csv(out.resolve("objects.csv")).get(0).containsKey("Class"));
    assertFalse(Files.exists(out.resolve("patterns.csv")));
  }

  @Test
  void shardsAndSingleJobsMergeToWhatOneRunGives() throws IOException {
    for (int i = 0; i < 5; i++) {
      save("=" + i + ".tif", i + 1, 10);
    }
    run("threads=3");
    Path whole = out;
    out = folder.resolve("parts");
    assertRun("3 done.", "shard=1/2");
    assertFalse(Files.exists(out.resolve("summary.csv")));
    assertRun("3 done, 2 failed", "merge");
    assertEquals(
        Outcome.Kind.DONE,
        FileJob.run(in.resolve("=3.tif").toString(), "segment", out.toString(), false).kind());
    assertRun("2 done (1 earlier)", "shard=2/2");
    assertRun("5 done.", "merge");
    for (String name : List.of("summary.csv", "objects.csv", "batch.json", "report.html")) {
      Saved.assertEqualFiles(whole.resolve(name), out.resolve(name));
    }
    assertEquals("'=0.tif", column("objects.csv", "File").get(0));
  }

  @Test
  void wholeFiltersAreTheSameForAllFilesAndShards() throws IOException {
    save("a.tif", 5, 8);
    save("b.tif", 5, 10);
    save("c.tif", 5, 12);
    Files.writeString(in.resolve("d.tif"), "no image");
    assertRun("2 done.", "steps=[segment filters=whole] shard=1/2");
    assertRun("3 done (2 earlier), 1 failed", "steps=[segment filters=whole]");
    assertEquals(1, Set.copyOf(column("summary.csv", "Diameter").subList(0, 3)).size());
    assertEquals(List.of("5", "5", "5", ""), column("summary.csv", "Count"));

    Path first = out;
    out = folder.resolve("second");
    String frozen = "names=a.* steps=[segment filters=[" + first + "]]";
    assertRun("1 done.", frozen);
    Files.delete(first.resolve("c.filters.json"));
    assertRun("0 done, 1 failed", frozen);
  }

  @Test
  void theImagesThatAreUnlikeTheRestComeFirst() throws IOException {
    for (int i = 0; i < 5; i++) {
      save(i + ".tif", 10 + i % 3, 10);
    }
    save("small.tif", 11, 5);
    assertRun("6 done. 1 to look at", "");
    assertTrue(
        report().indexOf("<h3>small.tif</h3><strong>The median size")
            < report().indexOf("<h3>0.tif"));
    assertTrue(report().contains("<h3>small.tif</h3><strong>The median size"));
  }

  @Test
  void aCancelledRunGoesOnWhereItStopped() throws IOException {
    for (int i = 0; i < 6; i++) {
      save(i + ".tif", 3, 10);
    }
    Chain chain = Chain.parse("segment");
    List<Source> sources = new Sources(List.of(in), false, "").list(chain, out);
    Thread caller = Thread.currentThread();
    Progress.Listener stopper =
        (outcome, progress) -> {
          caller.interrupt();
          while (!Thread.currentThread().isInterrupted()) {
            LockSupport.park();
          }
        };
    assertThrows(
        CancellationException.class,
        () -> new Batch(chain, new OutputFolder(out, false), 1).run(sources, stopper));
    assertRun("6 done (1 earlier)", "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "steps=sement|must start with one of",
        "steps=[segment, segment]|twice",
        "steps=[segment size=3]|no key",
        "steps=[segment out=x]|belong to the run",
        "steps=[segment graphs channel=2]|not both",
        "shard=0/2|counts from 1/n",
        "shard=2|must be like",
        "threads=-1|0 or more",
        "names=*.png|no images named",
        "merge|No batch has saved"
      })
  void badOptionsAreRefusedBeforeAnyWork(String options, String message) throws IOException {
    save("a.tif", 1, 10);
    String said = assertThrows(InputException.class, () -> run(options)).getMessage();
    assertTrue(said.contains(message), said);
    assertFalse(Files.exists(out));
  }

  @Test
  void noSwitchCanBeTakenForTheNextStep() {
    List<String> words = MenuLine.all().stream().map(MenuLine::word).toList();
    MenuLine.all().stream()
        .flatMap(line -> line.form().options().stream())
        .filter(option -> option.kind() == Option.Kind.SWITCH)
        .forEach(option -> assertFalse(words.contains(option.key()), option.key()));
  }

  @Test
  void thePassForWholeFiltersTellsItsProgress() throws IOException {
    save("a.tif", 5, 8);
    save("b.tif", 5, 10);
    List<String> heard = new ArrayList<>();
    Progress.Listener listener =
        new Progress.Listener() {
          @Override
          public void finished(Outcome outcome, Progress progress) {
            heard.add(progress.done() + " done");
          }

          @Override
          public void sampling(int file, int files) {
            heard.add(file + "/" + files);
          }
        };
    Form.of(BatchCommand.class)
        .make(BatchCommand.class, List.of("out=" + out))
        .run(List.of(in), List.of("segment", "filters=whole"), listener);
    assertEquals(List.of("1/2", "2/2", "1 done", "2 done"), heard);
  }
}
