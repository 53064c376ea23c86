package fiji.plugin.gestalt.tile;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.batch.Chain;
import fiji.plugin.gestalt.batch.FileJob;
import fiji.plugin.gestalt.batch.Outcome;
import fiji.plugin.gestalt.batch.Source;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.imagej.file.ImageFiles;
import fiji.plugin.gestalt.imagej.file.OutputFolder;
import fiji.plugin.gestalt.planted.Scene;
import fiji.plugin.gestalt.testing.InTiles;
import fiji.plugin.gestalt.testing.PlantedSlide;
import fiji.plugin.gestalt.testing.Saved;
import fiji.plugin.gestalt.testing.TestImages;
import ij.ImagePlus;
import ij.ImageStack;
import ij.io.FileSaver;
import ij.process.ImageProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TiledSegmentTest {
  private static final String TILED = "Worked in";
  private static final double AMPLE = 1e4;

  @TempDir private Path folder;

  private Path saved(ImagePlus image) throws IOException {
    return Files.write(folder.resolve("slide.tif"), new FileSaver(image).serialize());
  }

  private Path planted(int width, int height) throws IOException {
    PlantedSlide.write(folder.resolve("slide.tif"), width, height);
    return folder.resolve("slide.tif");
  }

  private Saved tiled(Path file, String keys, double megabytes, String... texts) {
    return InTiles.run(file, "segment " + keys, folder.resolve("tiled"), megabytes, texts);
  }

  /** The whole image, under the filters that the tiles had. */
  private Saved whole(Path file, String keys) {
    String filters = " filters=[" + folder.resolve("tiled") + "]";
    return InTiles.run(file, "segment " + keys + filters, folder.resolve("whole"), AMPLE);
  }

  private static float[] labels(Saved saved) {
    return Saved.pixels(ImageFiles.open(saved.file(Product.LABELS)));
  }

  private static void assertSame(Saved whole, Saved tiled, String... apart) throws IOException {
    assertTrue(whole.rows().size() > 10);
    assertArrayEquals(labels(whole), labels(tiled));
    InTiles.assertSameRows(whole.rows(), tiled.rows(), apart);
    Saved.assertEqualFiles(whole.file(Product.ROIS), tiled.file(Product.ROIS));
  }

  @Test
  void tilesGiveTheObjectsOfTheWhole() throws IOException {
    Path file = folder.resolve("slide.tif");
    int planted = PlantedSlide.write(file, 1900, 1700);
    Saved tiled = tiled(file, "", 64, TILED, "Chose find=bright");
    assertEquals(planted, tiled.rows().size());
    assertSame(whole(file, ""), tiled);
    assertEquals(16, tiled.image(Product.LABELS).getBitDepth());
    ImagePlus picture = tiled.image(Product.OVERLAY);
    assertEquals(950, picture.getWidth());
    Map<String, String> last = tiled.rows().get(planted - 1);
    int x = (int) Double.parseDouble(last.get("X")) / 2;
    int y = (int) Double.parseDouble(last.get("Y")) / 2;
    assertTrue(
        IntStream.range(0, 8)
            .anyMatch(i -> (picture.getProcessor().get(x + i, y) & 0xffffff) == 0xffff00));
    assertTrue(picture.getPixel(x, y)[2] > picture.getPixel(x, picture.getHeight() - 1)[2]);
  }

  @Test
  void aCalibratedMovieKeepsItsIdsPositionsAndLimits() throws IOException {
    ImageProcessor plane = ImageFiles.open(planted(3100, 300)).getProcessor();
    ImageStack stack = new ImageStack(3100, 150);
    for (int i = 0; i < 4; i++) {
      plane.setRoi(0, 150 * (i / 2), 3100, 150);
      stack.addSlice(plane.crop());
    }
    ImagePlus movie = new ImagePlus("", stack);
    movie.setDimensions(2, 1, 2);
    TestImages.calibrate(movie, 0.325, 1);
    movie.getCalibration().xOrigin = 40;
    movie.getCalibration().frameInterval = 2;
    Path file = saved(movie);
    String keys = "find=bright channel=2 exclude min_size=20";
    Saved tiled = tiled(file, keys, 8.5, TILED);
    assertSame(whole(file, keys), tiled);
    // Too large for a plain TIFF in that memory.
    assertEquals('+', Files.readAllBytes(tiled.file(Product.LABELS))[2]);
    ImagePlus labels = ImageFiles.open(tiled.file(Product.LABELS));
    assertEquals(2, labels.getNFrames());
    assertEquals(0.325, labels.getCalibration().pixelWidth, 1e-7);
    assertEquals("µm", labels.getCalibration().getUnit());
  }

  @Test
  void cellsAreJoinedAcrossSeams() throws IOException {
    Scene.Formula walls =
        (x, y, z) ->
            Math.floorMod(x + (int) (4 * Math.sin(y / 31.0)) + y / 24 * 7, 26) < 3 || y % 24 < 3
                ? -60
                : 0;
    Path file = saved(new Scene(5000, 120, 1, 100).add(walls).noise(5, 1).image(""));
    Saved tiled = tiled(file, "find=cells", 14, TILED);
    assertSame(whole(file, "find=cells"), tiled, "Confidence", "Reason");
  }

  @Test
  void aVolumeIsCutAlongZToo() throws IOException {
    Scene.Formula balls =
        (x, y, z) ->
            Math.hypot(Math.hypot(x % 22 - 11, y % 22 - 11), (z + x / 22 * 7) % 23 - 11) <= 5
                ? 90
                : 0;
    ImagePlus volume = new Scene(44, 22, 1700, 100).add(balls).noise(5, 1).image("");
    TestImages.calibrate(volume, 0.5, 0.5);
    Path file = saved(volume);
    Saved tiled = tiled(file, "find=bright", 48, TILED);
    Saved whole = whole(file, "find=bright");
    // Ids go by rows before slices.
    Comparator<Map<String, String>> order =
        Comparator.comparing(row -> row.get("BX") + " " + row.get("BY") + " " + row.get("BZ"));
    assertTrue(whole.rows().size() > 140);
    InTiles.assertSameRows(
        whole.rows().stream().sorted(order).toList(),
        tiled.rows().stream().sorted(order).toList(),
        "Id",
        "Parent");
    assertEquals(whole.rois().size(), tiled.rois().size());
    float[] ids = labels(tiled);
    double[] volumes = new double[tiled.rows().size() + 1];
    IntStream.range(0, ids.length).forEach(i -> volumes[(int) ids[i]] += 0.125);
    assertArrayEquals(tiled.column("Volume"), Arrays.copyOfRange(volumes, 1, volumes.length));
  }

  /**
   * A row of discs, and one of discs that touch, which starts just before the first of two seams.
   */
  private Path chain(int touching) throws IOException {
    Scene scene = new Scene(9000, 64, 1, 100);
    for (int i = 0; i < 180; i++) {
      scene.disc(25 + 50 * i, 14, 9, 80);
    }
    for (int i = 0; i < touching; i++) {
      scene.disc(2950 + 16 * i, 44, 9, 80);
    }
    return saved(scene.noise(4, 1).image(""));
  }

  @Test
  void theHaloGrowsToHoldAClump() throws IOException {
    Path file = chain(30);
    Saved tiled = tiled(file, "find=bright", 17.5, "Worked in 3 tiles");
    assertSame(whole(file, "find=bright"), tiled);
  }

  @Test
  void aClumpBeyondTheHaloIsSplitAndNamed() throws IOException {
    assertEquals(
        330, tiled(chain(150), "find=bright", 17.5, "clumps larger than the halo").rows().size());
  }

  @Test
  void aCellWiderThanTheHaloIsLeftOutAndNamed() throws IOException {
    Scene.Formula walls = (x, y, z) -> x < 3000 && (x % 26 < 3 || y % 24 < 3) ? -60 : 0;
    Path file = saved(new Scene(6000, 72, 1, 100).add(walls).noise(5, 1).image(""));
    Saved tiled = tiled(file, "find=cells", 9, "left out for being wider than the halo");
    assertTrue(Arrays.stream(tiled.column("X")).filter(x -> x < 2990).count() >= 3 * 115);
  }

  @Test
  void aBlankSlideGivesEmptyResults() throws IOException {
    Saved tiled =
        tiled(saved(Scene.blank(600).noise(5, 1).image("")), "", 8, TILED, "Nothing rose");
    assertTrue(Files.readString(tiled.file(Product.OBJECTS)).matches("Id,Area,.*,Unit\n"));
    assertArrayEquals(new float[600 * 600], labels(tiled));
  }

  @Test
  void aFewObjectsOnAnEmptySlideAreFound() throws IOException {
    Scene scene = new Scene(50_000, 40, 1, 100);
    IntStream.range(0, 5).forEach(i -> scene.disc(30 + 40 * i, 20, 9, 80));
    assertEquals(5, tiled(saved(scene.noise(4, 1).image("")), "", 16, TILED).rows().size());
  }

  @Test
  void roisKeepTheirPlacesFarFromTheOrigin() throws IOException {
    Saved tiled = tiled(planted(70_000, 48), "find=bright", 32, TILED);
    assertArrayEquals(
        tiled.column("BX"), tiled.rois().stream().mapToDouble(roi -> roi.getBounds().x).toArray());
    assertArrayEquals(
        tiled.column("Width"),
        tiled.rois().stream().mapToDouble(roi -> roi.getBounds().width).toArray());
  }

  @Test
  void tooLittleMemoryForAHaloIsRefusedWithTheNeed() throws IOException {
    Path out = folder.resolve("tiled");
    Outcome outcome =
        InTiles.outcome(
            planted(700, 700), "segment find=bright", out, new TaskRunner.Local(2 << 20));
    assertTrue(outcome.text().matches("Even in tiles, .* needs about \\d+ MB .*"), outcome.text());
  }

  @Test
  void aCancelledRunLeavesNoFiles() throws IOException {
    Path file = planted(3000, 100);
    Path out = folder.resolve("tiled");
    DoubleConsumer stop =
        done -> {
          throw new CancellationException();
        };
    assertThrows(
        CancellationException.class,
        () ->
            FileJob.run(
                Source.of(file),
                Chain.parse("segment"),
                new OutputFolder(out, false),
                new TaskRunner.Local(8 << 20),
                stop));
    assertArrayEquals(new String[] {".gestalt"}, out.toFile().list());
  }
}
