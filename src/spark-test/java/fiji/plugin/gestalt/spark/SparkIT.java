package fiji.plugin.gestalt.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.command.BatchCommand;
import fiji.plugin.gestalt.command.adapter.Form;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.testing.InTiles;
import fiji.plugin.gestalt.testing.Jvm;
import fiji.plugin.gestalt.testing.PlantedSlide;
import fiji.plugin.gestalt.testing.Saved;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The limit is only so that a hung cluster cannot hang the build. */
@Timeout(600)
class SparkIT {
  private static final String LOST = "ExecutorLostFailure";

  @TempDir private Path folder;

  private void runHere(String steps) {
    Form.of(BatchCommand.class)
        .make(
            BatchCommand.class,
            List.of(
                "input=" + folder.resolve("in"), "out=" + folder.resolve("here"), "steps=" + steps))
        .run(List.of(), List.of(), (outcome, progress) -> {});
  }

  /** Whether the task that finished last was one of many. */
  private static boolean isInMidStage(String log) {
    return log.lines()
        .filter(line -> line.contains("Finished task"))
        .reduce((earlier, later) -> later)
        .filter(line -> !line.endsWith("(1/1)"))
        .isPresent();
  }

  private boolean hasDrafts() {
    String[] names = folder.resolve("spark").toFile().list();
    return names != null && Stream.of(names).anyMatch(name -> name.endsWith(".part"));
  }

  @Test
  void aScreenGivesTheFilesOfBatchThoughAnExecutorIsKilled()
      throws IOException, InterruptedException {
    Path in = Files.createDirectory(folder.resolve("in"));
    for (int i = 0; i < 40; i++) {
      PlantedSlide.write(in.resolve("field-" + i + ".tif"), 400 + 7 * i, 400);
    }
    Files.writeString(in.resolve("broken.tif"), "no image");
    String steps = "segment filters=whole graphs";
    try (Submission job = new Submission(folder, "input=in", "out=spark", "steps=" + steps)) {
      job.killAnExecutorWhen(log -> log.contains("(6/41)"));
      Jvm done = job.finished();
      assertEquals(1, done.status(), done.output());
      for (String text : List.of(LOST, "40 done", "1 failed", "broken.tif: it is not an image")) {
        assertTrue(done.output().contains(text), text + " is not in " + done.output());
      }
    }
    runHere(steps);
    Set<String> names = Set.of(folder.resolve("here").toFile().list());
    assertEquals(names, Set.of(folder.resolve("spark").toFile().list()));
    assertTrue(Saved.csv(folder.resolve("spark/objects.csv")).size() > 2000);
    for (String name : names) {
      if (name.matches(".*\\.(csv|tif|zip|json)")) {
        Saved.assertEqualFiles(
            folder.resolve("here").resolve(name), folder.resolve("spark").resolve(name));
      }
    }
  }

  @Test
  void aSlideIsSpreadInTilesThoughAnExecutorIsKilled() throws IOException, InterruptedException {
    Path slide = Files.createDirectory(folder.resolve("in")).resolve("slide.tif");
    int planted = PlantedSlide.write(slide, 7000, 4000);
    try (Submission job = new Submission(folder, "input=in", "out=spark")) {
      // The drafts are begun once the filters are chosen.
      job.killAnExecutorWhen(log -> hasDrafts() && isInMidStage(log));
      Jvm done = job.finished();
      assertEquals(0, done.status(), done.output());
      assertTrue(
          done.output().contains(LOST) && done.output().contains("Worked in"), done.output());
    }
    runHere("segment filters=[" + folder.resolve("spark") + "]");
    Saved here = new Saved(folder.resolve("here"), "slide");
    Saved spread = new Saved(folder.resolve("spark"), "slide");
    assertEquals(planted, spread.rows().size());
    InTiles.assertSameRows(here.rows(), spread.rows());
    Saved.assertEqualFiles(here.file(Product.LABELS), spread.file(Product.LABELS));
    Saved.assertEqualFiles(here.file(Product.ROIS), spread.file(Product.ROIS));
  }

  @Test
  void wrongUsageIsNamedBeforeAClusterStarts() throws IOException, InterruptedException {
    try (Submission job = new Submission(folder, "input=in", "out=spark", "steps=segmnt")) {
      Jvm done = job.finished().failed("steps must start with");
      assertEquals(2, done.status());
      assertFalse(done.output().contains("SparkContext"), done.output());
    }
  }
}
