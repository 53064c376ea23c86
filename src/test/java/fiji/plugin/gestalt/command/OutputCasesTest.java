package fiji.plugin.gestalt.command;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.imagej.Inputs;
import fiji.plugin.gestalt.imagej.Outlines;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.imagej.file.ImageFiles;
import fiji.plugin.gestalt.imagej.file.OutputFolder;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.planted.Scene;
import fiji.plugin.gestalt.testing.Saved;
import fiji.plugin.gestalt.testing.TestImages;
import ij.ImagePlus;
import ij.ImageStack;
import ij.Prefs;
import ij.gui.Roi;
import ij.measure.Calibration;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Faults that users of similar tools report in saved labels, ROIs and tables. */
class OutputCasesTest {
  @TempDir private Path folder;

  private int runs;

  private Saved segment(ImagePlus image, String... settings) {
    return Saved.run(SegmentCommand.class, image, folder.resolve("run" + runs++), settings);
  }

  @Test
  void aHoleIsLeftOutOfTheTableAndOfTheReloadedRoi() {
    Scene.Formula ring =
        (x, y, z) ->
            Math.max(Math.abs(x - 14.5), Math.abs(y - 14.5)) < 5
                    && Math.max(Math.abs(x - 14.5), Math.abs(y - 14.5)) > 2
                ? 7
                : 0;
    ImagePlus labels = new Scene(30, 30, 1, 0).add(ring).image("ring.tif");
    Saved measured = Saved.run(MeasureCommand.class, labels, folder);
    assertArrayEquals(new double[] {84}, measured.column("Area"));
    assertArrayEquals(new double[] {7}, measured.column("Id"));
    assertArrayEquals(new double[] {37.6569}, measured.column("Perim."), 1e-4);

    Hyperstack input = Inputs.of(labels, Inputs.Axis.AUTO);
    Outlines outlines =
        new Outlines(input.layout(), List.of(Labels.positive(input.frame(0).selected(0))), 1);
    new OutputFolder(folder, false).save("ring", new Outputs().outlined(outlines), labels, input);
    assertEquals(84, measured.rois().get(0).getStatistics().pixelCount);
  }

  @Test
  void objectsOnTheBorderAreFlaggedOrLeftOutOfEveryOutput() {
    ImagePlus image =
        Scene.blank(200)
            .disc(100, 100, 10, 60)
            .disc(0, 90, 10, 60)
            .disc(199, 110, 10, 60)
            .disc(80, 0, 10, 60)
            .disc(120, 199, 10, 60)
            .noise(5, 1)
            .image("edges.tif");
    assertArrayEquals(new double[] {1, 1, 0, 1, 1}, segment(image).column("Edge"));
    Saved inner = segment(image, "exclude");
    assertArrayEquals(new double[] {100.5}, inner.column("X"), 0.3);
    assertEquals(List.of("1"), inner.rois().stream().map(Roi::getName).toList());
    assertEquals(1, inner.image(Product.LABELS).getStatistics().max);
    image.setRoi(100, 20, 60, 160);
    assertArrayEquals(new double[] {1}, segment(image).column("Edge"));
  }

  @Test
  void sizeLimitsAreCalibratedAndInclusive() {
    ImagePlus image =
        Scene.blank(160)
            .disc(30, 30, 8, 60)
            .disc(100, 50, 10, 60)
            .disc(60, 110, 13, 60)
            .noise(5, 1)
            .image("sizes.tif");
    TestImages.calibrate(image, 0.325, 1);
    double middle = segment(image).column("Area")[1];
    assertEquals(Scene.DISC_AREA * 0.325 * 0.325, middle, 3);
    assertArrayEquals(
        new double[] {middle},
        segment(image, "min_size=" + middle, "max_size=" + middle).column("Area"));
  }

  @Test
  void theLutAndTheBlackBackgroundPreferenceDoNotMatter() {
    ImagePlus image =
        new ImagePlus("grid.tif", Scene.grid(1).plane(0).convertToByteProcessor(false));
    float[] expected = segment(image).labels();
    boolean before = Prefs.blackBackground;
    try {
      for (int i = 0; i < 4; i++) {
        image.getProcessor().invertLut();
        Prefs.blackBackground = i < 2;
        assertArrayEquals(expected, segment(image).labels());
        assertEquals(i < 2, Prefs.blackBackground);
      }
    } finally {
      Prefs.blackBackground = before;
    }
  }

  @Test
  void ninetyThousandObjectsHaveDistinctIdsEverywhere() {
    Saved saved =
        segment(
            Scene.blank(2400)
                .add((x, y, z) -> Math.hypot(x % 8 - 3.5, y % 8 - 3.5) < 2.2 ? 200 : 0)
                .noise(5, 1)
                .image("many.tif"));
    assertArrayEquals(
        IntStream.rangeClosed(1, 90_000).asDoubleStream().toArray(), saved.column("Id"));
    assertEquals(90_000, saved.rois().stream().map(Roi::getName).distinct().count());
    assertEquals(32, saved.image(Product.LABELS).getBitDepth());
    BitSet ids = new BitSet();
    for (float label : saved.labels()) {
      ids.set((int) label);
    }
    assertEquals(90_001, ids.cardinality());
  }

  @Test
  void calibrationIsKeptOnEveryOutput() {
    ImagePlus movie = new Scene(96, 96, 2, 100).disc(40, 50, 10, 60).noise(5, 1).image("movie.tif");
    movie.setDimensions(1, 1, 2);
    TestImages.calibrate(movie, 0.325, 1);
    movie.getCalibration().xOrigin = 10;
    movie.getCalibration().yOrigin = 20;
    movie.getCalibration().frameInterval = 2;
    Saved saved = segment(movie);
    assertArrayEquals(new double[] {30.5 * 0.325, 30.5 * 0.325}, saved.column("X"), 0.1);
    assertEquals(30.5 * 0.325, saved.column("Y")[0], 0.1);
    assertArrayEquals(new double[] {0, 2}, saved.column("Time"));
    assertEquals(
        List.of("µm", "sec"),
        List.of(saved.rows().get(0).get("Unit"), saved.rows().get(0).get("TimeUnit")));
    for (ImagePlus layer :
        List.of(
            saved.image(Product.LABELS),
            Saved.run(GradientCommand.class, movie, folder).image(Product.GRADIENT),
            Saved.run(BlobsCommand.class, movie, folder.resolve("blobs")).image(Product.LEVELS),
            Saved.run(HierarchyCommand.class, movie, folder).image(Product.LEVELS))) {
      Calibration kept = layer.getCalibration();
      assertArrayEquals(
          new double[] {0.325, 0.325, 10, 20, 2, 2},
          new double[] {
            kept.pixelWidth,
            kept.pixelHeight,
            kept.xOrigin,
            kept.yOrigin,
            kept.frameInterval,
            layer.getNFrames()
          },
          1e-6);
      assertEquals("µm", kept.getUnit());
    }
    assertTrue(saved.image(Product.LABELS).getProcessor().isColorLut());
  }

  @Test
  void aBallInAnAnisotropicStackHasItsVolumeAlsoThroughItsRois() {
    ImagePlus balls = TestImages.all().get(2);
    Saved saved = segment(balls);
    assertArrayEquals(new double[] {524, 524}, saved.column("Volume"), 30);
    assertEquals(10, saved.column("Minor")[0], 0.5);
    Saved again = Saved.run(MeasureCommand.class, balls, folder, "rois=" + saved.folder());
    assertArrayEquals(saved.column("Volume"), again.column("Volume"));
    assertEquals(14, segment(balls, "axis=planes").rows().size());
    assertEquals(14, segment(balls, "axis=time").column("Frame").length);
  }

  @Test
  void aDiscOnOnePlaneOfAHyperstackIsPlacedThereEverywhere() {
    ImageStack stack = new ImageStack(96, 96);
    for (int plane = 0; plane < 24; plane++) {
      // Channel 2, slice 3 and frame 2 is plane 11 from 0.
      stack.addSlice(
          Scene.blank(96).disc(40, 50, 10, plane == 11 ? 60 : 0).noise(5, plane).plane(0));
    }
    ImagePlus image = new ImagePlus("hyper.tif", stack);
    image.setDimensions(2, 3, 4);
    Saved saved = segment(image);
    assertEquals(1, saved.rows().size());
    assertEquals(
        List.of("2", "3", "2"),
        Stream.of("Ch", "Slice", "Frame").map(saved.rows().get(0)::get).toList());
    assertEquals(
        List.of(List.of(2, 3, 2)),
        saved.rois().stream()
            .map(roi -> List.of(roi.getCPosition(), roi.getZPosition(), roi.getTPosition()))
            .toList());
    ImagePlus labels = saved.image(Product.LABELS);
    for (int plane = 1; plane <= 12; plane++) {
      assertEquals(
          plane == labels.getStackIndex(1, 3, 2) ? 1 : 0,
          labels.getStack().getProcessor(plane).getStats().max);
    }
  }

  @Test
  void signedAndCalibratedValuesAreThoseThatImageJReports() {
    ImagePlus signed = Scene.grid(1).map(value -> value + 32768 - 300).image("signed.tif");
    signed.getCalibration().setSigned16BitCalibration();
    ImagePlus scaled = Scene.grid(1).image("scaled.tif");
    scaled
        .getCalibration()
        .setFunction(Calibration.STRAIGHT_LINE, new double[] {-7, 0.25}, "photons");
    for (ImagePlus image : List.of(signed, scaled)) {
      Saved saved = segment(image);
      image.setRoi(saved.rois().get(5));
      assertEquals(image.getStatistics().mean, saved.column("Mean")[5], 1e-6);
      assertEquals(image == signed ? -140 : 33, saved.column("Mean")[5], 6);
    }
  }

  @Test
  void shippedImagesAreAsGeneratedAndGiveTheirKnownCounts() {
    Map<String, Integer> counts =
        Map.of(
            "discs.tif",
            14,
            "cells.tif",
            25,
            "balls.tif",
            2,
            "channels.tif",
            6,
            "coins.png",
            24,
            "cell.png",
            1);
    for (ImagePlus generated : TestImages.all()) {
      assertArrayEquals(
          Saved.pixels(generated),
          Saved.pixels(ImageFiles.open(TestImages.FOLDER.resolve(generated.getTitle()))));
    }
    counts.forEach(
        (name, count) ->
            assertEquals(
                count,
                segment(ImageFiles.open(TestImages.FOLDER.resolve(name))).rows().size(),
                name));
  }
}
