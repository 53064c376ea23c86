package fiji.plugin.gestalt.command;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.command.adapter.Form;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.planted.Scene;
import fiji.plugin.gestalt.testing.Saved;
import fiji.plugin.gestalt.testing.TestImages;
import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

class GraphsCommandTest {
  @TempDir private Path folder;

  /** Two rows of three colonies of four; each label is ten times its number. */
  private static ImagePlus colonies() {
    Scene scene = new Scene(400, 400, 1, 0);
    for (int i = 0; i < 24; i++) {
      scene.disc(
          20 + 50 * (i / 4 % 3) + 12 * (i % 2),
          20 + 340 * Math.floorDiv(i, 12) + 12 * (i / 2 % 2),
          i == 1 ? 5 : 4,
          10 * (i + 1) - 100);
    }
    return scene.image("colonies.tif");
  }

  private String saved(ImagePlus image) {
    String path = folder.resolve(image.getTitle()).toString();
    IJ.saveAsTiff(image, path);
    return path;
  }

  private Saved run(ImagePlus image, String... settings) {
    return Saved.run(GraphsCommand.class, image, folder.resolve("out"), settings);
  }

  private String refusal(ImagePlus image, String... settings) {
    return assertThrows(InputException.class, () -> run(image, settings)).getMessage();
  }

  @Test
  void tablesAndLevelsAgreeAndAreCalibrated() {
    ImagePlus image = colonies();
    TestImages.calibrate(image, 0.5, 1);
    Saved saved = run(image, "labels=" + saved(colonies()));
    assertArrayEquals(
        IntStream.range(0, 24).map(i -> i / 4 + 1).asDoubleStream().toArray(),
        saved.column("Graph"));
    assertArrayEquals(
        IntStream.range(0, 24).map(i -> i / 12 + 1).asDoubleStream().toArray(),
        saved.column("Graph2"));
    ImageStack levels = saved.image(Product.LEVELS).getStack();
    assertEquals(
        List.of(5.0, 2.0), List.of(levels.getVoxel(70, 360, 0), levels.getVoxel(70, 360, 1)));
    Map<String, String> node = Saved.csv(saved.file(Product.NODES)).get(7);
    assertEquals(
        List.of("2", "2", "0", "3", "12"),
        List.of("Level", "Id", "Parent", "Members", "Objects").stream().map(node::get).toList());
    Map<String, String> link =
        Saved.csv(saved.file(Product.LINKS)).stream()
            .filter(row -> row.get("From").equals("10") && row.get("To").equals("20"))
            .findFirst()
            .orElseThrow();
    assertEquals(
        List.of("6", "6", "0"), List.of(link.get("Distance"), link.get("DX"), link.get("DY")));
    assertEquals(49.0 / 81, Double.parseDouble(link.get("Match_Size")), 1e-9);
    assertEquals(81.0 / 49, Double.parseDouble(link.get("Miss_Size")), 1e-9);
  }

  @Test
  void theGraphMlHoldsEveryNodeAndLinkAndKeepsTextAsText()
      throws IOException, SAXException, ParserConfigurationException {
    ImagePlus image = colonies();
    image.getCalibration().setUnit("<b>&");
    Saved saved = run(image, "labels=" + saved(colonies()));
    Document xml =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(saved.file(Product.GRAPHML).toFile());
    Set<String> nodes = attributes(xml.getElementsByTagName("node"), "id");
    assertEquals(24 + 6 + 2, nodes.size());
    NodeList edges = xml.getElementsByTagName("edge");
    assertEquals(Saved.csv(saved.file(Product.LINKS)).size(), edges.getLength());
    assertTrue(
        nodes.containsAll(attributes(edges, "source"))
            && nodes.containsAll(attributes(edges, "target")));
    assertTrue(
        attributes(xml.getElementsByTagName("key"), "id")
            .containsAll(attributes(xml.getElementsByTagName("data"), "key")));
    assertTrue(edges.item(0).getTextContent().contains("<b>&"));
  }

  private static Set<String> attributes(NodeList elements, String name) {
    Set<String> values = new HashSet<>();
    for (int i = 0; i < elements.getLength(); i++) {
      values.add(((Element) elements.item(i)).getAttribute(name));
    }
    return values;
  }

  @Test
  void coloniesAboveEachOtherArePartedByTheSliceSpacing() {
    ImagePlus image =
        new Scene(60, 60, 12, 0)
            .add(
                (x, y, z) ->
                    z % 6 == 2 && x % 4 < 2 && y % 4 < 2 && x < 16 && y < 16
                        ? 1 + x / 4 + y / 4 * 4 + z / 6 * 16
                        : 0)
            .image("stack.tif");
    String labels = "labels=" + saved(image);
    TestImages.calibrate(image, 1, 3);
    assertArrayEquals(
        IntStream.range(0, 32).map(i -> i / 16 + 1).asDoubleStream().toArray(),
        run(image, labels).column("Graph"));
    TestImages.calibrate(image, 1, 0.5);
    assertEquals(1, run(image, labels, "overwrite").column("Graph")[31]);
  }

  @Test
  void fociAreCountedInTheirNucleiZeroIncluded() {
    Scene nuclei =
        Scene.blank(160)
            .disc(40, 40, 20, 80)
            .disc(110, 40, 20, 80)
            .disc(40, 110, 20, 80)
            .noise(2, 1);
    Scene foci =
        Scene.blank(160)
            .disc(34, 36, 3, 200)
            .disc(47, 44, 3, 200)
            .disc(40, 110, 3, 200)
            .disc(120, 130, 3, 200)
            .noise(2, 2);
    ImageStack channels = new ImageStack(160, 160);
    channels.addSlice(foci.plane(0));
    channels.addSlice(nuclei.plane(0));
    ImagePlus image = new ImagePlus("foci", channels);
    image.setDimensions(2, 1, 1);
    Saved saved = run(image, "child_channel=1");
    assertArrayEquals(new double[] {2, 0, 1}, saved.column("Children"));
    assertEquals(
        List.of("1", "1", "3", "0"),
        Saved.csv(saved.file(Product.CHILDREN)).stream().map(row -> row.get("Parent")).toList());
    String children = "children=" + saved(saved.image(Product.CHILD_LABELS));
    assertArrayEquals(
        new double[] {2, 0, 1}, run(image, children, "channel=2", "overwrite").column("Children"));
    assertTrue(refusal(image, "child_channel=3", "overwrite").contains("last channel is 2"));
  }

  @Test
  void oneObjectOrNoneGivesNoGraph() {
    assertArrayEquals(
        new double[] {0}, run(Scene.blank(64).disc(30, 30, 9, 60).image("one")).column("Graph"));
    Saved none = run(Scene.blank(64).image("none"));
    assertEquals(List.of(), none.rows());
    assertEquals(List.of(), Saved.csv(none.file(Product.NODES)));
  }

  @Test
  void badLabelsAndTraitsAreNamed() {
    String small = saved(Scene.blank(64).image("small.tif"));
    assertEquals(
        "The label image is 64 x 64 and the image is 400 x 400.",
        refusal(colonies(), "labels=" + small));
    assertTrue(refusal(colonies(), "children=" + small).contains("64 x 64"));
    assertTrue(refusal(colonies(), "by=size,colour").contains("no column \"colour\""));
    assertTrue(refusal(colonies(), "labels=" + small, "find=dark").contains("not both"));
    Saved saved = run(colonies(), "by=solidity", "labels=" + saved(colonies()));
    Set<String> columns = Saved.csv(saved.file(Product.LINKS)).get(0).keySet();
    assertEquals(
        List.of("Match_Solidity"),
        columns.stream().filter(name -> name.startsWith("Match_")).toList());
  }

  @Test
  void parentsThatShineThroughAreNotTheirOwnChildren() {
    ImageStack channels = new ImageStack(64, 64);
    channels.addSlice(Scene.blank(64).disc(30, 30, 12, 200).plane(0));
    channels.addSlice(Scene.blank(64).disc(30, 30, 12, 20).plane(0));
    ImagePlus image = new ImagePlus("control", channels);
    image.setDimensions(2, 1, 1);
    String note =
        Form.of(GraphsCommand.class)
            .command(List.of("child_channel=2"))
            .runAndSave(image, "control", done -> {})
            .notes();
    assertTrue(note.contains("Children: 0. Not counted: 1"), note);
    assertArrayEquals(new double[] {0}, run(image, "child_channel=2").column("Children"));
  }
}
