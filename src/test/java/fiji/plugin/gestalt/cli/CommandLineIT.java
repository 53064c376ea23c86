package fiji.plugin.gestalt.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.command.adapter.Form;
import fiji.plugin.gestalt.command.adapter.Option;
import fiji.plugin.gestalt.planted.Scene;
import fiji.plugin.gestalt.testing.Jvm;
import fiji.plugin.gestalt.testing.Saved;
import fiji.plugin.gestalt.testing.TestImages;
import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The standalone jar as a shell runs it. */
class CommandLineIT {
  private static final Path DISCS = TestImages.FOLDER.resolve("discs.tif");

  @TempDir private Path folder;

  static List<Form> forms() {
    return MenuEntry.forms(new String[0]);
  }

  @ParameterizedTest
  @MethodSource("forms")
  void helpAndTheManualNameEveryKey(Form form) throws IOException {
    String help = Jvm.gestalt(form.word(), "--help").succeeded("--out").output();
    StringBuilder manual = new StringBuilder();
    for (File page : Path.of("docs").toFile().listFiles(file -> file.getName().endsWith(".md"))) {
      manual.append(Files.readString(page.toPath()));
    }
    for (Option option : form.options()) {
      assertTrue(
          help.contains(option.key())
              || Set.of("input", "outlines", "manager").contains(option.key()),
          option.key());
      assertTrue(manual.indexOf("`" + option.key()) >= 0, option.key());
    }
  }

  @Test
  void aBadFileIsNamedAndTheOthersAreDone() throws IOException {
    Path in = Files.createDirectory(folder.resolve("run 1.2"));
    Files.copy(DISCS, in.resolve("a.tif"));
    Files.copy(TestImages.FOLDER.resolve("coins.png"), in.resolve("a.png"));
    Files.write(in.resolve("b.TIF"), Arrays.copyOf(Files.readAllBytes(DISCS), 9000));
    IJ.saveAsTiff(
        Scene.blank(99).noise(5, 1).image(""), in.resolve("c [A1], size=3.tif").toString());
    Jvm.gestalt("segment", in, "--out", in)
        .failed("cut short", "Nothing rose above the noise", "Chose find=bright");
    List<Map<String, String>> rows = Saved.csv(in.resolve("summary.csv"));
    assertEquals(List.of("24", "14", "", "0"), rows.stream().map(row -> row.get("Count")).toList());
    assertTrue(
        Files.exists(in.resolve("a.png.labels.tif"))
            && Files.exists(in.resolve("a.tif.labels.tif")));

    Jvm.gestalt("segment", in, "--out", in).failed("3 done (3 earlier), 1 failed");
    Jvm.gestalt("segment", in, "--out", in, "exclude").failed("exists already");
    assertEquals(rows, Saved.csv(in.resolve("summary.csv")));
  }

  @Test
  void wrongUsageGetsOneLineAndStatusTwo() {
    Map.of(
            "find must be one of", List.<Object>of("segment", DISCS, "--out", folder, "find=light"),
            "no key \"size\"", List.<Object>of("segment", DISCS, "--out", folder, "size=3"),
            "--out", List.<Object>of("segment", DISCS),
            "needs a screen", List.<Object>of("segment", DISCS, "--out", folder, "manager"),
            "segmnt", List.<Object>of("segmnt"))
        .forEach(
            (message, arguments) -> {
              Jvm run = Jvm.gestalt(arguments.toArray()).failed(message);
              assertEquals(Main.USAGE, run.status());
              assertEquals(1, run.output().lines().count());
            });
  }

  @Test
  void tooLittleMemoryIsSaidAndLeavesNoResults() {
    Path large = folder.resolve("large.tif");
    IJ.saveAsTiff(Scene.blank(3000).image(""), large.toString());
    Jvm.gestalt(List.of("-Xmx96m"), "segment", large, "--out", folder, "find=regions")
        .failed("3000 x 3000", "MB");
    assertEquals(
        Set.of("large.tif", "summary.csv", "batch.json", "report.html", ".gestalt"),
        Set.of(folder.toFile().list()));
  }

  @Test
  void aMovieLargerThanTheHeapIsStreamed() {
    Path movie = folder.resolve("movie.tif");
    ImageStack stack = new ImageStack(512, 512);
    Collections.nCopies(500, Scene.grid(1).plane(0)).forEach(stack::addSlice);
    IJ.saveAsTiff(new ImagePlus("", stack), movie.toString());
    Jvm.gestalt(List.of("-Xmx256m"), "segment", movie, "--out", folder, "axis=time")
        .succeeded(500 * 64 + " found");
  }

  @Test
  void theLocaleDoesNotChangeAFile() throws IOException {
    Path in = Files.createDirectory(folder.resolve("run 1.2"));
    Files.copy(DISCS, in.resolve("Zelle µ [A1], size=3.TIF"));
    Set<String> tables = new HashSet<>();
    for (String language : List.of("en", "de", "fr", "tr")) {
      Path out = folder.resolve(language);
      Jvm.gestalt(
              List.of("-Duser.language=" + language),
              "segment",
              in,
              "--out",
              out,
              "FIND=BRIGHT",
              "min_size=0.5")
          .succeeded();
      tables.add(
          Files.readString(out.resolve("objects.csv"))
              + Files.readString(out.resolve("summary.csv"))
              + Files.readString(out.resolve("report.html")));
    }
    assertEquals(1, tables.size());
  }
}
