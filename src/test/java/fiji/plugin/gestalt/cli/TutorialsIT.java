package fiji.plugin.gestalt.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.imagej.file.RoiFiles;
import fiji.plugin.gestalt.testing.Jvm;
import fiji.plugin.gestalt.testing.Saved;
import fiji.plugin.gestalt.testing.TutorialImages;
import ij.gui.Roi;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The macros of the tutorials, against what their images were drawn with. */
class TutorialsIT {
  @TempDir private static Path folder;

  @BeforeAll
  static void draw() throws IOException {
    TutorialImages.main(new String[] {folder.toString()});
  }

  private static Jvm run(String macro, String input) {
    return Jvm.gestalt("macro", Path.of("macros", macro), folder.resolve(input)).succeeded();
  }

  /** The number that stands for # in a line of the output. */
  private static double number(Jvm run, String pattern) {
    Matcher found = Pattern.compile(pattern.replace("#", "([\\d.]+)")).matcher(run.output());
    assertTrue(found.find(), run.output());
    return Double.parseDouble(found.group(1));
  }

  @Test
  void thePositiveShareOfEachField() {
    Jvm run = run("tutorial-plate.ijm", "plate").succeeded("A4.tif: no nuclei", "1 to look at");
    for (int field = 0; field < TutorialImages.POSITIVE.size(); field++) {
      int positive = TutorialImages.POSITIVE.get(field);
      if (positive >= 0) {
        assertEquals(
            100.0 * positive / TutorialImages.NUCLEI,
            number(run, "A" + (field + 1) + ".tif: #%"),
            0.5);
      }
    }
  }

  @Test
  void fociPerNucleus() {
    Jvm run = run("tutorial-foci.ijm", "foci");
    assertEquals(TutorialImages.CONTROL_FOCI, number(run, "control: 8 nuclei, #"), 0.3);
    assertEquals(TutorialImages.TREATED_FOCI, number(run, "treated: 8 nuclei, #"), 0.3);
  }

  @Test
  void classesInsideAnOutline() {
    Jvm run =
        run("tutorial-tissue.ijm", "tissue").succeeded("clustered lymphocyte", "clustered tumour");
    Roi outline = RoiFiles.read(folder.resolve("tissue/outline.roi")).get(0);
    for (Map<String, String> cell :
        new Saved(folder.resolve("tissue/results/classes"), "section").rows()) {
      double x = Double.parseDouble(cell.get("X"));
      double y = Double.parseDouble(cell.get("Y"));
      assertTrue(outline.contains((int) x, (int) y));
      if (cell.get("Edge").equals("0")) {
        assertEquals(
            Math.hypot(x - 150.5, y - 180.5) < 85 ? "lymphocyte" : "tumour",
            cell.get("Class"),
            run.output());
      }
    }
  }

  @Test
  void fibreLengthAndOrientation() {
    Jvm run = run("tutorial-fibres.ijm", "fibres");
    for (String file : List.of("aligned", "random")) {
      assertEquals(
          TutorialImages.FIBRE_MICROMETRES,
          number(run, file + ".tif: " + TutorialImages.FIBRES + " fibres of #"),
          0.5);
    }
    assertEquals(TutorialImages.FIBRE_DEGREES, number(run, "aligned.* at #"), 1);
    assertEquals(1, number(run, "aligned.* alignment #"), 0.05);
    assertEquals(0, number(run, "random.* alignment #"), 0.05);
  }

  @Test
  void stableAndTransientStructures() {
    Jvm run = run("tutorial-movie.ijm", "movie/adhesions.tif");
    assertEquals(TutorialImages.STABLE, number(run, "Stable: #"));
    assertEquals(TutorialImages.TRANSIENT, number(run, "Transient: #"), 0.6);
  }
}
