package fiji.plugin.gestalt.evaluation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.file.ImageFiles;
import fiji.plugin.gestalt.planted.Scene;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The scorer, on cases that are small enough to work out by hand. */
class ScoresTest {
  /** One row, with a digit for each pixel. */
  private static LabelMap row(String digits) {
    return new LabelMap(digits.length(), 1, digits.chars().map(digit -> digit - '0').toArray());
  }

  @Test
  void aMatchNeedsMoreThanItsThreshold() {
    // The ratios are 3/4, exactly 1/2, and 3/5; the 7 matches nothing.
    ObjectScore score = ObjectScore.ofObjects(row("111102222033333000"), row("444005500066600077"));
    assertEquals(2.0 / 5, score.ap(0.5));
    assertEquals(1.0 / 6, score.ap(0.6));
    assertEquals(4.0 / 7, score.f1(0.5));
    assertEquals((2 * 2.0 / 5 + 3 / 6.0) / 10, score.meanAp(), 1e-12);
    assertEquals(
        3.0 / 6,
        ObjectScore.pooled(List.of(score, ObjectScore.ofObjects(row("1"), row("2")))).ap(0.5));
  }

  @Test
  void cellsAreScoredOnTheLabelledPixelsAlone() {
    assertEquals(1, ObjectScore.ofCells(row("1100222200000"), row("3333444555555")).ap(0.7));
  }

  @Test
  void twoRegionsFoundAsOne() {
    RegionScore merged = RegionScore.of(List.of(row("1122")), row("1111"));
    assertEquals(0.5, merged.covering());
    assertEquals(2.0 / 6, merged.rand(), 1e-12);
    assertEquals(1, merged.variation(), 1e-12);
    RegionScore right = RegionScore.of(List.of(row("1122")), row("3344"));
    assertEquals(
        0.75, RegionScore.atBestCut(List.of(List.of(right, merged), List.of(merged))).covering());
  }

  @Test
  void curvesAreThinnedAndMayBeTwoPixelsOff() {
    Function<Scene.Formula, LabelMap> drawn =
        shape -> {
          float[] values = new Scene(40, 20, 1, 0).add(shape).values();
          return new LabelMap(
              40, 20, IntStream.range(0, values.length).map(i -> (int) values[i]).toArray());
        };
    LabelMap band = drawn.apply((x, y, z) -> Math.abs(y - 10) <= 2 ? 1 : 0);
    assertEquals(
        1,
        CentreLineScore.of(band, drawn.apply((x, y, z) -> y == 12 && x > 4 && x < 35 ? 1 : 0))
            .precision());
    assertEquals(0, CentreLineScore.of(band, drawn.apply((x, y, z) -> y == 13 ? 1 : 0)).f());
  }

  @Test
  void theCommandPrintsItsTableAndDrawsTheWorstCases(@TempDir Path out) {
    List<String> lines = new ArrayList<>();
    Accuracy.run(out, List.of("test-images/nuclei", "min_size=1e9"), lines::add);
    assertEquals("| nuclei, 1 image | `segment min_size=1e9` | AP@0.5 | 0.000 |", lines.get(2));
    assertEquals("| | | Found | 0 of 125, and 0 more |", lines.get(6));
    int[] pixels =
        (int[]) ImageFiles.open(out.resolve("nuclei.worst.png")).getProcessor().getPixels();
    assertTrue(Arrays.stream(pixels).anyMatch(pixel -> (pixel & 0xffffff) == 0x00ffff));
    assertThrows(InputException.class, () -> Accuracy.run(out, List.of("test-images"), lines::add));
    assertThrows(
        InputException.class,
        () -> Accuracy.run(out, List.of("test-images/nuclei", "size=3"), lines::add));
  }
}
