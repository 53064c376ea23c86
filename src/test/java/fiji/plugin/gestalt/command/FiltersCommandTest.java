package fiji.plugin.gestalt.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.planted.Scene;
import fiji.plugin.gestalt.testing.Saved;
import ij.ImagePlus;
import ij.ImageStack;
import ij.gui.OvalRoi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Segment's filters, examples and reasons, as users ask for them. */
class FiltersCommandTest {
  /** As the first release wrote it. */
  private static final String VERSION_1 =
      """
      {"format": "gestalt-filters", "version": 1, "find": "bright", "channel": 1, "lengthUnit": "pixel", "filters": [
        {"name": "Noise", "value": 5, "unit": "intensity"},
        {"name": "GreyStep", "value": 1, "unit": "intensity"},
        {"name": "Diameter", "value": 20, "unit": "pixel"},
        {"name": "Height", "value": 58, "unit": "intensity"},
        {"name": "EdgeWidth", "value": 7, "unit": "pixel"},
        {"name": "SizeSpread", "value": 0.12, "unit": "1"},
        {"name": "Roughness", "value": 0.01, "unit": "1"},
        {"name": "Misfit", "value": 0.014, "unit": "1"},
        {"name": "Range", "value": 10, "unit": "pixel"},
        {"name": "Smoothing", "value": 0.6, "unit": "pixel"},
        {"name": "Background", "value": 31, "unit": "pixel"},
        {"name": "TopHat", "value": 0, "unit": "1"},
        {"name": "Mixed", "value": 0, "unit": "1"}]}
      """;

  @TempDir private Path folder;

  private Saved run(ImagePlus image, String out, String... settings) {
    return Saved.run(SegmentCommand.class, image, folder.resolve(out), settings);
  }

  private static ImagePlus discs(String title, double gain) {
    return Scene.blank(128)
        .disc(30, 30, 10, 60)
        .disc(48, 30, 10, 60)
        .disc(90, 90, 10, 60)
        .noise(5, 1)
        .map(value -> gain * value)
        .image(title);
  }

  @Test
  void savedFiltersApplyUnchangedFromAFileOrAFolder() throws IOException {
    Saved control = run(discs("control", 1), "first");
    for (Path source : List.of(control.file(Product.FILTERS), control.folder())) {
      Saved treated = run(discs("treated", 2), "from " + source.getFileName(), "filters=" + source);
      assertEquals(3, treated.rows().size());
      Saved.assertEqualFiles(control.file(Product.FILTERS), treated.file(Product.FILTERS));
    }
  }

  @Test
  void version1Opens() throws IOException {
    Path file =
        Files.writeString(folder.resolve("old.json"), "\uFEFF" + VERSION_1.replace("\n", "\r\n"));
    assertEquals(3, run(discs("a", 1), "out", "filters=" + file).rows().size());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"version\": 1|\"version\": 2|version 2",
        "58|-58|Height cannot be",
        "Misfit|Roughness|lack Misfit",
        "Mixed|Mixer|Mixer",
        "]}|]|damaged",
        "\"channel\": 1|\"channel\": 2|1 channel"
      })
  void aBadFileIsRefusedWithItsCause(String old, String changed, String message)
      throws IOException {
    Path file = Files.writeString(folder.resolve("bad.json"), VERSION_1.replace(old, changed));
    String said =
        assertThrows(InputException.class, () -> run(discs("a", 1), "out", "filters=" + file))
            .getMessage();
    assertTrue(said.contains(message), said);
  }

  @Test
  void aMovieAsAWholeKeepsItsFadedFrameEmpty() {
    ImageStack stack = new ImageStack();
    DoubleStream.of(20, 20, 20, 0.5)
        .forEach(gain -> stack.addSlice(discs("", gain).getProcessor()));
    ImagePlus movie = new ImagePlus("movie", stack);
    assertEquals(12, run(movie, "each", "axis=time").rows().size());
    assertEquals(9, run(movie, "whole", "axis=time", "filters=Whole").rows().size());
  }

  @Test
  void aSelectionThatIsAnExampleDoesNotLimitTheWork() {
    ImagePlus image = discs("a", 1);
    image.setRoi(new OvalRoi(80, 80, 21, 21));
    assertEquals(3, run(image, "out", "examples=selection").rows().size());
  }

  @Test
  void theTableOfReasonsHoldsEachObjectAndEachPairThatTouches() {
    Saved saved = run(discs("a", 1), "out", "reasons");
    List<Map<String, String>> rows = Saved.csv(saved.file(Product.REASONS));
    assertEquals(
        List.of("1 2 split"),
        rows.stream()
            .filter(row -> !row.get("Other").equals("0"))
            .map(row -> row.get("Id") + " " + row.get("Other") + " " + row.get("Decision"))
            .distinct()
            .toList());
    for (Map<String, String> object : saved.rows()) {
      double least =
          rows.stream()
              .filter(row -> row.get("Id").equals(object.get("Id")))
              .mapToDouble(row -> Double.parseDouble(row.get("Confidence")))
              .min()
              .orElseThrow();
      assertEquals(least, Double.parseDouble(object.get("Confidence")));
    }
  }
}
