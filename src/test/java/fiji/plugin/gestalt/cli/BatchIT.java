package fiji.plugin.gestalt.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.planted.Scene;
import fiji.plugin.gestalt.testing.Jvm;
import fiji.plugin.gestalt.testing.Saved;
import ij.io.FileSaver;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Long runs of the standalone jar. */
class BatchIT {
  @TempDir private Path folder;

  /**
   * The heap could hold a small part of the images, and the first run is killed without warning.
   */
  @Test
  void fiveHundredImagesSurviveAKillInLittleMemory() throws IOException, InterruptedException {
    Path in = Files.createDirectory(folder.resolve("in"));
    Path grid =
        Files.write(folder.resolve("grid.tif"), new FileSaver(Scene.grid(1).image("")).serialize());
    for (int i = 0; i < 500; i++) {
      Files.createLink(in.resolve(i + ".tif"), grid);
    }
    Path out = folder.resolve("out");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process first =
        new ProcessBuilder(
                java,
                "-Xmx256m",
                "-jar",
                Jvm.STANDALONE.toString(),
                "segment",
                in.toString(),
                "--out",
                out.toString())
            .redirectErrorStream(true)
            .start();
    try (BufferedReader lines = first.inputReader()) {
      for (int line = 0; line < 5; line++) {
        assertTrue(lines.readLine().contains(" left]"));
      }
      while (first.isAlive() && drafts(out) == 0) {
        Thread.onSpinWait();
      }
      first.destroyForcibly().waitFor();
    }
    Jvm.gestalt(List.of("-Xmx256m"), "segment", in, "--out", out)
        .succeeded("Done earlier", "500 done (");
    assertEquals(0, drafts(out));
    assertEquals(500 * 64, Saved.csv(out.resolve("objects.csv")).size());
    for (int i = 0; i < 500; i++) {
      for (String ending : List.of(".labels.tif", ".objects.csv", ".rois.zip", ".overlay.png")) {
        assertEquals(-1, Files.mismatch(out.resolve(0 + ending), out.resolve(i + ending)));
      }
    }
  }

  private static long drafts(Path out) {
    return Stream.of(out.toFile().list()).filter(name -> name.endsWith(".part")).count();
  }

  /** Two at a time would not fit. */
  @Test
  void largeImagesTakeTurns() throws IOException {
    byte[] image =
        new FileSaver(Scene.blank(1900).disc(99, 99, 10, 60).noise(5, 1).image("")).serialize();
    for (String name : List.of("a.tif", "b.tif", "c.tif")) {
      Files.write(folder.resolve(name), image);
    }
    Jvm.gestalt(List.of("-Xmx128m"), "segment", folder, "--out", folder, "threads=3")
        .succeeded("3 done.");
  }

  @Test
  void aFailedFileEndsAMacroAfterTheOthersAreDone() throws IOException {
    Files.writeString(folder.resolve("a.tif"), "no image");
    Files.copy(Path.of("src/test/resources/tiff/zstd.tif"), folder.resolve("b.tif"));
    Files.copy(Path.of("src/test/resources/tiff/jpeg-ycbcr.tif"), folder.resolve("c.tif"));
    Jvm.gestalt("macro", Path.of("macros", "batch.ijm"), folder + "|" + folder)
        .failed("not an image", "2 done, 1 failed");
  }
}
