package fiji.plugin.gestalt.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.command.adapter.ScriptOutputs;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.file.ImageFiles;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.planted.Scene;
import fiji.plugin.gestalt.testing.TestImages;
import ij.ImagePlus;
import ij.measure.ResultsTable;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.scijava.Context;
import org.scijava.command.Command;
import org.scijava.command.CommandModule;
import org.scijava.command.CommandService;
import org.scijava.convert.ConvertService;

/** Commands as a script calls them, through SciJava. */
class ScriptsTest {
  private static final Context CONTEXT = new Context(CommandService.class, ConvertService.class);
  private final ImagePlus image = ImageFiles.open(TestImages.FOLDER.resolve("discs.tif"));

  @AfterAll
  static void close() {
    CONTEXT.dispose();
  }

  private CommandModule run(Class<? extends Command> type, Object... inputs)
      throws InterruptedException, ExecutionException {
    Object[] all = Stream.concat(Stream.of("image", image), Stream.of(inputs)).toArray();
    return CONTEXT.getService(CommandService.class).run(type, false, all).get();
  }

  @Test
  void labelsMayBeAnImageAFileOrText(@TempDir Path folder)
      throws InterruptedException, ExecutionException {
    Object result = run(SegmentCommand.class, "out", folder.toFile()).getOutput("result");
    Path file = folder.resolve("discs.labels.tif");
    for (Object labels :
        List.of(result, file.toFile(), file.toString(), new StringBuilder(folder.toString()))) {
      assertEquals(
          14,
          ((ResultsTable) run(MeasureCommand.class, "labels", labels).getOutput("table")).size(),
          labels.toString());
    }
  }

  @Test
  void everyLayerTableAndRoiCanBeHad() throws InterruptedException, ExecutionException {
    Scene parent = Scene.blank(image.getWidth()).map(value -> 7);
    CommandModule segment = run(SegmentCommand.class, "outlines", "none");
    ScriptOutputs made =
        (ScriptOutputs)
            run(
                    GraphsCommand.class,
                    "labels",
                    parent.image("all"),
                    "children",
                    segment.getOutput("result"))
                .getOutput("outputs");
    assertEquals(List.of("levels", "children"), made.layerNames());
    assertEquals(14, made.table("objects").getValue("Children", 0));
    assertEquals(7, made.table("children").getValue("Parent", 13));
    assertEquals(14, made.layer("children").getStatistics().max);
    assertEquals(14, ((ScriptOutputs) segment.getOutput("outputs")).rois().size());
    assertTrue(
        assertThrows(InputException.class, () -> made.table("tracks"))
            .getMessage()
            .contains("[objects, nodes, links, children]"));
  }

  @Test
  void aTablePrintsAndConverts() {
    Table table =
        new Table(2)
            .add("Id", row -> 16_777_217 * row)
            .add("Mean", row -> row / 3.0)
            .addText("Unit", row -> "µm");
    assertEquals(
        "      Id      Mean  Unit\n       0         0    µm\n16777217  0.333333    µm",
        table.toString());
    assertTrue(new Table(25).add("Id", row -> row).toString().endsWith("19\n... and 5 more rows"));
    ResultsTable results =
        CONTEXT.getService(ConvertService.class).convert(table, ResultsTable.class);
    assertEquals(List.of("Id", "Mean", "Unit"), List.of(results.getHeadings()));
    assertEquals(1 / 3.0, results.getValue("Mean", 1));
    assertEquals("µm", results.getStringValue("Unit", 1));
  }
}
