package fiji.plugin.gestalt.measure;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.blob.Components;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Neighbourhood;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.image.Scale;
import fiji.plugin.gestalt.imagej.Inputs;
import fiji.plugin.gestalt.imagej.Outlines;
import fiji.plugin.gestalt.imagej.RoiTable;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.MeasureOp;
import fiji.plugin.gestalt.planted.Scene;
import fiji.plugin.gestalt.testing.RandomLabels;
import fiji.plugin.gestalt.testing.TestImages;
import ij.ImagePlus;
import ij.gui.OvalRoi;
import ij.gui.Roi;
import ij.measure.Calibration;
import ij.measure.Measurements;
import ij.measure.ResultsTable;
import ij.plugin.filter.Analyzer;
import ij.plugin.filter.ParticleAnalyzer;
import ij.process.FloatProcessor;
import ij.process.ImageProcessor;
import java.awt.Point;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import net.imglib2.img.Img;
import net.imglib2.type.numeric.real.FloatType;
import org.junit.jupiter.api.Test;

class MeasureTest {
  @Test
  void shapesAloneAreTheSameColumnsWithoutAnImage() {
    Img<FloatType> labels =
        Scene.blank(64)
            .disc(20, 20, 9, 1)
            .ellipse(50, 40, 14, 6, 2)
            .map(value -> value - 100)
            .img();
    Table shapes = MeasureOp.shapes(labels);
    Table all = MeasureOp.measure(labels, labels);
    assertTrue(shapes.columns().keySet().containsAll(List.of("Area", "Feret", "Edge")));
    shapes
        .columns()
        .keySet()
        .forEach(name -> assertArrayEquals(all.numbers(name), shapes.numbers(name), name));
  }

  private static final List<String> COLUMNS =
      List.of(
          "Area",
          "Mean",
          "StdDev",
          "Mode",
          "Min",
          "Max",
          "X",
          "Y",
          "XM",
          "YM",
          "Perim.",
          "BX",
          "BY",
          "Width",
          "Height",
          "Major",
          "Minor",
          "Angle",
          "Circ.",
          "Feret",
          "IntDen",
          "Median",
          "Skew",
          "Kurt",
          "RawIntDen",
          "FeretX",
          "FeretY",
          "FeretAngle",
          "MinFeret",
          "AR",
          "Round",
          "Solidity");

  /** ImageJ gives no ellipse where pixels are not square. */
  private static final Set<String> NEED_SQUARE_PIXELS = Set.of("Major", "Minor", "AR", "Round");

  private static final int SIZE = 96;

  private static Labels randomShapes(int seed) {
    Pixels smooth =
        Neighbourhood.gaussian(new Scene(SIZE, SIZE, 1, 0).noise(1, seed).field(), 0.4 + seed % 4);
    float level = (float) (0.6 * Neighbourhood.noiseGain(smooth.grid(), 0.4 + seed % 4));
    return Components.of(Labels.positive(smooth.scaled(1, -level)), 1);
  }

  private static ImagePlus randomImage(int seed) {
    FloatProcessor values =
        new FloatProcessor(SIZE, SIZE, Scene.blank(SIZE).noise(20, seed + 99).values());
    ImagePlus image =
        new ImagePlus(
            "values",
            List.of(
                    values.convertToByteProcessor(false),
                    values.convertToShortProcessor(false),
                    values)
                .get(seed % 3));
    Calibration calibration = image.getCalibration();
    calibration.pixelWidth = seed % 2 == 0 ? 1 : 0.325;
    calibration.pixelHeight = calibration.pixelWidth * (seed % 5 == 0 ? 2 : 1);
    calibration.xOrigin = seed % 7;
    calibration.yOrigin = seed % 4;
    calibration.setInvertY(seed % 6 >= 4);
    if (seed % 9 < 2) {
      calibration.setFunction(Calibration.STRAIGHT_LINE, new double[] {3, 0.5}, "units");
    }
    return image;
  }

  private static ImagePlus labelImage(Labels labels) {
    return new ImagePlus(
        "labels", new FloatProcessor(SIZE, SIZE, Field.copyOf(labels.toPixels()).values()));
  }

  private static ResultsTable analyzeParticles(Labels labels, ImagePlus image) {
    ImagePlus mask = labelImage(labels);
    mask.getProcessor().setThreshold(1, Float.MAX_VALUE);
    mask = new ImagePlus("mask", mask.createThresholdMask());
    mask.getProcessor().setThreshold(255, 255);
    mask.setCalibration(image.getCalibration());
    mask.getCalibration().disableDensityCalibration();
    ResultsTable results = new ResultsTable();
    Analyzer.setRedirectImage(image);
    try {
      new ParticleAnalyzer(
              0, Measurements.ALL_STATS & ~Measurements.LIMIT, results, 0, Double.MAX_VALUE)
          .analyze(mask);
    } finally {
      Analyzer.setRedirectImage(null);
    }
    return results;
  }

  @Test
  void everyColumnOfImageJsNameHasItsValue() {
    for (int seed = 0; seed < 36; seed++) {
      Labels labels = randomShapes(seed);
      ImagePlus image = randomImage(seed);
      ResultsTable expected = analyzeParticles(labels, image);
      Table found =
          MeasureOp.measure(Inputs.of(image, Inputs.Axis.AUTO), Inputs.stored(labelImage(labels)));
      assertEquals(expected.size(), found.rows());
      for (int row = 0; row < found.rows(); row++) {
        for (String column : COLUMNS) {
          if (isDefined(column, expected, row, seed % 5 != 0, found)) {
            double value = expected.getValue(column, row);
            double miss = Math.abs(value - found.numbers(column)[row]);
            miss = column.equals("Angle") ? Math.min(miss, 180 - miss) : miss;
            assertTrue(
                miss <= 1e-4 * Math.max(1, Math.abs(value)) + (column.equals("Angle") ? 0.01 : 0),
                column
                    + " of row "
                    + row
                    + ", seed "
                    + seed
                    + ": "
                    + value
                    + " and "
                    + found.numbers(column)[row]);
          }
        }
      }
    }
  }

  /** ImageJ's own rounding decides the moments of nearly equal values, and upright ellipses. */
  private static boolean isDefined(
      String column, ResultsTable expected, int row, boolean square, Table found) {
    boolean upright = found.numbers("Angle")[row] % 90 == 0;
    return switch (column) {
      case "Skew", "Kurt" -> expected.getValue("StdDev", row) > 1;
      case "Angle" -> !upright;
      default -> !NEED_SQUARE_PIXELS.contains(column) || (square && !upright);
    };
  }

  @Test
  void uprightShapesHaveImageJsReferenceValues() {
    Scene shapes =
        new Scene(100, 64, 1, 0)
            .add(
                (x, y, z) ->
                    Math.hypot(x - 32, y - 32) <= 20 ? 1 : x >= 60 && x < 70 && y < 40 ? 2 : 0);
    Table table = MeasureOp.measure(shapes.img(), shapes.img());
    assertArrayEquals(new double[] {40.0058, 45.1352}, table.numbers("Major"), 1e-4);
    assertArrayEquals(new double[] {40.0058, 11.2838}, table.numbers("Minor"), 1e-4);
    assertArrayEquals(new double[] {0, 90}, table.numbers("Angle"));
    assertEquals(132.9533, table.numbers("Perim.")[0], 1e-4);
  }

  @Test
  void aRoiCoversExactlyThePixelsOfItsLabel() {
    Random random = new Random(1);
    for (int trial = 0; trial < 100; trial++) {
      Grid grid = Grid.of(1 + random.nextInt(20), 1 + random.nextInt(20), 1);
      int[] pixels = RandomLabels.classes(grid, 4, random);
      Shapes shapes = Shapes.of(Labels.of(grid, pixels));
      int[] drawn = new int[pixels.length];
      for (int shape = 0; shape < shapes.count(); shape++) {
        for (Point point : Outlines.roi(Tracer.outlines(shapes, shape).get(0))) {
          drawn[point.y * grid.width() + point.x] += shapes.ids()[shape];
        }
      }
      assertArrayEquals(pixels, drawn);
    }
  }

  @Test
  void aRoiSetGivesTheTableOfItsLabels() {
    Labels labels = randomShapes(2);
    ImagePlus image = randomImage(7);
    Hyperstack input = Inputs.of(image, Inputs.Axis.AUTO);
    List<Roi> rois =
        List.of(new Outlines(input.layout(), List.of(labels), 1).toOverlay(image).toArray());
    Table byRois = RoiTable.measure(input, image, rois);
    Table byLabels = MeasureOp.measure(input, Inputs.stored(labelImage(labels)));
    for (String column : COLUMNS) {
      assertArrayEquals(byLabels.numbers(column), byRois.numbers(column), column);
    }
  }

  @Test
  void overlappingRoisEachHaveAllTheirPixelsInEveryChannel() {
    ImagePlus image = TestImages.all().get(3);
    Roi onLastFrame = new OvalRoi(10, 10, 30, 20);
    onLastFrame.setPosition(1, 1, 3);
    Table table =
        RoiTable.measure(
            Inputs.of(image, Inputs.Axis.AUTO),
            image,
            List.of(new Roi(-5, 5, 25, 20), onLastFrame));
    assertArrayEquals(new double[] {1, 1, 1, 2}, table.numbers("Id"));
    assertArrayEquals(new double[] {1, 2, 3, 3}, table.numbers("Frame"));
    assertEquals(400, table.numbers("Area")[2]);
    for (int channel = 1; channel <= 2; channel++) {
      ImageProcessor plane = image.getStack().getProcessor(image.getStackIndex(channel, 1, 3));
      plane.setRoi(onLastFrame);
      assertEquals(plane.getStats().mean, table.numbers("Mean_C" + channel)[3], 1e-9);
    }
  }

  @Test
  void pixelsThatAreNotSquareGiveTrueAxes() {
    Img<FloatType> disc =
        new Scene(60, 30, 1, 0)
            .add((x, y, z) -> Math.hypot(x - 30, 2 * (y - 15)) <= 20 ? 1 : 0)
            .img();
    Table table =
        MeasureOp.measure(
            Hyperstack.of(disc).withScale(Scale.of(1, 2, 1, "µm")), Hyperstack.of(disc));
    assertEquals(40, table.numbers("Major")[0], 0.5);
    assertEquals(40, table.numbers("Minor")[0], 0.8);
  }

  @Test
  void labelsThatDoNotFitAreRefusedByName() {
    Img<FloatType> image = Scene.blank(20).img();
    Function<Scene, String> refusal =
        labels ->
            assertThrows(InputException.class, () -> MeasureOp.measure(image, labels.img()))
                .getMessage();
    assertTrue(refusal.apply(Scene.blank(21)).contains("21 x 21"));
    assertTrue(refusal.apply(new Scene(20, 20, 1, 0.5f)).contains("0.5"));
    assertTrue(refusal.apply(new Scene(20, 20, 1, -1)).contains("-1"));
  }
}
