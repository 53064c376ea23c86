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
import fiji.plugin.gestalt.planted.Scene;
import fiji.plugin.gestalt.testing.Jvm;
import fiji.plugin.gestalt.testing.Saved;
import ij.IJ;
import ij.ImagePlus;
import ij.gui.Overlay;
import ij.gui.Roi;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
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
import javax.imageio.ImageTypeSpecifier;
import javax.tools.ToolProvider;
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
    assertTrue(refusal(tiff(Map.of(259, 7))).contains("damaged"));
    assertTrue(refusal(tiff(Map.of(259, 34712))).contains("JPEG 2000"));
    assertTrue(refusal(tiff(Map.of(262, 5))).contains("CMYK"));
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
  void aPictureKeepsItsOverlay() {
    ImagePlus image = Scene.blank(8).image("a");
    image.setOverlay(new Overlay(new Roi(1, 2, 3, 4)));
    new OutputFolder(folder, false)
        .save(
            "a",
            new Outputs().picture(Product.NEURONS, () -> image),
            image,
            Inputs.of(image, Inputs.Axis.AUTO));
    assertEquals(
        4, new Saved(folder, "a").image(Product.NEURONS).getOverlay().get(0).getBounds().height);
  }

  @Test
  void aSixteenBitPngWithAlphaKeepsItsValues() throws IOException {
    BufferedImage picture =
        ImageTypeSpecifier.createGrayscale(16, DataBuffer.TYPE_USHORT, false, false)
            .createBufferedImage(2, 1);
    picture.getRaster().setPixels(0, 0, 2, 1, new int[] {300, 65535, 60000, 9});
    ImageIO.write(picture, "png", folder.resolve("a.png").toFile());
    assertArrayEquals(
        new float[] {300, 60000}, Saved.pixels(ImageFiles.open(folder.resolve("a.png"))));
  }

  /** Against stand-ins with the signatures of Bio-Formats, which is not on Maven Central. */
  @Test
  void vendorFormatsGoToBioFormatsWhereItIsInstalled() throws IOException {
    Path one = Files.writeString(folder.resolve("a.czi"), "1");
    Path two = Files.writeString(folder.resolve("b.lif"), "22");
    assertTrue(refusal(one).contains("Bio-Formats"));
    String opener =
        """
        package loci.plugins;
        public class BF {
          public static ij.ImagePlus[] openImagePlus(String path) {
            return new ij.ImagePlus[] {ij.IJ.createImage(path, 7, 7, 1, 8)};
          }
        }""";
    String reader =
        """
        package loci.formats;
        public class ImageReader implements java.io.Closeable {
          int count;
          public void setId(String path) { count = new java.io.File(path).length() == 2 ? 2 : 1; }
          public int getSeriesCount() { return count; }
          public void setSeries(int series) {}
          public int getSizeX() { return 7; }
          public int getSizeY() { return 7; }
          public void close() {}
        }""";
    ToolProvider.getSystemJavaCompiler()
        .run(
            null,
            null,
            null,
            "-proc:none",
            "-cp",
            Jvm.home(IJ.class).toString(),
            "-d",
            folder.toString(),
            Files.writeString(folder.resolve("BF.java"), opener).toString(),
            Files.writeString(folder.resolve("ImageReader.java"), reader).toString());
    try (URLClassLoader fiji =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, IJ.class.getClassLoader())) {
      BioFormats installed = new BioFormats(fiji);
      assertEquals(one.toString(), ImageFiles.read(one, installed).getTitle());
      assertEquals(7, ImageFiles.read(tiff(Map.of(259, 34712)), installed).getWidth());
      assertTrue(
          assertThrows(InputException.class, () -> ImageFiles.read(two, installed))
              .getMessage()
              .contains("2 images"));
    }
  }

  @Test
  void aFailedSaveLeavesNoFileAtAll() {
    ImagePlus image = Scene.blank(8).image("a");
    Hyperstack input = Inputs.of(image, Inputs.Axis.AUTO);
    Layer failing =
        Layer.ofLabels(
            input.layout(),
            "x",
            1,
            frame -> {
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
