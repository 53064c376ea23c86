package fiji.plugin.gestalt.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.curve.Sketch;
import fiji.plugin.gestalt.testing.Jvm;
import fiji.plugin.gestalt.testing.Saved;
import ij.IJ;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Curves through the packaged jar. */
class CurvesIT {
  @TempDir private Path folder;

  @Test
  void theExampleRuns() {
    Path file = folder.resolve("ring.tif");
    IJ.saveAsTiff(Sketch.blank(128).ring(64, 64, 40, 5, 60).noisy(2, 1).image(), file.toString());
    String output =
        Jvm.gestalt("macro", Path.of("macros", "curves.ijm").toAbsolutePath(), file)
            .succeeded("Curves: 1,")
            .output();
    assertEquals(2 * Math.PI * 40, numberAfter("of total length ", output), 2);
    assertEquals(5, numberAfter("Longest: circle, width ", output), 0.3);
  }

  private static double numberAfter(String words, String output) {
    Matcher number = Pattern.compile(words + "([\\d.]+)").matcher(output);
    assertTrue(number.find(), output);
    return Double.parseDouble(number.group(1));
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
