package fiji.plugin.gestalt.command;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.RowJoin;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.ops.CrxFrames;
import fiji.plugin.gestalt.ops.CrxOp;
import fiji.plugin.gestalt.ops.CrxOptions;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.planted.Blinking;
import fiji.plugin.gestalt.planted.Rand;
import fiji.plugin.gestalt.planted.Scene;
import fiji.plugin.gestalt.testing.Saved;
import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import ij.gui.Roi;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.imglib2.img.Img;
import net.imglib2.parallel.Parallelization;
import net.imglib2.type.numeric.real.FloatType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CrxCommandTest {
  private static final Blinking.Style SHORT = new Blinking.Style(80, 8, 0.4, 3, true, 1);

  @TempDir private Path folder;

  private Saved run(ImagePlus image, String... settings) {
    return Saved.run(
        CrxCommand.class,
        image,
        folder.resolve(String.join("-", settings).replaceAll("\\W", "") + "out"),
        settings);
  }

  private static int[] clusters(Saved saved) {
    return Saved.csv(saved.file(Product.CLUSTERS)).stream()
        .mapToInt(row -> Integer.parseInt(row.get("Cluster")))
        .toArray();
  }

  private static float[] persistent(Saved saved) {
    return Saved.pixels(saved.image(Product.PERSISTENT));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, -1})
  void whatPersistsAfterAChangeIsFound(int sign) {
    Blinking movie = new Blinking(new Blinking.Style(80, 8, 0.4, 3, true, sign), 128, 1);
    assertTrue(movie.overlap(persistent(run(movie.image(), "no_stacks")), 0.5) > 0.9);
  }

  @Test
  void thePassedAndTheTransientStackFollowTheSceneAndAddUp() {
    ImageStack stack = new ImageStack(64, 64);
    for (int t = 0; t < 60; t++) {
      stack.addSlice(
          Scene.blank(64)
              .disc(t < 30 ? 15 : 45, 15, 6, 60)
              .disc(30, 45, 6, t % 2 * 60)
              .noise(3, t)
              .plane(0));
    }
    ImagePlus image = new ImagePlus("movie", stack);
    Saved saved = run(image);
    ImageStack passed = saved.image(Product.PASSED).getStack();
    assertEquals(
        List.of(stack.getVoxel(15, 15, 0), 0.0, 0.0, stack.getVoxel(45, 15, 59), 0.0),
        List.of(
            passed.getVoxel(15, 15, 0),
            passed.getVoxel(15, 15, 59),
            passed.getVoxel(45, 15, 0),
            passed.getVoxel(45, 15, 59),
            passed.getVoxel(30, 45, 59)));
    float[] sum = Saved.pixels(saved.image(Product.PASSED));
    RowJoin.PLUS.apply(sum, Saved.pixels(saved.image(Product.TRANSIENT)));
    assertArrayEquals(Saved.pixels(image), sum);
    assertEquals(
        List.of(true),
        saved.rois().stream().map(roi -> roi.contains(45, 15) && roi.getPosition() == 0).toList());
    assertEquals(
        1,
        Rand.index(IntStream.range(0, 60).map(t -> t / 30 * 2 + t % 2).toArray(), clusters(saved)));
  }

  @Test
  void theSeedAloneDecidesAndWatchingChangesNothing() {
    ImagePlus movie = new Blinking(SHORT, 64, 2).image();
    float[] first = persistent(run(movie, "no_stacks"));
    Saved watched = Parallelization.runSingleThreaded(() -> run(movie, "no_stacks", "view=2"));
    assertArrayEquals(first, persistent(watched));
    assertEquals(80, watched.image(Product.NEURONS).getStackSize());
    assertFalse(Arrays.equals(first, persistent(run(movie, "no_stacks", "seed=2"))));
  }

  @Test
  void thePrototypeOfTheTextWorks() {
    ImageStack stack = new ImageStack(100, 100);
    IntStream.range(0, 30)
        .forEach(
            t ->
                stack.addSlice(
                    Scene.blank(100)
                        .disc(25, 35, 12, 60)
                        .disc(3 * t, 80, 9, 60)
                        .noise(3, t)
                        .plane(0)));
    float[] found = persistent(run(new ImagePlus("movie", stack), "lattice=10", "networks=1"));
    assertEquals(1, found[35 * 100 + 25], 0.1);
    assertEquals(0, found[80 * 100 + 50], 0.1);
  }

  @Test
  void blankFramesNoiseAndGapsHoldNothing() {
    Scene noise = new Scene(48, 48, 30, 100).noise(5, 1);
    for (Scene scene : List.of(new Scene(48, 48, 30, 7), noise, new Scene(48, 48, 30, Float.NaN))) {
      CrxFrames found = CrxOp.frames(Hyperstack.of(scene.img(), "XYT"), CrxOptions.DEFAULTS);
      assertEquals(0, found.structures().count());
      assertArrayEquals(new int[30], found.recurrence().clusters());
    }
    noise.add((x, y, z) -> x < 10 || z == 9 ? Double.NaN : Math.hypot(x - 30, y - 30) < 6 ? 60 : 0);
    Img<FloatType> map = CrxOp.persistent(noise.img());
    assertEquals(
        List.of(1f, 0f, 0f),
        List.of(map.getAt(30, 30).get(), map.getAt(5, 30).get(), map.getAt(12, 30).get()));
  }

  @Test
  void volumesPersistSliceBySlice() {
    ImagePlus image =
        new Scene(32, 32, 3 * 12, 100)
            .add((x, y, z) -> Math.hypot(x - 15, y - 15) < 5 && (z % 3 == 1 || z == 18) ? 60 : 0)
            .noise(2, 1)
            .image("volumes");
    image.setDimensions(1, 3, 12);
    assertEquals(List.of("1-z2"), run(image).rois().stream().map(Roi::getName).toList());
  }

  @Test
  void objectsClusterWhereverTheyLieAndHoweverTheyAreTurned() {
    double[] angles = new Random(1).doubles(64, 0, 2 * Math.PI).toArray();
    Scene.Formula ids =
        (x, y, z) -> {
          int id = y / 40 * 8 + x / 40;
          double u = (x % 40 - 20) * Math.cos(angles[id]) + (y % 40 - 20) * Math.sin(angles[id]);
          double v =
              Math.abs((y % 40 - 20) * Math.cos(angles[id]) - (x % 40 - 20) * Math.sin(angles[id]));
          boolean[] inside = {
            Math.hypot(u / 16, v / 6) < 1,
            u > -7 && v < (14 - u) * 0.577,
            Math.abs(Math.hypot(u, v) - 10) < 3,
            Math.max(Math.abs(u), v) < 10
          };
          return inside[id % 4] ? id + 1 : 0;
        };
    String labels = folder.resolve("labels.tif").toString();
    IJ.saveAsTiff(new Scene(320, 320, 1, 0).add(ids).image("labels"), labels);
    Saved saved =
        run(
            Scene.blank(320)
                .add((x, y, z) -> 80 * Math.signum(ids.at(x, y, z)))
                .noise(5, 1)
                .image("shapes"),
            "labels=" + labels);
    assertArrayEquals(IntStream.range(0, 64).map(id -> id % 4 + 1).toArray(), clusters(saved));
    assertEquals(2, saved.image(Product.CLUSTER_LABELS).getProcessor().get(60, 20));
    assertTrue(Files.exists(saved.file(Product.MONTAGE)));
  }

  @Test
  void oneFrameGivesItsObjectsOrTheCause() {
    assertEquals(1, Arrays.stream(clusters(run(Scene.grid(1).image("discs")))).distinct().sum());
    assertEquals(0, clusters(run(Scene.blank(32).image("blank"))).length);
    assertTrue(
        assertThrows(InputException.class, () -> run(Scene.blank(32).image("one"), "inputs=frames"))
            .getMessage()
            .contains("one frame"));
  }
}
