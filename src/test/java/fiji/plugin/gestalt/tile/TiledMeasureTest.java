package fiji.plugin.gestalt.tile;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.planted.Scene;
import fiji.plugin.gestalt.testing.InTiles;
import fiji.plugin.gestalt.testing.PlantedSlide;
import fiji.plugin.gestalt.testing.Saved;
import fiji.plugin.gestalt.testing.TestImages;
import ij.ImagePlus;
import ij.io.FileSaver;
import ij.measure.Calibration;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TiledMeasureTest {
  private static final int WIDTH = 420;
  private static final int HEIGHT = 300;

  @TempDir private Path folder;

  private Path saved(String name, ImagePlus image) throws IOException {
    return Files.write(folder.resolve(name), new FileSaver(image).serialize());
  }

  private Path image(int depth) throws IOException {
    ImagePlus image = new Scene(WIDTH, HEIGHT, depth, 100).noise(20, 1).image("");
    TestImages.calibrate(image, 0.4, 1.5);
    image.getCalibration().setInvertY(true);
    image.getCalibration().setFunction(Calibration.STRAIGHT_LINE, new double[] {-7, 0.5}, "HU");
    return saved("image.tif", image);
  }

  /** Bricks whose ids are in no order, a long one, and one in two pieces. */
  private Path labels(int depth, int apart) throws IOException {
    Scene.Formula bricks =
        (x, y, z) -> {
          if (y == 150 && x < 380) {
            return 9000;
          } else if (x % apart == 0 && y == x / apart * (apart / 2) && x <= apart) {
            return 9001;
          }
          return (x + y) % 19 == 0 ? 0 : 1 + (x / 17 + 25 * (y / 13) + 600 * (z / 5)) * 31 % 4001;
        };
    return saved("bricks.tif", new Scene(WIDTH, HEIGHT, depth, 0).add(bricks).image(""));
  }

  @ParameterizedTest
  @CsvSource({"1, 1, auto, 1", "12, 12, auto, 12", "2, 1, auto, 1", "2, 2, time, 1"})
  void tilesGiveTheRowsOfTheWhole(int depth, int labelDepth, String axis, double megabytes)
      throws IOException {
    Path image = image(depth);
    String steps = "measure axis=" + axis + " labels=[" + labels(labelDepth, 220) + "]";
    Saved whole = InTiles.run(image, steps, folder.resolve("whole"), 1e4);
    Saved tiled = InTiles.run(image, steps, folder.resolve("tiled"), megabytes, "in tiles");
    Comparator<Map<String, String>> order =
        Comparator.comparing(
            row -> row.get("Id") + " " + row.get("Slice") + " " + row.get("Frame"));
    assertTrue(whole.rows().size() > 500);
    InTiles.assertSameRows(
        whole.rows().stream().sorted(order).toList(), tiled.rows().stream().sorted(order).toList());
  }

  @Test
  void aChainMeasuresWhatSegmentFoundInTiles() throws IOException {
    Path file = folder.resolve("slide.tif");
    PlantedSlide.write(file, 6000, 100);
    Saved found = InTiles.run(file, "segment measure", folder.resolve("out"), 8, "saved the table");
    List<Map<String, String>> rows = new ArrayList<>(found.rows());
    rows.forEach(row -> row.keySet().removeAll(List.of("Parent", "Confidence", "Reason")));
    InTiles.assertSameRows(rows, new Saved(folder.resolve("out/measure"), "slide").rows());
  }

  @Test
  void aLabelThatSpansTooMuchIsNamed() throws IOException {
    String steps = "measure labels=[" + labels(1, 410) + "]";
    String text =
        InTiles.outcome(image(1), steps, folder.resolve("out"), new TaskRunner.Local(1 << 20))
            .text();
    assertTrue(text.startsWith("Label 9001 spans 411 x 206 pixels"), text);
  }

  @Test
  void labelsOfAnotherSizeAreRefused() throws IOException {
    String steps = "measure labels=[" + saved("small.tif", Scene.blank(50).image("")) + "]";
    String text =
        InTiles.outcome(image(1), steps, folder.resolve("out"), new TaskRunner.Local(1 << 20))
            .text();
    assertEquals("The label image is 50 x 50 and the image is 420 x 300.", text);
  }
}
