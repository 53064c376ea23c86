package fiji.plugin.gestalt.imagej.file;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.imagej.Inputs;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.ops.GradientOp;
import fiji.plugin.gestalt.ops.GradientOptions;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.Layer;
import fiji.plugin.gestalt.testing.Saved;
import fiji.plugin.gestalt.testing.Scene;
import ij.IJ;
import ij.ImagePlus;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FilesTest {
  @TempDir private Path folder;

  private Path saved(ImagePlus image, String ending) throws IOException {
    String name = "saved." + ending;
    ImageIO.write(image.getBufferedImage(), ending, folder.resolve(name).toFile());
    if (ending.equals("tif")) {
      IJ.saveAsTiff(image, folder.resolve(name).toString());
    }
    return folder.resolve(name);
  }

  private static String refusal(Path file) {
    return assertThrows(InputException.class, () -> ImageFiles.open(file)).getMessage();
  }

  /** A little-endian TIFF of 2 x 1 bytes, with some tags added or replaced. */
  private Path tiff(Map<Integer, Integer> changes) throws IOException {
    Map<Integer, Integer> tags =
        new TreeMap<>(Map.of(256, 2, 257, 1, 258, 8, 259, 1, 262, 1, 273, 8, 279, 2));
    tags.putAll(changes);
    ByteBuffer bytes = ByteBuffer.allocate(200).order(ByteOrder.LITTLE_ENDIAN);
    bytes
        .put(new byte[] {'I', 'I', 42, 0})
        .putInt(10)
        .put(new byte[] {-100, 100})
        .putShort((short) tags.size());
    tags.forEach(
        (tag, value) ->
            bytes
                .putShort(tag.shortValue())
                .putShort((short) (value > 0xffff ? 4 : 3))
                .putInt(1)
                .putInt(value));
    return Files.write(folder.resolve("made.tif"), bytes.array());
  }

  @ParameterizedTest
  @ValueSource(strings = {"tif", "png", "jpg"})
  void aFileThatIsCutShortIsRefused(String ending) throws IOException {
    Path file = saved(new ImagePlus("", Scene.grid(1).plane(0).convertToByteProcessor()), ending);
    assertEquals(512, ImageFiles.open(file).getWidth());
    byte[] whole = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(whole, whole.length / 2));
    assertTrue(refusal(file).contains("cut short"));
  }

  @Test
  void whatImageJWouldMisreadIsRefusedByName() throws IOException {
    assertTrue(refusal(tiff(Map.of(259, 7))).contains("compression 7"));
    assertTrue(refusal(tiff(Map.of(317, 3))).contains("predictor"));
    assertTrue(refusal(tiff(Map.of(322, 16))).contains("tiled"));
    assertTrue(refusal(tiff(Map.of(256, 400_000, 257, 250_000))).contains("400000 x 250000"));
    assertTrue(
        refusal(Files.writeString(folder.resolve("text.tif"), "not an image"))
            .contains("not an image"));
    assertTrue(refusal(folder.resolve("absent.tif")).contains("no such file"));
  }

  @Test
  void onlyAKnownExtensionIsTakenFromATitle() {
    assertEquals(
        List.of("plate.A01", "a.b", "c_d"),
        Stream.of("plate.A01", "a.b.ome.TIF", "c/d.png").map(OutputFolder::idOf).toList());
  }

  @Test
  void signedBytesKeepTheirSigns() throws IOException {
    Pixels values =
        Inputs.of(ImageFiles.open(tiff(Map.of(339, 2))), Inputs.Axis.AUTO).frame(0).selected(0);
    assertArrayEquals(new float[] {-100, 100}, Field.copyOf(values).values());
  }

  @Test
  void anOmeDescriptionGivesAxesAndPixelSize() {
    String description =
        "<OME xmlns='x'><Image><Pixels DimensionOrder='XYZCT' SizeZ='3' SizeC='2' SizeT='1' PhysicalSizeX='250' PhysicalSizeXUnit='nm'/></Image></OME>";
    ImagePlus image =
        OmeDescription.apply(
            description, new Scene(1, 1, 6, 0).add((x, y, z) -> z).image("a"), folder);
    assertArrayEquals(new float[] {0, 3, 1, 4, 2, 5}, Saved.pixels(image));
    assertEquals(2, image.getNChannels());
    assertEquals(0.25, image.getCalibration().pixelHeight);
  }

  @Test
  void aFailedSaveLeavesNoFileAtAll() {
    ImagePlus image = Scene.blank(8).image("a");
    Hyperstack input = Inputs.of(image, Inputs.Axis.AUTO);
    Layer failing =
        new Layer(
            input.layout(),
            List.of("x"),
            1,
            (level, frame) -> {
              throw new CancellationException();
            });
    Outputs outputs =
        new Outputs()
            .layer(Product.GRADIENT, GradientOp.gradient(input, GradientOptions.DEFAULTS))
            .layer(Product.LABELS, failing);
    assertThrows(
        CancellationException.class,
        () -> new OutputFolder(folder, false).save("a", outputs, image, input));
    assertEquals(0, folder.toFile().list().length);
  }

  @Test
  void theSummaryKeepsEarlierRowsAndUsersTextStaysText() throws IOException {
    OutputFolder output = new OutputFolder(folder, false);
    for (String name : List.of("=1+1", "a, \"b\".tif")) {
      Summary summary = new Summary(output);
      summary.addDone(name, "segment", new Outputs().fact("Count", "3"));
      summary.addFailure(name, "segment", "exists already");
      summary.save();
    }
    List<Map<String, String>> rows = Saved.csv(folder.resolve("summary.csv"));
    assertEquals(
        List.of("'=1+1 ok", "a, \"b\".tif ok"),
        rows.stream().map(row -> row.get("File") + " " + row.get("Status")).toList());
    Files.writeString(folder.resolve("summary.csv"), "my;own\n1;2\n");
    assertThrows(InputException.class, () -> new Summary(output));
  }
}
