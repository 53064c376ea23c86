package fiji.plugin.gestalt.command;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.planted.Scene;
import fiji.plugin.gestalt.planted.Tissue;
import fiji.plugin.gestalt.testing.Saved;
import fiji.plugin.gestalt.testing.TestImages;
import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import ij.gui.Line;
import ij.gui.OvalRoi;
import ij.gui.Overlay;
import ij.gui.Roi;
import ij.process.FloatProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PatternsCommandTest {
  private static final int ACROSS = 12;
  private static final String TOP_ROW = "roi=0,20,479,20";

  @TempDir private Path folder;

  /** Columns of small and large cells in turn. */
  private static Scene scene() {
    return Tissue.scene(ACROSS, 1, Tissue.PLAIN, Tissue.LARGE);
  }

  private static ImagePlus tissue() {
    return scene().noise(5, 1).image("tissue.tif");
  }

  private String saved(ImagePlus image) {
    String path = folder.resolve(image.getTitle()).toString();
    IJ.saveAsTiff(image, path);
    return path;
  }

  private String labels() {
    return "labels=" + saved(Tissue.labels(scene(), ACROSS).image("labels.tif"));
  }

  private String classes(IntFunction<String> ofCell) throws IOException {
    String rows =
        IntStream.range(0, ACROSS * ACROSS)
            .mapToObj(i -> (i + 1) + ";" + ofCell.apply(i))
            .collect(Collectors.joining("\n"));
    return "classes=" + Files.writeString(folder.resolve("classes.csv"), "id;class\n" + rows);
  }

  private Saved run(ImagePlus image, String... settings) {
    String[] all =
        Stream.concat(Arrays.stream(settings), Stream.of("overwrite", "trials=49"))
            .toArray(String[]::new);
    return Saved.run(PatternsCommand.class, image, folder.resolve("out"), all);
  }

  private String refusal(ImagePlus image, String... settings) {
    return assertThrows(InputException.class, () -> run(image, settings)).getMessage();
  }

  private static double cell(Saved saved, String of, String pattern, String column) {
    return Saved.csv(saved.file(Product.PATTERNS)).stream()
        .filter(row -> row.get("Of").equals(of) && row.get("Pattern").equals(pattern))
        .mapToDouble(row -> Double.parseDouble(row.get(column)))
        .findFirst()
        .orElseThrow();
  }

  private static List<String> matches(Saved saved, String column) {
    return Saved.csv(saved.file(Product.MATCHES)).stream().map(row -> row.get(column)).toList();
  }

  @Test
  void aDrawnLineIsCutIntoRuns() {
    float[] row = {10, 10, 12, 11, 60, 110, 112, 111, 111, 40, 38, 38};
    ImagePlus image = new ImagePlus("row", new FloatProcessor(12, 1, row));
    image.setRoi(new Line(0, 0, 11, 0));
    Saved saved = run(image, "filter=15", "regex=B");
    assertEquals(
        List.of("0,3", "3,2", "5,3", "8,1", "9,2"),
        Saved.csv(saved.file(Product.RUNS)).stream()
            .filter(run -> run.get("Kind").equals("match"))
            .map(run -> run.get("Start") + "," + run.get("Length"))
            .toList());
    assertArrayEquals(
        new float[] {5, 6, 7, 8}, Arrays.copyOf(saved.rois().get(0).getFloatPolygon().xpoints, 4));
  }

  @Test
  void aProfileIsCalibratedInAnyDirection() {
    ImagePlus image =
        Scene.blank(100).add((x, y, z) -> 40 * Math.sin(Math.PI * (x + y) / 10)).image("wave");
    TestImages.calibrate(image, 0.5, 1);
    assertEquals(10, cell(run(image, "roi=3,0,3,99"), "profile", "alternating", "Period"), 0.1);
    assertEquals(7.07, cell(run(image, "roi=99,99,0,0"), "profile", "alternating", "Period"), 0.1);
    image.setRoi(new OvalRoi(5, 5, 90, 80));
    Saved region = run(image, "of=region");
    assertEquals(7.07, cell(region, "region", "alternating", "Period"), 0.1);
    assertEquals(-45, cell(region, "region", "alternating", "Axis"), 1);
  }

  @Test
  void placesAndClassesAreTested() throws IOException {
    Saved halves = run(tissue(), labels(), classes(i -> i < 72 ? "top" : "Bottom"));
    assertEquals(0.02, cell(halves, "places", "regular", "P"));
    assertEquals(40, cell(halves, "places", "spacing", "Period"), 0.5);
    assertEquals(0.02, cell(halves, "classes", "clustered", "P"));
    assertEquals(920, halves.image(Product.PATTERN_PLOT).getWidth());
    Saved chequered = run(tissue(), labels(), classes(i -> "c" + (i + i / ACROSS) % 2));
    assertEquals(1, cell(chequered, "classes", "alternating", "Strength"));
  }

  @Test
  void objectsOnAPathBecomeLetters() throws IOException {
    Saved bySize = run(tissue(), labels(), TOP_ROW, "by=area", "regex=(ab){2}");
    assertEquals(List.of("1", "5", "9"), matches(bySize, "FirstId"));
    assertEquals(80, cell(bySize, "area", "alternating", "Period"), 4);
    String classes = classes(i -> "xyyxxxyxyyyx".substring(i % ACROSS, i % ACROSS + 1));
    assertEquals(
        List.of("abba", "abbba"),
        matches(run(tissue(), labels(), TOP_ROW, classes, "regex=ab{2,}a"), "Letters"));
    ImagePlus image = tissue();
    image.setOverlay(new Overlay(new Roi(0, 0, 160, 40)));
    assertEquals(
        "4", matches(run(image, labels(), TOP_ROW, classes, "marked=overlay"), "Last").get(0));
    assertTrue(
        matches(run(image, labels(), TOP_ROW, classes, "marked=1-4, 8-12"), "Letters")
            .contains("abbba"));
  }

  @Test
  void anObjectIsFollowedThroughTime() {
    ImageStack movie = new ImageStack(40, 40);
    ImageStack labels = new ImageStack(40, 40);
    for (int t = 0; t < 24; t++) {
      movie.addSlice(Scene.blank(40).disc(8 + t, 20, 5, t % 4 < 2 ? 80 : 20).plane(0));
      labels.addSlice(new Scene(40, 40, 1, 0).disc(8 + t, 20, 5, -93).plane(0));
    }
    ImagePlus image = new ImagePlus("movie", movie);
    image.getCalibration().frameInterval = 3;
    String tracks = "labels=" + saved(new ImagePlus("tracks.tif", labels));
    assertEquals(
        12,
        cell(run(image, tracks, "object=7", "axis=time"), "time", "alternating", "Period"),
        0.1);
    assertEquals(
        12, cell(run(image, "of=time", "axis=time"), "time", "alternating", "Period"), 0.1);
    assertTrue(refusal(image, tracks, "object=8", "axis=time").contains("no object 8"));
  }

  @Test
  void imagesAndObjectsAreCompared() {
    assertEquals(
        9 / 13.0, cell(run(tissue(), labels(), "compare=1,2"), "pair", "similar", "Scale"), 0.1);
    ImagePlus coins = IJ.openImage(TestImages.FOLDER.resolve("coins.png").toString());
    coins.setRoi(120, 90, 100, 80);
    ImagePlus part = coins.crop();
    part.setTitle("part.tif");
    coins.deleteRoi();
    Saved saved = run(coins, "compare=" + saved(part));
    assertEquals(1, cell(saved, "pair", "similar", "Strength"), 0.01);
    assertEquals(120, cell(saved, "pair", "similar", "X"), 0.5);
  }

  @Test
  void whatCannotBeDoneIsNamed() throws IOException {
    ImagePlus image = tissue();
    assertTrue(refusal(image, "of=profile").contains("needs a line"));
    assertTrue(refusal(image, "regex=a").contains("things in a row"));
    assertTrue(refusal(image, TOP_ROW, "regex=(a").contains("regex cannot be read"));
    assertTrue(refusal(image, TOP_ROW, "marked=1-999").contains("does not lie within"));
    assertTrue(refusal(image, "roi=0,900,50,900").contains("meets nothing"));
    assertTrue(refusal(image, labels(), "by=colour").contains("no column \"colour\""));
    String moved =
        IntStream.range(1, 40)
            .mapToObj(id -> id + ",900,900,c" + id % 2 + "\n")
            .collect(Collectors.joining());
    Path file = Files.writeString(folder.resolve("other.csv"), "Id,X,Y,Class\n" + moved);
    assertTrue(refusal(image, labels(), "classes=" + file).contains("at other places"));
  }

  @Test
  void anEmptyTableOfClassesSuitsABlankFieldOnly() throws IOException {
    String none = classes(i -> "");
    ImagePlus blank = new Scene(64, 64, 1, 100).noise(5, 1).image("blank.tif");
    assertEquals(List.of(), Saved.csv(run(blank, none).file(Product.PATTERNS)));
    assertTrue(refusal(tissue(), labels(), none).contains("no row with a class"));
  }
}
