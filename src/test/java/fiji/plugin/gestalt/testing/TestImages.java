package fiji.plugin.gestalt.testing;

import fiji.plugin.gestalt.planted.Scene;
import ij.ImagePlus;
import ij.ImageStack;
import ij.io.FileSaver;
import ij.measure.Calibration;
import java.nio.file.Path;
import java.util.List;

/** The generated images of test-images. Its main method writes them again. */
public final class TestImages {
  public static final Path FOLDER = Path.of("test-images").toAbsolutePath();

  private TestImages() {}

  public static void main(String[] arguments) {
    all()
        .forEach(
            image -> new FileSaver(image).saveAsTiff(FOLDER.resolve(image.getTitle()).toString()));
  }

  public static List<ImagePlus> all() {
    return List.of(discs(), Scene.cells(5, 32, 2).image("cells.tif"), balls(), channels());
  }

  /** 12 discs of three brightnesses and a touching pair, on a slope. */
  private static ImagePlus discs() {
    Scene scene = Scene.blank(192).disc(80, 165, 10, 60).disc(97, 165, 10, 60);
    for (int i = 0; i < 12; i++) {
      scene.disc(24 + 48 * (i % 4), 24 + 48 * (i / 4), 10, 40 << (i % 3));
    }
    ImagePlus image = scene.add((x, y, z) -> x / 3.0).noise(5, 1).image("discs.tif");
    calibrate(image, 0.5, 1);
    return image;
  }

  /** Two balls of radius 5 µm. */
  private static ImagePlus balls() {
    Scene.Formula inside =
        (x, y, z) ->
            Math.hypot(Math.hypot(0.4 * (x % 40 - 20), 0.4 * (y - 24)), 1.4 * (z - 7)) <= 5
                ? 60
                : 0;
    ImagePlus image = new Scene(80, 48, 15, 100).add(inside).noise(5, 3).image("balls.tif");
    calibrate(image, 0.4, 1.4);
    return image;
  }

  /** Three frames of two channels: a ramp, and two discs that move. */
  private static ImagePlus channels() {
    ImageStack stack = new ImageStack(96, 96);
    for (int t = 0; t < 3; t++) {
      stack.addSlice(Scene.blank(96).add((x, y, z) -> x).noise(5, 10 + t).plane(0));
      stack.addSlice(
          Scene.blank(96)
              .disc(20 + 5 * t, 25, 10, 60)
              .disc(70, 70 - 5 * t, 10, 60)
              .noise(5, 20 + t)
              .plane(0));
    }
    ImagePlus image = new ImagePlus("channels.tif", stack);
    image.setDimensions(2, 1, 3);
    image.setOpenAsHyperStack(true);
    image.getCalibration().frameInterval = 2;
    return image;
  }

  public static void calibrate(ImagePlus image, double pixel, double depth) {
    Calibration calibration = image.getCalibration();
    calibration.pixelWidth = pixel;
    calibration.pixelHeight = pixel;
    calibration.pixelDepth = depth;
    calibration.setUnit("µm");
  }
}
