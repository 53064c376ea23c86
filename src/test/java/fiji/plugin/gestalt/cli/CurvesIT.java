package fiji.plugin.gestalt.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.curve.Sketch;
import fiji.plugin.gestalt.testing.Jvm;
import fiji.plugin.gestalt.testing.Saved;
import ij.IJ;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Curves through the packaged jar. */
class CurvesIT {
  @TempDir private Path folder;

  @Test
  void theExampleRuns() {
    Path file = folder.resolve("ring.tif");
    IJ.saveAsTiff(Sketch.blank(128).ring(64, 64, 40, 5, 60).noisy(2, 1).image(), file.toString());
    Jvm.gestalt("macro", Path.of("macros", "curves.ijm").toAbsolutePath(), file)
        .succeeded("Curves: 1, of total length 251", "Longest: circle, width 5.");
  }

  @Test
  void theCommandLineFindsTheVesselsOfTheRetina() {
    Jvm.gestalt("curves", Path.of("test-images", "retina.jpg").toAbsolutePath(), "--out", folder)
        .succeeded("Chose find=dark");
    Map<String, String> summary = Saved.csv(folder.resolve("summary.csv")).get(0);
    assertEquals(28_000, Double.parseDouble(summary.get("Length")), 4000);
    assertTrue(Double.parseDouble(summary.get("Tested")) < 0.5);
  }
}
