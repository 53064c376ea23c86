package fiji.plugin.gestalt.explorer;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.command.ExploreCommand;
import fiji.plugin.gestalt.command.SegmentCommand;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Inputs;
import fiji.plugin.gestalt.imagej.file.ClassifierFiles;
import fiji.plugin.gestalt.imagej.file.ImageFiles;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.segment.Find;
import fiji.plugin.gestalt.testing.Saved;
import fiji.plugin.gestalt.testing.TestImages;
import ij.ImagePlus;
import ij.gui.Roi;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExploreTest {
  @TempDir private Path folder;

  private static ImagePlus open(String name) {
    return ImageFiles.open(TestImages.FOLDER.resolve(name));
  }

  private static Hyperstack input(String name) {
    return Inputs.of(open(name), Inputs.Axis.AUTO);
  }

  private static Plan plan(double detail, String edits) {
    return Plan.of(Find.AUTO, 0, detail, 0, Edit.parse(edits));
  }

  private static int count(double detail, String edits) {
    return Replay.of(input("discs.tif"), plan(detail, edits)).table().rows();
  }

  @ParameterizedTest
  @CsvSource({
    "coins.png, detail=4, min_size=30",
    "cells.tif, detail=-2, find=regions",
    "balls.tif, detail=0, axis=auto",
    "channels.tif, detail=0, channel=2"
  })
  void withoutEditsItGivesWhatSegmentGives(String name, String first, String second) {
    Saved expected =
        Saved.run(SegmentCommand.class, open(name), folder.resolve("a"), first, second);
    Saved found = Saved.run(ExploreCommand.class, open(name), folder.resolve("b"), first, second);
    assertArrayEquals(expected.labels(), found.labels());
    assertEquals(expected.rows(), found.rows());
  }

  @Test
  void editsHoldAtEveryDetail() {
    assertEquals(List.of(14, 13), List.of(count(0, ""), count(-20, "")));
    assertEquals(13, count(0, "merge 80,165 97,165"));
    assertEquals(14, count(-20, "split 80,165 at -20"));
    assertEquals(12, count(0, "delete 80,165 at -20"));
    assertEquals(13, count(-20, "delete 80,165"));
    assertEquals(14, count(0, "delete 24,24; keep 24,24"));
    assertEquals(12, count(0, "merge 24,24 72,24 120,24"));
    assertEquals(14, count(0, "merge 24,24 72,24 120,24; split 72,24"));
  }

  @Test
  void aSplitGivesTwoFairPartsAndLosesNoPixel() {
    Hyperstack coins = input("coins.png");
    Cut cut = new Cutter(coins, 0, plan(0, "").options()).cut(plan(0, ""));
    int fairer = 0;
    for (int group :
        Arrays.stream(cut.groups())
            .filter(own -> own > cut.tree().leaves().count())
            .distinct()
            .toArray()) {
      int[] leaves = EditedLeaves.leavesOf(cut.groups(), group);
      List<int[]> parts = cut.splitter().parts(leaves);
      assertEquals(2, parts.size());
      assertArrayEquals(leaves, parts.stream().flatMapToInt(Arrays::stream).sorted().toArray());
      double[] pixels =
          cut.tree().summed(Arrays.stream(cut.splitter().sizes()).asDoubleStream().toArray());
      double last =
          IntStream.range(1, group)
              .filter(node -> cut.tree().parent()[node] == group)
              .mapToDouble(node -> pixels[node])
              .min()
              .orElseThrow();
      double own =
          parts.stream()
              .mapToDouble(part -> Arrays.stream(part).mapToDouble(leaf -> pixels[leaf]).sum())
              .min()
              .orElseThrow();
      assertTrue(own >= last);
      fairer += own > last ? 1 : 0;
    }
    assertTrue(fairer > 0);
  }

  @Test
  void anEditChangesItsOwnFrameAndOneThatHitsNothingIsCounted() {
    Replay found =
        Replay.of(
            input("channels.tif"),
            plan(0, "delete 25,25,2; delete 1,90; split 999,1; mark 1,1,9 as a"));
    assertArrayEquals(new double[] {1, 1, 2, 3, 3}, found.table().numbers("Frame"));
    assertEquals(3, found.missed());
  }

  @Test
  void marksOnAnotherFrameNameThisOneAndMakeAClassifier() {
    String marks = "mark 20,25 as wrong; mark 21,25 as disc";
    Plan plan = plan(0, marks);
    Trees trees =
        new Trees(
            open("channels.tif"), new ViewRequest(plan, Inputs.Axis.AUTO, null, 2, List.of()));
    Cut cut = trees.of(2).cut(plan);
    Measurements shown = Measurements.of(trees.measure(cut, plan), cut);
    assertEquals(List.of("disc", "unknown"), List.copyOf(shown.classCounts().keySet()));
    assertEquals(List.of(2, 2), shown.spots().stream().map(Spot::plane).toList());
    Path model = folder.resolve("model.json");
    Saved.run(
        ExploreCommand.class, open("channels.tif"), folder, "edits=" + marks, "model=" + model);
    assertEquals("disc", ClassifierFiles.read(model).classes().get(0).name());
  }

  @Test
  void treesAreGrownAgainWhenThePixelsChange() {
    ImagePlus image = open("discs.tif");
    ViewRequest request = new ViewRequest(plan(0, ""), Inputs.Axis.AUTO, null, 0, List.of());
    Trees trees = new Trees(image, request);
    assertTrue(trees.serve(request));
    assertFalse(
        trees.serve(
            new ViewRequest(request.plan(), request.axis(), new Roi(0, 0, 50, 50), 0, List.of())));
    image.getProcessor().smooth();
    assertFalse(trees.serve(request));
  }

  @Test
  void editsSurviveAsText() {
    List<Edit> edits =
        List.of(
            new Edit(Edit.Kind.MERGE, List.of(new Spot(1, 2, 0), new Spot(3, 4, 5)), -0.3, ""),
            new Edit(Edit.Kind.MARK, List.of(new Spot(1, 2, 0)), 0, "=1+1; µ] \"100%\""));
    assertEquals(edits, Edit.parse(Edit.text(edits)));
    assertEquals("T cell", Edit.parse("Mark 1,2 as T cell").get(0).className());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cut 1,2",
        "split",
        "split 1",
        "split 1,2 3",
        "split -1,2",
        "mark 1,2",
        "mark 1,2 as unknown",
        "mark 1,2 as 5%"
      })
  void aBadEditIsRefused(String text) {
    assertThrows(InputException.class, () -> Edit.parse(text));
  }
}
