package fiji.plugin.gestalt.cli;

import fiji.plugin.gestalt.planted.Tissue;
import fiji.plugin.gestalt.testing.Jvm;
import ij.IJ;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Classify and Patterns through the packaged jars. */
class ClassifyAndPatternsIT {
  private static final Path MACROS = Path.of("macros").toAbsolutePath();

  @TempDir private Path folder;

  private Path tissue(int seed) throws IOException {
    Path file = Files.createDirectories(folder.resolve("images")).resolve("tissue" + seed + ".tif");
    IJ.saveAsTiff(
        Tissue.scene(10, seed, Tissue.PLAIN, Tissue.LARGE).noise(5, seed).image(""),
        file.toString());
    return file;
  }

  @Test
  void theClassifyExampleRuns() throws IOException {
    Jvm.gestalt("macro", MACROS.resolve("classify.ijm"), tissue(1))
        .succeeded("small: 50", "large: 50", "unknown: 0");
  }

  @Test
  void thePatternsExampleRuns() throws IOException {
    Jvm.gestalt("macro", MACROS.resolve("patterns.ijm"), tissue(1))
        .succeeded("places: regular", "Letters: abababab", "Alternating stretches: 1");
  }

  @Test
  void aSavedModelNamesAFolderWhoseClassesAreThenTested() throws IOException {
    Path examples =
        Files.writeString(folder.resolve("x.csv"), "X,Y,Class\n20,20,a\n60,20,b\n1,1,b");
    String model = "model=" + folder.resolve("model.json");
    Path out = folder.resolve("out");
    Jvm.gestalt("classify", tissue(1), "examples=" + examples, model, "--out", folder)
        .succeeded("left out: line 4 (b)");
    Jvm.gestalt("classify", tissue(2).getParent(), model, "--out", out)
        .succeeded("tissue2.tif: 100 found. 50 a, 50 b, 0 unknown.");
    Jvm.gestalt(
            "patterns",
            tissue(2),
            "classes=" + out,
            "roi=0,20,399,20",
            "regex=abab",
            "--out",
            folder)
        .succeeded("Of classes: alternating", "Letters: ababababab (a = a, b = b)", "2 found");
  }

  @Test
  void withoutAScreenExamplesAreFoundAndTheManagerEndsTheMacro() throws IOException {
    Jvm.macro(
            folder,
            """
            newImage("spot", "8-bit black", 64, 64, 1);
            setColor(200);
            fillOval(20, 20, 20, 20);
            makePoint(30, 30);
            run("Gestalt Classify");
            selectImage("spot");
            run("Select None");
            run("Gestalt Measure", "rois=manager");
            """)
        .failed("1 alike", "ROI Manager");
  }
}
