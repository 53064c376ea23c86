package fiji.plugin.gestalt.imagej.file;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.image.Channel;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Inputs;
import fiji.plugin.gestalt.imagej.file.tiff.TiffPages;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.testing.Saved;
import fiji.plugin.gestalt.testing.TestImages;
import ij.IJ;
import ij.ImagePlus;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that tifffile and libtiff wrote, by the script beside them. */
class TiffFileTest {
  private static final Path FILES = Path.of("src", "test", "resources", "tiff");

  @TempDir private Path folder;

  private static List<float[]> planes(ImagePlus image) {
    Hyperstack input = Inputs.of(image, Inputs.Axis.PLANES);
    List<float[]> planes = new ArrayList<>();
    for (int frame = 0; frame < input.layout().frames(); frame++) {
      for (Channel channel : input.frame(frame).channels()) {
        planes.add(Field.copyOf(channel.values()).values());
      }
    }
    return planes;
  }

  @ParameterizedTest
  @CsvSource({
    "big-tiled-deflate, 2, 300, 0, 0",
    "motorola-lzw, 1, 300, 0, 0",
    "packbits, 1, 1, 0, 0",
    "zstd, 1, 300, 0, 0",
    "float-predictor, 1, 1.5, -50, 0",
    "half, 1, 0.5, -50, 0",
    "double, 1, 1.5, -50, 0",
    "int8, 1, 1, -100, 0",
    "int16, 1, 300, -20000, 0",
    "int32, 1, 300, -20000, 0",
    "white-is-zero, 1, 1, 0, 0",
    "two-samples, 2, 300, 0, 0",
    "rgb-planar, 3, 1, 0, 0",
    "rgb-float, 3, 1.5, 0, 0",
    "jpeg-grey, 1, 1, 0, 2",
    "jpeg-ycbcr, 3, 1, 0, 9",
    "jpeg-rgb, 3, 1, 0, 2",
    "imagej-deflate, 6, 1, 0, 0",
    "pyramid, 1, 1, 0, 0"
  })
  void theWholeAndAnyRectangleHaveTheRightPixels(
      String name, int count, double gain, double offset, double loss) {
    Path file = FILES.resolve(name + ".tif");
    Rectangle part = new Rectangle(13, 5, 21, 14);
    for (Rectangle area : List.of(new Rectangle(36, 20), part)) {
      List<float[]> planes =
          planes(area.equals(part) ? TiffFile.at(file).region(part) : ImageFiles.open(file));
      assertEquals(count, planes.size());
      for (int p = 0; p < count; p++) {
        for (int i = 0; i < area.width * area.height; i++) {
          int steps = 3 * (area.x + i % area.width) + 2 * (area.y + i / area.width) + 20 * p;
          assertEquals(steps * gain + offset, planes.get(p)[i], loss);
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"cz.ome.tif, 60", "imagej-deflate.tif, 20"})
  void axesAndPixelSizeComeFromTheDescription(String name, float secondChannel) {
    ImagePlus image = ImageFiles.open(FILES.resolve(name));
    assertArrayEquals(new int[] {36, 20, 2, 3, 1}, image.getDimensions());
    assertEquals(secondChannel, planes(image).get(1)[0]);
    assertEquals(0.25, image.getCalibration().pixelHeight);
    assertEquals(2, image.getCalibration().pixelDepth);
    assertEquals("µm", image.getCalibration().getUnit());
  }

  @ParameterizedTest
  @ValueSource(strings = {"big-tiled-deflate.tif", "zstd.tif", "cz.ome.tif", "imagej-deflate.tif"})
  void aFileCutAnywhereIsRefusedOrStillWhole(String name) throws IOException {
    byte[] whole = Files.readAllBytes(FILES.resolve(name));
    float[] pixels = Saved.pixels(ImageFiles.open(FILES.resolve(name)));
    for (int length = 5; length < whole.length; length += 13) {
      Path file = Files.write(folder.resolve(name), Arrays.copyOf(whole, length));
      try {
        assertArrayEquals(pixels, Saved.pixels(ImageFiles.open(file)), length + " bytes");
      } catch (InputException e) {
        assertTrue(e.getMessage().contains("cut short"), e.getMessage());
      }
    }
  }

  @Test
  void aRectangleNeedsOnlyItsOwnTiles() throws IOException {
    Path source = FILES.resolve("zstd.tif");
    byte[] bytes = Files.readAllBytes(source);
    bytes[(int) TiffPages.read(source).get(0).offsets()[0]] ^= -1;
    Path file = Files.write(folder.resolve("a.tif"), bytes);
    assertEquals(300 * 48, TiffFile.at(file).plane(0, new Rectangle(16, 0, 20, 20)).get(0));
    assertThrows(InputException.class, () -> ImageFiles.open(file));
  }

  @Test
  void aRectangleOfImageJsOwnFileKeepsItsPlace() {
    Path file = TestImages.FOLDER.resolve("balls.tif");
    ImagePlus expected = IJ.openImage(file.toString());
    expected.setRoi(10, 20, 30, 9);
    ImagePlus found = TiffFile.at(file).region(new Rectangle(10, 20, 30, 9));
    assertArrayEquals(Saved.pixels(expected.crop("stack")), Saved.pixels(found));
    assertEquals(4, found.getCalibration().getX(0), 1e-5);
  }
}
