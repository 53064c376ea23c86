package fiji.plugin.gestalt.segment;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.hierarchy.Factor;
import fiji.plugin.gestalt.image.Digitized;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Scale;
import fiji.plugin.gestalt.ops.Example;
import fiji.plugin.gestalt.ops.Explanation;
import fiji.plugin.gestalt.ops.FiltersOp;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.SegmentOp;
import fiji.plugin.gestalt.ops.SegmentOptions;
import fiji.plugin.gestalt.ops.Segmentation;
import fiji.plugin.gestalt.planted.Scene;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reasons, frozen filters, examples and attention. */
class FeedbackTest {
  private static final SegmentOptions DEFAULTS = SegmentOptions.DEFAULTS;

  private static Segmentation segment(Scene scene, SegmentOptions options) {
    return SegmentOp.segment(Hyperstack.of(scene.img()), options);
  }

  private static Scene pair(double apart) {
    return Scene.blank(128)
        .disc(40, 60, 14, 60)
        .disc(40 + apart, 60, 14, 60)
        .disc(100, 20, 14, 60)
        .noise(3, 1);
  }

  @ParameterizedTest
  @EnumSource(Find.class)
  void theEvidenceOfEachReasonAddsUpToItsValue(Find find) {
    Scene scene = find == Find.CELLS ? Scene.cells(5, 30, 1) : pair(25);
    Explanation found =
        SegmentOp.explain(
            Hyperstack.of(scene.map(value -> find == Find.DARK ? 300 - value : value).img()),
            0,
            DEFAULTS.withFind(find));
    List<Reason> reasons =
        IntStream.rangeClosed(1, found.count())
            .boxed()
            .flatMap(id -> found.of(id).stream())
            .filter(reason -> !reason.factors().isEmpty())
            .toList();
    assertTrue(reasons.stream().anyMatch(reason -> reason.decision() == Reason.Decision.SPLIT));
    for (Reason reason : reasons) {
      assertEquals(
          Math.log(reason.value()),
          reason.factors().stream().mapToDouble(Factor::evidence).sum(),
          1e-4);
      assertEquals(reason.decision() != Reason.Decision.MERGED, reason.value() > reason.filter());
    }
  }

  @Test
  void aDeeperNeckIsASurerSplitAndLoneObjectsHaveNone() {
    List<Explanation> found =
        Stream.of(21, 27)
            .map(apart -> SegmentOp.explain(Hyperstack.of(pair(apart).img()), 0, DEFAULTS))
            .toList();
    assertTrue(
        found.get(0).between(2, 3).orElseThrow().confidence()
            < found.get(1).between(2, 3).orElseThrow().confidence());
    assertTrue(found.get(0).between(1, 2).isEmpty());
    assertEquals(found.get(0).of(1), found.get(0).at(100, 20, 0));
    assertEquals(List.of(), found.get(0).at(5, 120, 0));
    assertThrows(InputException.class, () -> found.get(0).of(4));
    assertEquals(0, segment(pair(27), DEFAULTS).reasons().rows());
    assertTrue(
        segment(pair(27), DEFAULTS.withReasons(true)).reasons().texts("Factor").contains("Neck"));
  }

  @ParameterizedTest
  @EnumSource(Find.class)
  void anImagesOwnFiltersGiveItsOwnResult(Find find) {
    Scene scene = find == Find.CELLS ? Scene.cells(5, 30, 1) : pair(24);
    Hyperstack image =
        Hyperstack.of(scene.map(value -> find == Find.DARK ? 300 - value : value).img())
            .withScale(Scale.of(0.3, 0.3, 1, "µm"));
    Segmentation tuned = SegmentOp.segment(image, DEFAULTS.withFind(find));
    assertTrue(tuned.count() > 1);
    Segmentation frozen = SegmentOp.segment(image, DEFAULTS.withFilters(tuned.leadingFilters()));
    assertArrayEquals(tuned.frames().get(0).toArray(), frozen.frames().get(0).toArray());
  }

  @Test
  void frozenFiltersShowALossOfSignalThatTuningHides() {
    Filters control = segment(Scene.grid(1), DEFAULTS).leadingFilters();
    assertEquals(20, control.diameter(), 1);
    assertEquals(5, control.value(Filter.NOISE, 0), 0.5);
    Scene treated = Scene.grid(2).map(value -> value / 25);
    assertEquals(64, segment(treated, DEFAULTS).count());
    assertEquals(0, segment(treated, DEFAULTS.withFilters(control)).count());
    assertEquals(64, segment(Scene.grid(2), DEFAULTS.withFilters(control)).count());
    assertEquals(0, segment(Scene.blank(200).noise(5, 3), DEFAULTS.withFilters(control)).count());
  }

  @Test
  void poolingTakesMediansAndLeavesOutBlankFields() {
    List<Filters> all = new ArrayList<>();
    for (int height : new int[] {0, 0, 0, 0, 40, 900, 80}) {
      all.add(
          segment(Scene.blank(96).disc(40, 40, 12, height).noise(3, height), DEFAULTS)
              .leadingFilters());
    }
    assertEquals(80, Filters.pooled(all).value(Filter.HEIGHT, 0), 10);
    assertThrows(InputException.class, () -> segment(pair(30), DEFAULTS.withFilters(all.get(0))));
  }

  @Test
  void filtersForAnotherUnitOrModeAreRefused() {
    Filters inPixels = segment(pair(30), DEFAULTS).leadingFilters();
    Hyperstack calibrated = Hyperstack.of(pair(30).img()).withScale(Scale.of(2, 2, 2, "µm"));
    assertTrue(
        assertThrows(
                InputException.class,
                () -> SegmentOp.segment(calibrated, DEFAULTS.withFilters(inPixels)))
            .getMessage()
            .contains("µm"));
    assertThrows(InputException.class, () -> DEFAULTS.withFind(Find.CELLS).withFilters(inPixels));
  }

  private static Example outline(int x, int y, int radius) {
    int side = 2 * radius + 1;
    int[] inside =
        IntStream.range(0, side * side)
            .filter(i -> Math.hypot(i % side - radius, i / side - radius) <= radius)
            .toArray();
    return new Example(
        "one",
        "alike",
        Arrays.stream(inside).map(i -> x - radius + i % side).toArray(),
        Arrays.stream(inside).map(i -> y - radius + i / side).toArray(),
        0,
        0);
  }

  @Test
  void examplesChooseBetweenNucleiAndTheFociInThem() {
    Scene scene = Scene.blank(320);
    for (int i = 0; i < 9; i++) {
      scene.disc(60 + i % 3 * 100, 60 + i / 3 * 100, 34, 60);
    }
    for (int i = 0; i < 9; i++) {
      scene
          .disc(48 + i % 3 * 100, 60 + i / 3 * 100, 3, 220)
          .disc(72 + i % 3 * 100, 60 + i / 3 * 100, 3, 220);
    }
    Hyperstack image = Hyperstack.of(scene.noise(3, 1).img());
    for (Example example : List.of(outline(60, 60, 34), outline(48, 60, 3))) {
      Filters learnt = FiltersOp.ofExamples(image, List.of(example), DEFAULTS);
      double[] areas =
          SegmentOp.segment(image, DEFAULTS.withFilters(learnt)).table().numbers("Area");
      assertEquals(example.xs().length > 100 ? 9 : 18, areas.length);
      assertEquals(1, Arrays.stream(areas).average().orElseThrow() / example.xs().length, 0.3);
    }
    assertThrows(
        InputException.class,
        () -> FiltersOp.ofExamples(image, List.of(outline(60, 60, 0)), DEFAULTS));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 6})
  void attentionSkipsEmptyAreasAndChangesNothing(int depth) {
    Scene scene =
        new Scene(500, 300, depth, 100).disc(64, 64, 9, 60).disc(440, 250, 9, 30).noise(4, depth);
    Digitized image = Defects.digitize(scene.field());
    Ranges ranges = Ranges.of(image, 9, Double.POSITIVE_INFINITY, false);
    Foreground attended = Foreground.of(image, ranges);
    Foreground whole = Foreground.of(image, ranges, 1000);
    assertArrayEquals(whole.mask().toArray(), attended.mask().toArray());
    assertArrayEquals(
        whole.mask().sums(whole.height()), attended.mask().sums(attended.height()), 1e-3);
    assertTrue(
        Labels.positive(attended.height()).size() < 0.6 * Labels.positive(whole.height()).size());
  }

  @Test
  void aDimObjectThatNearlyTouchesBrightOnesKeepsItsArea() {
    Scene scene =
        Scene.blank(200)
            .disc(100, 100, 12, 100)
            .disc(74, 100, 12, 600)
            .disc(126, 100, 12, 600)
            .disc(100, 40, 12, 600);
    double[] areas = segment(scene.noise(5, 1), DEFAULTS).table().numbers("Area");
    assertEquals(4, areas.length);
    assertEquals(441, Arrays.stream(areas).min().orElseThrow(), 45);
  }

  @Test
  void theStarsBetweenPackedDiscsAreGapsAndNotDarkObjects() {
    Scene scene =
        Scene.blank(228)
            .add(
                (x, y, z) ->
                    Math.pow(x % 19 - 9.5, 2) + Math.pow(y % 19 - 9.5, 2) > 100
                        ? 0
                        : 80 - (Math.pow(x % 19 - 9.5, 2) + Math.pow(y % 19 - 9.5, 2)) / 4);
    Segmentation found = segment(scene.noise(4, 1), DEFAULTS);
    assertEquals(Find.BRIGHT, found.leadingFilters().find());
    assertEquals(144, found.count());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aConfluentFieldIsReadAsObjectsEvenWithDarkNucleoli(boolean nucleoli) {
    Scene scene = Scene.blank(280);
    Random random = new Random(1);
    double[][] nuclei = new double[81][];
    Arrays.setAll(
        nuclei,
        i ->
            new double[] {
              20 + i % 9 * 30 + 2 * random.nextGaussian(),
              20 + i / 9 * 30 + 2 * random.nextGaussian()
            });
    scene.add(
        (x, y, z) -> {
          double depth =
              Arrays.stream(nuclei)
                      .mapToDouble(at -> Math.hypot(x - at[0], y - at[1]))
                      .min()
                      .orElseThrow()
                  / 16.5;
          return depth > 1
              ? 0
              : nucleoli && Math.abs(depth - 0.1) < 0.1 ? 25 : 100 - 30 * depth * depth;
        });
    Segmentation found =
        segment(scene.noise(3, 1), nucleoli ? DEFAULTS.withFind(Find.BRIGHT) : DEFAULTS);
    assertEquals(Find.BRIGHT, found.leadingFilters().find());
    // Where nuclei press on each other there is no neck, and a few are joined or split.
    assertEquals(81, found.count(), 10);
  }
}
