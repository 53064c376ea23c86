package fiji.plugin.gestalt.graph;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.planted.Nuclei;
import fiji.plugin.gestalt.planted.Rand;
import fiji.plugin.gestalt.planted.ScenePlan;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import net.imglib2.parallel.Parallelization;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GraphsTest {
  private static final Nuclei NUCLEI = Nuclei.drawn();

  private static double[] column(int count, IntToDoubleFunction value) {
    return IntStream.range(0, count).mapToDouble(value).toArray();
  }

  private static Nodes nodes(double field, double[] trait, double[]... centres) {
    return new Nodes(
        centres, column(trait.length, node -> 1), List.of(new Trait("Size", trait)), field);
  }

  private static double meanIndex(ScenePlan plan, String column, int seeds) {
    return IntStream.range(0, seeds)
        .mapToObj(seed -> plan.scene(NUCLEI, seed))
        .mapToDouble(scene -> Rand.index(scene.truth(), scene.graphs().objects(), column))
        .average()
        .orElseThrow();
  }

  /** Squares of four, in squares of four, and so on, each five times as far apart. */
  private static Nodes nested(int depth) {
    int count = 1 << 2 * depth;
    double[][] centres = new double[2][count];
    for (int node = 0; node < count; node++) {
      for (int bit = 0; bit < 2 * depth; bit++) {
        centres[bit % 2][node] += (node >> bit & 1) * 3 * Math.pow(5, bit >> 1);
      }
    }
    return nodes(Math.pow(4 * Math.pow(5, depth - 1), 2), column(count, node -> 1), centres);
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.MATCH_NONE,
      names = {"RANDOM.*", ".*CROWD"})
  void whatIsPlantedIsRecovered(ScenePlan plan) {
    double index = meanIndex(plan, plan.column(), 4);
    assertTrue(index >= 0.95, "index " + index);
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.MATCH_ALL, names = ".*CROWD")
  void aGradientInACrowdIsMostlyFoundAndBecomesAGraph(ScenePlan plan) {
    assertTrue(meanIndex(plan, "Gradient", 8) > 0.6);
    assertTrue(meanIndex(plan, "Graph", 8) > 0.6);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void chanceGivesNextToNothing(int dimensions) {
    int grouped = 0;
    int all = 0;
    for (int seed = 0; seed < 30; seed++) {
      Random random = new Random(seed);
      int count = seed < 3 ? 4000 : 100;
      double side = 12 * Math.pow(count, 1.0 / dimensions);
      double[][] centres = new double[dimensions][];
      Arrays.setAll(centres, axis -> random.doubles(count, 0, side).toArray());
      Nodes nodes =
          nodes(
              1.2 * Math.pow(side, dimensions),
              column(count, i -> Math.exp(0.3 * random.nextGaussian())),
              centres);
      grouped += count - Graphs.of(nodes).ofObjects(1).sizes()[0];
      all += count;
      assertEquals(1, Kinds.of(count, nodes.traits()).count());
    }
    assertTrue(grouped < 0.01 * all, grouped + " of " + all);
  }

  @Test
  void levelsRiseUntilNothingLinks() {
    Graphs graphs = Graphs.of(nested(5));
    assertEquals(4, graphs.depth());
    for (int level = 1; level <= 4; level++) {
      int shift = 2 * level;
      assertArrayEquals(
          IntStream.range(0, 1024).map(node -> (node >> shift) + 1).toArray(),
          graphs.ofObjects(level).ofItem());
    }
  }

  @Test
  void theThreadsDoNotMatter() {
    Nodes nodes = nested(7);
    Level one = Parallelization.runSingleThreaded(() -> Graphs.of(nodes)).levels().get(0);
    Level four = Parallelization.runWithNumThreads(4, () -> Graphs.of(nodes)).levels().get(0);
    assertArrayEquals(one.graphs().ofItem(), four.graphs().ofItem());
    assertArrayEquals(one.links().to(), four.links().to());
  }

  @Test
  void aColonyOfTwoUnlikeHalvesHasSubGraphs() {
    // In the other colonies neighbours are as unlike as any, so the trait has no weight at large.
    Random random = new Random(1);
    int count = 30 * 64;
    Graphs graphs =
        Graphs.of(
            nodes(
                3000 * 100,
                column(count, i -> i < 64 ? 1 + 3 * (i / 32) : 1 + 3 * random.nextDouble()),
                column(count, i -> 100 * (i >> 6) + 3 * (i % 8)),
                column(count, i -> 3 * (i / 8 % 8))));
    assertEquals(30, graphs.ofObjects(1).count());
    assertArrayEquals(
        IntStream.range(0, count).map(i -> i < 64 ? 1 + i / 32 : 0).toArray(),
        graphs.subGraphs().ofItem());
  }

  @Test
  void kindsAreNumberedFromTheCommonest() {
    Random random = new Random(2);
    int[] truth = IntStream.range(0, 300).map(i -> i < 50 ? 3 : i < 200 ? 1 : 2).toArray();
    Trait size =
        new Trait("Size", column(300, i -> Math.exp(random.nextGaussian(i < 50 ? 1 : 0, 0.08))));
    Trait light =
        new Trait(
            "Brightness", column(300, i -> Math.exp(random.nextGaussian(i < 200 ? 0 : 1, 0.08))));
    assertArrayEquals(truth, Kinds.of(300, List.of(size, light)).ofItem());
    assertArrayEquals(
        new int[] {2, 2, 2, 1, 1, 1, 1},
        Kinds.of(7, List.of(new Trait("Size", new double[] {9, 9, 9, 4, 4, 4, 4}))).ofItem());
  }
}
