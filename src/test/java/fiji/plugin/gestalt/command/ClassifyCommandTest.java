package fiji.plugin.gestalt.command;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.command.adapter.Form;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Outlines;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.imagej.file.ClassifierFiles;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.ops.ClassifyOp;
import fiji.plugin.gestalt.ops.ClassifyOptions;
import fiji.plugin.gestalt.ops.Example;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.ObjectSource;
import fiji.plugin.gestalt.planted.Scene;
import fiji.plugin.gestalt.planted.Tissue;
import fiji.plugin.gestalt.testing.Saved;
import fiji.plugin.gestalt.testing.TestImages;
import ij.ImagePlus;
import ij.ImageStack;
import ij.gui.OvalRoi;
import ij.gui.Overlay;
import ij.gui.PointRoi;
import ij.gui.Roi;
import ij.process.ImageProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.imglib2.img.Img;
import net.imglib2.parallel.Parallelization;
import net.imglib2.type.numeric.integer.IntType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClassifyCommandTest {
  private static final int ACROSS = 4;
  private static final String CLEAN = "X,Y,Class\n20.5,20,small\n60,20.25,big\n";
  private static final List<String> IN_TURN =
      IntStream.range(0, 16).mapToObj(i -> i % 2 == 0 ? "small" : "big").toList();

  @TempDir private Path folder;

  private static ImagePlus tissue(long seed) {
    return Tissue.scene(ACROSS, seed, Tissue.PLAIN, Tissue.LARGE)
        .noise(5, seed)
        .image("tissue.tif");
  }

  private static Roi around(int cell, String name) {
    Roi roi = new OvalRoi(Tissue.x(cell, ACROSS) - 6, Tissue.y(cell, ACROSS) - 6, 12, 12);
    roi.setName(name);
    return roi;
  }

  private static ImagePlus overlaid(Roi... rois) {
    ImagePlus image = tissue(1);
    image.setOverlay(new Overlay());
    Arrays.stream(rois).forEach(image.getOverlay()::add);
    return image;
  }

  private String examples(String text) throws IOException {
    return "examples=" + Files.writeString(folder.resolve("examples.csv"), text);
  }

  private Outputs outputs(ImagePlus image, String... settings) {
    return Form.of(ClassifyCommand.class)
        .command(List.of(settings))
        .runAndSave(image, "tissue", done -> {});
  }

  /** By place, since Segment numbers objects by their tops. */
  private List<String> classes(ImagePlus image, String... settings) {
    Table table = outputs(image, settings).tables().get(Product.OBJECTS);
    double pitch = Tissue.PITCH * image.getCalibration().pixelWidth;
    return IntStream.range(0, table.rows())
        .boxed()
        .sorted(
            Comparator.<Integer>comparingInt(row -> (int) (table.numbers("Y")[row] / pitch))
                .thenComparingDouble(row -> table.numbers("X")[row]))
        .map(table.texts("Class")::get)
        .toList();
  }

  private String refusal(ImagePlus image, String... settings) {
    return assertThrows(InputException.class, () -> outputs(image, settings)).getMessage();
  }

  @Test
  void theFilesAgreeAndAClassNameStaysText() throws IOException {
    Saved saved =
        Saved.run(
            ClassifyCommand.class,
            tissue(1),
            folder.resolve("out"),
            examples(CLEAN.replace("big", "\"=a,b\"")));
    ImageProcessor map = saved.image(Product.CLASS_LABELS).getProcessor();
    for (Map<String, String> row : saved.rows()) {
      boolean big = Double.parseDouble(row.get("Area")) > 400;
      assertEquals(big ? "'=a,b" : "small", row.get("Class"));
      assertEquals(big ? "line 3" : "line 2", row.get("Nearest"));
      assertEquals(
          big ? 2 : 1,
          map.get((int) Double.parseDouble(row.get("X")), (int) Double.parseDouble(row.get("Y"))));
      assertTrue(Double.parseDouble(row.get("Margin")) > 0.02);
    }
    assertEquals(
        List.of("8", "8", "0"),
        Saved.csv(saved.file(Product.CLASSES)).stream().map(row -> row.get("Count")).toList());
    assertEquals(
        List.of("small", "=a,b"),
        classes(tissue(1), "examples=" + saved.file(Product.OBJECTS)).subList(0, 2));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFFx;y;CLASS\r\n20,5;20;small\r\n;;\r\n60;20,25; big \r\n100;20;Small\r\n",
        "My cells, plate 1\n\nClass\tNote\tY (px)\tX (px)\nsmall\t\t20\t20\nbig\tsure\t20\t60\n\tTotal\t\t2",
        "sep=;\n;X;Y;Class\n;20,500;20,125;small\n;60,000;20;big",
        "\"X\", \"Y\", \"Class\",File\n\"20,5\",20,small,tissue.tif\n60,20,big,\n20,20,big,other.tif"
      })
  void aTableIsReadAsPeopleSaveIt(String text) throws IOException {
    assertEquals(IN_TURN, classes(tissue(1), examples(text)));
  }

  @Test
  void aBadTableIsRefusedByItsCause() throws IOException {
    ImagePlus image = tissue(1);
    assertTrue(
        refusal(image, examples("X,Y\n1,2")).contains("no row has the headings X, Y, Class"));
    assertTrue(
        refusal(image, examples(CLEAN + "1,left,big")).matches("Line 4 .*Y must be a number.*"));
    assertTrue(refusal(image, examples(CLEAN + "20,5,20,5,big")).contains("more cells"));
    assertTrue(
        refusal(image, examples(CLEAN + "21,21,big")).contains("line 2 (small) and line 4 (big)"));
    assertTrue(refusal(image, examples(CLEAN + "1,1,big\n".repeat(999))).contains("at most 1,000"));
    assertTrue(
        refusal(image, examples("X,Y,Class\n1,1,big")).contains("No example lies on an object"));
    assertTrue(refusal(image).startsWith("Give examples"));
    TestImages.calibrate(image, 10, 1);
    assertTrue(refusal(image, examples("X;Y;Class\n1,400;200;big")).contains("ambiguous"));
  }

  @Test
  void positionsAreCalibratedAndAMissIsNamed() throws IOException {
    ImagePlus image = tissue(1);
    TestImages.calibrate(image, 0.5, 1);
    String examples = examples("X,Y,Class,Name\n10,10,small,\n30,10,big,\n20,20,big,stray");
    assertEquals(IN_TURN, classes(image, examples));
    assertTrue(outputs(image, examples).notes().contains("left out: stray (big)."));
    assertEquals(IN_TURN, classes(image, examples(CLEAN.replace("X,", "X [pixels],"))));
  }

  @Test
  void roisTellClassesByNameGroupOrCounter() {
    assertEquals(
        IN_TURN,
        classes(
            overlaid(
                around(0, "small"), around(1, "big"), around(3, "big-1"), around(2, "0020-0100"))));
    Roi[] grouped = {around(0, "a"), around(1, "b")};
    grouped[0].setGroup(201);
    grouped[1].setGroup(202);
    assertEquals(List.of("group 201", "group 202"), classes(overlaid(grouped)).subList(4, 6));
    PointRoi points = new PointRoi(20, 20);
    points.setCounter(2);
    points.addPoint(60, 20);
    ImagePlus image = tissue(1);
    image.setRoi(points);
    assertEquals(List.of("counter 0", "counter 2"), classes(image).subList(4, 6));
  }

  @Test
  void oneSelectedObjectFindsMoreLikeIt() {
    ImagePlus image = tissue(1);
    image.setRoi(around(1, ""));
    assertEquals(
        IN_TURN.stream().map(name -> name.equals("big") ? "alike" : "unknown").toList(),
        classes(image));
    assertEquals(1, Collections.frequency(classes(image, "threshold=1"), "alike"));
    assertEquals(16, Collections.frequency(classes(image, "threshold=0.01"), "alike"));
  }

  @Test
  void aModelIsSavedAppliedExtendedAndNotOverwrittenUnasked() throws IOException {
    Path file = folder.resolve("new").resolve("model.json");
    String model = "model=" + file;
    Table learnt = outputs(tissue(1), examples(CLEAN), model).tables().get(Product.OBJECTS);
    Table applied = outputs(tissue(1), model).tables().get(Product.OBJECTS);
    assertArrayEquals(learnt.numbers("Margin"), applied.numbers("Margin"));
    assertEquals(IN_TURN, classes(tissue(2), model));
    String saved = Files.readString(file);
    assertTrue(refusal(tissue(2), examples(CLEAN), model).contains("exists already"));
    assertEquals(saved, Files.readString(file));
    outputs(tissue(2), examples("X,Y,Class\n20,20,SMALL"), model, "extend");
    assertEquals(2, ClassifierFiles.read(file).classes().get(0).examples().size());
    assertEquals(List.of("model.json"), List.of(file.getParent().toFile().list()));

    ImagePlus calibrated = tissue(1);
    TestImages.calibrate(calibrated, 0.5, 1);
    assertTrue(refusal(calibrated, model).contains("measures in pixel"));
    assertTrue(
        refusal(new ImagePlus("", tissue(1).getProcessor().convertToRGB()), model)
            .contains("other channels"));
    Files.writeString(file, saved.replace("\"version\": 1", "\"version\": 2"));
    assertTrue(refusal(tissue(1), model).contains("has version 2"));
    Files.writeString(file, saved.substring(0, 300));
    assertTrue(refusal(tissue(1), model).contains("damaged"));
  }

  /** The file must never be written again: later releases have to read it as it is. */
  @Test
  void aModelOfVersionOneStillApplies() {
    assertEquals(IN_TURN, classes(tissue(3), "model=src/test/resources/classifier-version-1.json"));
  }

  @Test
  void aVolumeAndAMovieTakeTheirPlanesFromTheTable() throws IOException {
    ImageStack stack = new ImageStack(160, 160);
    stack.addSlice(Tissue.scene(ACROSS, 1, Tissue.PLAIN).noise(5, 1).plane(0));
    stack.addSlice(Tissue.scene(ACROSS, 2, Tissue.LARGE).noise(5, 2).plane(0));
    ImagePlus movie = new ImagePlus("movie", stack);
    assertTrue(refusal(movie, "axis=time", examples(CLEAN)).contains("a Frame is needed"));
    Outputs named =
        outputs(movie, "axis=time", examples("X,Y,Frame,Class\n20,20,1,small\n20,20,2,big"));
    assertArrayEquals(
        new double[] {16, 16, 0}, named.tables().get(Product.CLASSES).numbers("Count"));
    Outputs balls = outputs(TestImages.all().get(2), examples("X,Y,Class\n8,9.6,ball"));
    assertArrayEquals(new double[] {2, 0}, balls.tables().get(Product.CLASSES).numbers("Count"));
  }

  @Test
  void theShortOpPaintsClassesWhateverTheThreads() {
    Scene scene = Tissue.scene(20, 1, Tissue.PLAIN, Tissue.RING);
    Scene labels = Tissue.labels(scene, 20);
    Scene painted = new Scene(800, 800, 1, 0).disc(20, 20, 3, -93).disc(60, 20, 3, -97);
    scene.noise(5, 1);
    Img<IntType> map = ClassifyOp.classify(scene.img(), labels.img(), painted.img());
    assertEquals(
        List.of(7, 3, 0), Stream.of(740, 780, 760).map(x -> map.getAt(x, 780).get()).toList());
    ClassifyOptions options =
        ClassifyOptions.DEFAULTS
            .withObjects(ObjectSource.of(Hyperstack.of(labels.img())))
            .withExamples(List.of(Example.at(20, 20, "a")));
    IntFunction<double[]> onThreads =
        threads ->
            Parallelization.runWithNumThreads(
                threads,
                () ->
                    ClassifyOp.classify(Hyperstack.of(scene.img()), options)
                        .objects()
                        .numbers("Similarity"));
    assertArrayEquals(onThreads.apply(1), onThreads.apply(3));
  }

  @Test
  void outlinesThatTheUserNamesOrGroupsAreExamples() {
    Roi named = Outlines.marked(around(0, "1"));
    Roi grouped = Outlines.marked(around(1, "2"));
    named.setName("small");
    grouped.setGroup(3);
    assertEquals(
        List.of("small", "group 3"),
        classes(overlaid(named, grouped, Outlines.marked(around(2, "3")))).subList(0, 2));
  }

  @Test
  void gestaltsOutlinesInTheManagerGiveWayToTheUsers() {
    Roi outline = Outlines.managed(around(0, "1"));
    Roi users = around(1, "");
    assertEquals(List.of(users), RoiSets.usersIfAny(List.of(outline, users)));
    assertEquals(List.of(outline), RoiSets.usersIfAny(List.of(outline)));
  }

  @Test
  void extendTakesAnObjectOnceAndUnderItsLatestClass() throws IOException {
    Path file = folder.resolve("model.json");
    outputs(tissue(1), examples(CLEAN), "model=" + file);
    outputs(tissue(1), examples(CLEAN.replace("big", "large")), "model=" + file, "extend");
    assertEquals(
        List.of("small 1", "large 1"),
        ClassifierFiles.read(file).classes().stream()
            .map(pool -> pool.name() + " " + pool.examples().size())
            .toList());
  }
}
