package fiji.plugin.gestalt.command;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.command.adapter.Form;
import fiji.plugin.gestalt.command.adapter.LayerCommand;
import fiji.plugin.gestalt.command.adapter.Option;
import fiji.plugin.gestalt.command.adapter.PlaneByPlane;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.planted.Scene;
import fiji.plugin.gestalt.testing.Saved;
import ij.ImagePlus;
import ij.VirtualStack;
import ij.gui.Line;
import ij.gui.Overlay;
import ij.gui.PointRoi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One set of bad inputs against every command. */
class BadInputTest {
  @TempDir private Path folder;

  static List<Class<? extends LayerCommand>> commands() {
    return List.of(
        SegmentCommand.class,
        GradientCommand.class,
        BlobsCommand.class,
        HierarchyCommand.class,
        MeasureCommand.class,
        GraphsCommand.class,
        TrackCommand.class,
        CrxCommand.class,
        CurvesCommand.class,
        ClassifyCommand.class,
        PatternsCommand.class);
  }

  static Stream<Class<? extends LayerCommand>> commandsOnVolumes() {
    return commands().stream().filter(type -> !PlaneByPlane.class.isAssignableFrom(type));
  }

  private static ImagePlus image() {
    ImagePlus image = Scene.blank(48).disc(20, 20, 8, 60).image("disc.tif");
    // Classify's example.
    image.setOverlay(new Overlay(new PointRoi(20, 20)));
    return image;
  }

  private String refusal(Class<? extends LayerCommand> type, ImagePlus image, String... settings) {
    return assertThrows(InputException.class, () -> Saved.run(type, image, folder, settings))
        .getMessage();
  }

  @ParameterizedTest
  @MethodSource("commands")
  void wrongKeysAndValuesAreNamed(Class<? extends LayerCommand> type) {
    assertTrue(refusal(type, image(), "colour=red").contains("no key \"colour\""));
    for (Option option : Form.of(type).options()) {
      if (option.kind() != Option.Kind.TEXT && option.kind() != Option.Kind.FOLDER) {
        assertTrue(
            refusal(type, image(), option.key() + "=nonsense")
                .matches(option.key() + " must be .*nonsense.*"));
      }
      if (option.kind() == Option.Kind.NUMBER || option.kind() == Option.Kind.WHOLE_NUMBER) {
        assertTrue(refusal(type, image(), option.key() + "=-99").startsWith(option.key()));
      }
      if (option.key().equals("channel")) {
        assertTrue(refusal(type, image(), "channel=2").contains("has 1 channel"));
      }
    }
    assertEquals(List.of(), List.of(folder.toFile().list()));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void aLineIsNoArea(Class<? extends LayerCommand> type) {
    ImagePlus image = image();
    image.setRoi(new Line(2, 2, 30, 30));
    String[] settings =
        type.equals(PatternsCommand.class) ? new String[] {"of=objects"} : new String[0];
    assertTrue(refusal(type, image, settings).contains("straight line"));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void nothingIsChangedOrOverwrittenUnasked(Class<? extends LayerCommand> type) throws IOException {
    ImagePlus image = image();
    Saved saved = Saved.run(type, image, folder);
    assertArrayEquals(Saved.pixels(image()), Saved.pixels(image));
    List<Product> products = Form.of(type).command(List.of()).products();
    Set<String> declared =
        products.stream().map(product -> product.fileName("disc")).collect(Collectors.toSet());
    assertTrue(declared.containsAll(Set.of(folder.toFile().list())));
    Path first =
        saved.file(
            products.stream()
                .filter(product -> Files.exists(saved.file(product)))
                .findFirst()
                .orElseThrow());
    Files.writeString(first, "mine");
    assertTrue(refusal(type, image).contains("exists already"));
    assertEquals("mine", Files.readString(first));
    Saved.run(type, image, folder, "overwrite");
    assertNotEquals(4, Files.size(first));
  }

  @ParameterizedTest
  @MethodSource("commandsOnVolumes")
  void aFrameThatCannotFitIsRefusedWithItsSize(Class<? extends LayerCommand> type) {
    ImagePlus huge = new ImagePlus("huge", new VirtualStack(1024, 1024, 3000, "16-bit"));
    huge.setDimensions(1, 1500, 2);
    // With a folder to save in, some would work in tiles.
    LayerCommand command = Form.of(type).command(List.of());
    assertTrue(
        assertThrows(InputException.class, () -> command.runAndSave(huge, "huge", done -> {}))
            .getMessage()
            .matches("A frame of 1024 x 1024 x 1500 pixels needs about \\d+ MB.*"));
  }

  @Test
  void numbersMayHaveADecimalCommaUnlessThatIsAmbiguous() {
    assertEquals(
        0,
        Saved.run(SegmentCommand.class, image(), folder, "MAX_SIZE=0,5", "Find=Bright")
            .rows()
            .size());
    assertTrue(refusal(SegmentCommand.class, image(), "min_size=1,000").contains("ambiguous"));
  }
}
