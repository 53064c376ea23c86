package fiji.plugin.gestalt.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.planted.Scene;
import fiji.plugin.gestalt.testing.Saved;
import fiji.plugin.gestalt.testing.TestImages;
import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrackCommandTest {
  @TempDir private Path folder;

  /** A plain stack. One disc moves right and is absent from frame 5; one divides after frame 6. */
  private static ImagePlus movie() {
    ImageStack stack = new ImageStack(128, 128);
    for (int t = 0; t < 12; t++) {
      Scene scene = Scene.blank(128).disc(20 + 6 * t, 20, 8, t == 4 ? 0 : 60);
      if (t < 6) {
        scene.disc(64, 90, 11, 90);
      } else {
        scene.disc(52, 90, 8, 90).disc(76, 90, 8, 90);
      }
      stack.addSlice(scene.noise(2, t).plane(0));
    }
    return new ImagePlus("movie", stack);
  }

  private Saved run(ImagePlus image, String... settings) {
    return Saved.run(TrackCommand.class, image, folder.resolve("out"), settings);
  }

  private static List<String> tracks(Saved saved, String... columns) {
    return Saved.csv(saved.file(Product.TRACKS)).stream()
        .map(row -> String.join(" ", Arrays.stream(columns).map(row::get).toList()))
        .toList();
  }

  @Test
  void aGapIsClosedAndADivisionFound() {
    ImagePlus image = movie();
    TestImages.calibrate(image, 0.5, 1);
    image.getCalibration().frameInterval = 2;
    Saved saved = run(image, "axis=time");
    assertEquals(
        List.of("1 1 12 0 11", "2 1 6 0 6", "3 7 12 2 6", "4 7 12 2 6"),
        tracks(saved, "Track", "First", "Last", "Parent", "Objects"));
    assertEquals(1.5, Double.parseDouble(tracks(saved, "Speed").get(0)), 0.05);
    assertEquals(33, Double.parseDouble(tracks(saved, "Displacement").get(0)), 0.3);
    ImageStack labels = saved.image(Product.LABELS).getStack();
    assertEquals(
        List.of(1.0, 4.0), List.of(labels.getVoxel(86, 20, 11), labels.getVoxel(76, 90, 11)));
    ImageStack next = saved.image(Product.PREDICTED_LABELS).getStack();
    assertEquals(List.of(0.0, 1.0), List.of(next.getVoxel(80, 20, 0), next.getVoxel(97, 20, 0)));
    assertEquals(3, Saved.csv(saved.file(Product.PREDICTED)).size());
  }

  @Test
  void theLimitsHold() {
    assertEquals(
        List.of("1 4 1", "1 6 1", "6 12 1"),
        tracks(run(movie(), "axis=time", "gap=0"), "First", "Last", "Truncated").subList(0, 3));
    List<String> parents = tracks(run(movie(), "axis=time", "no_divisions", "overwrite"), "Parent");
    assertEquals(List.of("0"), parents.stream().distinct().toList());
    assertTrue(
        tracks(run(movie(), "axis=time", "max_step=4", "overwrite"), "First", "Last", "Truncated")
            .contains("2 2 0"));
  }

  @Test
  void volumesAreTrackedAlongZ() {
    ImagePlus image =
        new Scene(24, 24, 16 * 5, 0)
            .add(
                (x, y, z) ->
                    Math.abs(x - 12) < 3
                            && Math.abs(y - 12) < 3
                            && Math.abs(z % 16 - 3 - 2 * (z / 16)) < 2
                        ? 9 - z / 16
                        : 0)
            .image("volumes");
    image.setDimensions(1, 16, 5);
    TestImages.calibrate(image, 1, 2);
    String labels = folder.resolve("labels.tif").toString();
    IJ.saveAsTiff(image.duplicate(), labels);
    assertEquals(
        List.of("1 5 4 16"),
        tracks(run(image, "labels=" + labels), "First", "Last", "Speed", "Displacement"));
  }

  @Test
  void whatIsNoMovieGivesAResultOrItsCause() {
    assertEquals(
        List.of("1 1 NaN"),
        tracks(run(Scene.blank(64).disc(30, 30, 9, 60).image("one")), "First", "Last", "Speed"));
    assertEquals(List.of(), run(new Scene(32, 32, 4, 7).image("none"), "axis=time").rows());
    assertTrue(
        assertThrows(InputException.class, () -> run(movie()))
            .getMessage()
            .contains("add axis=time"));
    String labels = folder.resolve("short.tif").toString();
    IJ.saveAsTiff(new Scene(128, 128, 5, 1).image("short"), labels);
    assertEquals(
        "The label image is 128 x 128 with 5 planes and the image is 128 x 128 with 12 planes.",
        assertThrows(InputException.class, () -> run(movie(), "axis=time", "labels=" + labels))
            .getMessage());
  }
}
