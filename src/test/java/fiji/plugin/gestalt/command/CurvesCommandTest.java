package fiji.plugin.gestalt.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.curve.Sketch;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.testing.Saved;
import ij.ImagePlus;
import ij.ImageStack;
import ij.gui.OvalRoi;
import ij.gui.Roi;
import ij.process.ImageProcessor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CurvesCommandTest {
  @TempDir private Path folder;

  /** From (20, 40.5) to (100, 40.5): along the centres of row 40. */
  private static Sketch level() {
    return Sketch.blank(128).line(20, 40.5, 100, 40.5, 3, 60).noisy(2, 1);
  }

  private Saved run(ImagePlus image, String... settings) {
    return Saved.run(CurvesCommand.class, image, folder, settings);
  }

  private static List<Map<String, String>> rows(Saved saved) {
    return Saved.csv(saved.file(Product.CURVES));
  }

  private static double number(Map<String, String> row, String column) {
    return Double.parseDouble(row.get(column));
  }

  @Test
  void everyFileIsWrittenAndTheyAgree() {
    Saved saved = run(level().image());
    new CurvesCommand()
        .products()
        .forEach(product -> assertTrue(Files.exists(saved.file(product))));
    Roi roi = saved.rois().get(0);
    assertEquals(List.of(Roi.POLYLINE, "1"), List.of(roi.getType(), roi.getName()));
    assertEquals(40, roi.getFloatPolygon().ypoints[10], 0.15);
    assertEquals(number(rows(saved).get(0), "Length"), roi.getLength(), 0.01);
    ImageProcessor labels = saved.image(Product.CURVE_LABELS).getProcessor();
    assertEquals(80, labels.getHistogram()[1], 2);
    for (int x = 22; x < 98; x++) {
      assertEquals(1, labels.get(x, 40));
    }
    assertEquals(1, number(Saved.csv(saved.file(Product.ORIENTATIONS)).get(0), "Share"), 0.05);
    List<Map<String, String>> generations = Saved.csv(saved.file(Product.POPULATIONS));
    assertEquals(1, number(generations.get(generations.size() - 1), "Curves"));
  }

  @Test
  void aSlantedCentreLineIsOnePixelWide() {
    Saved saved = run(Sketch.blank(128).line(10, 10, 110, 70, 4, 60).noisy(2, 1).image());
    assertEquals(101, saved.image(Product.CURVE_LABELS).getProcessor().getHistogram()[1], 2);
  }

  @Test
  void measuresAreCalibratedAlongEachAxis() {
    ImagePlus image = level().image();
    image.getCalibration().setUnit("um");
    image.getCalibration().pixelWidth = 0.5;
    image.getCalibration().pixelHeight = 2;
    Map<String, String> row = rows(run(image)).get(0);
    assertEquals(40, number(row, "Length"), 1);
    assertEquals(6, number(row, "Width"), 0.5);
    assertEquals(81, number(row, "Y"), 0.2);
    assertEquals(1, rows(run(image, "min_length=39.5", "overwrite")).size());
    assertEquals(0, rows(run(image, "min_length=42", "overwrite")).size());
  }

  @Test
  void aSelectionCutsCurvesAndIsNoEdge() {
    ImagePlus image = level().image();
    image.setRoi(new OvalRoi(35, 15, 50, 50));
    assertEquals(50, number(rows(run(image, "find=bright")).get(0), "Length"), 1.5);
    image.setRoi(new OvalRoi(35, 60, 50, 50));
    assertEquals(0, rows(run(image, "find=edges", "overwrite")).size());
  }

  @Test
  void everyPixelTypeWorks() {
    ImageProcessor plane = level().plane();
    for (ImageProcessor typed :
        List.of(
            plane.convertToByte(false),
            plane.convertToShort(false),
            plane.convertToByte(false).convertToRGB())) {
      assertEquals(
          60, number(rows(run(new ImagePlus("typed", typed), "overwrite")).get(0), "Contrast"), 4);
    }
  }

  @Test
  void aStackIsTracedSliceBySliceInItsClearestChannel() {
    ImageStack stack = new ImageStack(128, 128);
    for (int z = 0; z < 3; z++) {
      stack.addSlice(Sketch.blank(128).noisy(9, z).plane());
      stack.addSlice((z == 0 ? Sketch.blank(128) : level()).plane());
    }
    ImagePlus image = new ImagePlus("stack", stack);
    image.setDimensions(2, 3, 1);
    Saved saved = run(image);
    assertEquals(
        List.of("1 2", "2 3"),
        rows(saved).stream().map(row -> row.get("Id") + " " + row.get("Slice")).toList());
    assertEquals(List.of(2, 3), saved.rois().stream().map(Roi::getZPosition).toList());
    assertEquals(2, saved.image(Product.CURVE_LABELS).getStack().getProcessor(3).get(60, 40));
    assertEquals(0, rows(run(image, "channel=1", "overwrite")).size());
  }

  @Test
  void aBlankGivesEmptyResults() {
    Saved saved = run(Sketch.blank(1).image());
    assertEquals(List.of(), rows(saved));
    assertEquals(List.of(), saved.rois());
    assertTrue(
        assertThrows(InputException.class, () -> run(level().image(), "detail=9"))
            .getMessage()
            .startsWith("detail"));
  }
}
