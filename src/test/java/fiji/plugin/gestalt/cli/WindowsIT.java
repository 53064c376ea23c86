package fiji.plugin.gestalt.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fiji.plugin.gestalt.planted.Scene;
import fiji.plugin.gestalt.testing.Jvm;
import fiji.plugin.gestalt.testing.Saved;
import fiji.plugin.gestalt.testing.TestImages;
import ij.IJ;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real menus and dialogs of a plain ImageJ with the plugin jar, on a virtual screen. */
class WindowsIT {
  @TempDir private Path folder;

  private Jvm drive(String scenario, Path image) throws IOException {
    return inPlainImageJ(WindowDriver.class.getName(), scenario, image, folder);
  }

  private Jvm inPlainImageJ(Object... main) throws IOException {
    assumeTrue(
        Files.exists(Path.of("/usr/bin/xvfb-run")) || System.getenv("CI") != null,
        "needs xvfb-run");
    List<Object> arguments = PlainImageJ.install(folder);
    arguments.addAll(List.of(main));
    return Jvm.java(
        List.of("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x900x24"), arguments);
  }

  @Test
  void thePluginJarNeedsOnlyImgLib2AndSciJavaCommon() throws IOException {
    String job =
        """
        open(getArgument());
        source = getImageID();
        run("Gestalt Segment", "out=[%1$s]");
        selectImage(source);
        run("Gestalt Measure", "labels=[%1$s]");
        print("Rows: " + nResults);
        """;
    Path macro = Files.writeString(folder.resolve("job.ijm"), job.formatted(folder));
    inPlainImageJ("ij.ImageJ", "-batch", macro, TestImages.FOLDER.resolve("discs.tif"))
        .succeeded("Rows: 28");
    assertEquals(14, new Saved(folder, "discs").rois().size());
  }

  @Test
  void everyWayOfRunningAJobGivesTheSameFiles() throws IOException {
    Path image = TestImages.FOLDER.resolve("channels.tif");
    drive("sameJob", image)
        .succeeded("preview 2, after 0", "menu 6", "replay 6", "batch 6", "virtual 6");
    Jvm.gestalt("segment", image, "--out", folder.resolve("cli"), "min_size=20").succeeded();
    Jvm.macro(
            folder,
            "open('"
                + image
                + "'); run('Gestalt Segment', 'min_size=20 out=["
                + folder.resolve("headless")
                + "]');")
        .succeeded();
    for (String way : List.of("menu [1]", "replay [1]", "batch", "virtual", "headless")) {
      for (String name :
          List.of("channels.labels.tif", "channels.objects.csv", "channels.rois.zip")) {
        Saved.assertEqualFiles(
            folder.resolve("cli").resolve(name), folder.resolve(way).resolve(name));
      }
    }
  }

  @Test
  void aBatchFromTheMenuReplaysAndEqualsTheCommandLines() throws IOException {
    Path in = Files.createDirectory(folder.resolve("run µ 1.2"));
    Files.copy(TestImages.FOLDER.resolve("discs.tif"), in.resolve("Zelle µ [A1], size=3.TIF"));
    Files.copy(Path.of("src/test/resources/tiff/jpeg-ycbcr.tif"), in.resolve("tiled.tif"));
    Files.copy(Path.of("src/test/resources/tiff/zstd.tif"), in.resolve("zstd.tif"));
    drive("batch", in).succeeded("steps=[segment min_size=20 graphs]", "3 done. ");
    Jvm.gestalt("batch", in, "--out", folder.resolve("cli"), "steps=segment min_size=20 graphs")
        .succeeded();
    for (String way : List.of("menu [1]", "replay [1]")) {
      for (String name : List.of("objects.csv", "summary.csv", "batch.json", "report.html")) {
        Saved.assertEqualFiles(
            folder.resolve("cli").resolve(name), folder.resolve(way).resolve(name));
      }
    }
  }

  @Test
  void whatIsDoneInExploreIsWhatItsMacroReplays() throws IOException {
    inPlainImageJ(ExploreDriver.class.getName(), TestImages.FOLDER, folder)
        .succeeded(
            "Split from its neighbour",
            "clicked row 13",
            "row 1 shows Object 1",
            "classes: [dim: ",
            "edits=[merge 80,165 97,165; delete 24,24; mark",
            "overlay 1 mine",
            "followed the frame");
    List<Map<String, String>> rows = new Saved(folder.resolve("menu"), "discs").rows();
    assertEquals(12, rows.size());
    assertEquals("merged by hand", rows.get(11).get("Reason"));
    assertEquals("<html>a]; \"b\"", rows.get(1).get("Class"));
    for (String name : List.of("discs.labels.tif", "discs.objects.csv", "discs.classes.tif")) {
      Saved.assertEqualFiles(
          folder.resolve("menu").resolve(name), folder.resolve("replay").resolve(name));
    }
  }

  @Test
  void theUsersRoisOverlayAndRowsSurviveTwentyThousandObjects() throws IOException {
    Path image = folder.resolve("many.tif");
    IJ.saveAsTiff(
        new Scene(2000, 1000, 1, 100)
            .add((x, y, z) -> Math.hypot(x % 10 - 4.5, y % 10 - 4.5) < 2.6 ? 200 : 0)
            .noise(5, 1)
            .image(""),
        image.toString());
    drive("survival", image)
        .succeeded("manager 3 then 20003 mine", "overlay 20001 mine", "rows 40003 42");
  }

  @Test
  void escCancelsAndLeavesNothing() throws IOException {
    drive("escape", TestImages.FOLDER.resolve("ihc.png"))
        .succeeded("images 1, rows 0, saved false, went on false");
  }
}
