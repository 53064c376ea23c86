package fiji.plugin.gestalt.hierarchy;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.blob.Adjacency;
import fiji.plugin.gestalt.blob.Basins;
import fiji.plugin.gestalt.blob.DisjointSets;
import fiji.plugin.gestalt.blob.Links;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.imagej.Inputs;
import fiji.plugin.gestalt.match.Match;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.ops.HierarchyOp;
import fiji.plugin.gestalt.ops.HierarchyOptions;
import fiji.plugin.gestalt.ops.HierarchyResult;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.SegmentOp;
import fiji.plugin.gestalt.ops.SegmentOptions;
import fiji.plugin.gestalt.planted.Scene;
import fiji.plugin.gestalt.segment.Find;
import fiji.plugin.gestalt.testing.TestImages;
import ij.IJ;
import ij.ImagePlus;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HierarchyTest {
  /** Single linkage, whose tree is known: that of a minimum spanning forest. */
  private static final Comparison BY_PASS =
      new Comparison() {
        @Override
        public double miss(
            int a, int b, float length, float sum, float pass, FactorRecorder recorder) {
          return recorder.power("Pass", pass, 1);
        }

        @Override
        public void merge(int into, int from, float length) {}
      };

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 150})
  void aCutOfSingleLinkageIsTheComponentsOfTheLinksUnderIt(int size) {
    Field relief = new Scene(size, size, 1, 10).noise(1, size).field();
    Labels leaves = Basins.of(relief, Labels.uniform(relief.grid(), 1));
    Tree tree = new Merger(leaves, Adjacency.of(leaves, null, relief), BY_PASS).finish();
    assertEquals(2 * leaves.count() - 1, tree.nodes());
    Links links = Adjacency.of(leaves, null, relief);
    for (double filter = 8.5; filter < 11; filter += 0.25) {
      DisjointSets sets = new DisjointSets(leaves.count() + 1);
      for (int link = 0; link < links.count(); link++) {
        if (links.pass(link) <= filter) {
          sets.join(links.first(link), links.second(link));
        }
      }
      int[] top = tree.cutAt(filter);
      assertSamePartition(IntStream.rangeClosed(1, leaves.count()), sets::root, leaf -> top[leaf]);
      assertEquals(
          IntStream.rangeClosed(1, leaves.count())
              .mapToObj(leaf -> top[leaf])
              .collect(Collectors.toSet()),
          tree.nodesAt(filter).boxed().collect(Collectors.toSet()));
      int[] pruned = tree.prunedAt(filter).leaves().toArray();
      int[] pixels = leaves.toArray();
      assertSamePartition(IntStream.range(0, pixels.length), i -> top[pixels[i]], i -> pruned[i]);
    }
  }

  private static void assertSamePartition(
      IntStream items, IntUnaryOperator first, IntUnaryOperator second) {
    Set<List<Integer>> pairs =
        items
            .mapToObj(i -> List.of(first.applyAsInt(i), second.applyAsInt(i)))
            .collect(Collectors.toSet());
    assertEquals(pairs.size(), pairs.stream().map(pair -> pair.get(0)).distinct().count());
    assertEquals(pairs.size(), pairs.stream().map(pair -> pair.get(1)).distinct().count());
  }

  @Test
  void cutsAreNestedAndTheirLabelsAreTheTablesNodes() {
    ImagePlus photo = IJ.openImage(TestImages.FOLDER.resolve("ihc.png").toString());
    HierarchyResult found =
        HierarchyOp.hierarchy(
            Inputs.of(photo, Inputs.Axis.AUTO), new HierarchyOptions(Find.REGIONS, 6, 0));
    double[] parents = found.nodes().numbers("Parent");
    double[] links = found.nodes().numbers("Link");
    long regionsBefore = Long.MAX_VALUE;
    float[] finest = found.levels().plane(0, 0, 0).values();
    for (int cut = 0; cut < 6; cut++) {
      float[] labels = found.levels().plane(cut, 0, 0).values();
      int[] areas = new int[parents.length + 1];
      for (int i = 0; i < labels.length; i++) {
        int node = (int) finest[i];
        while (parents[node - 1] != 0
            && links[(int) parents[node - 1] - 1] <= found.links().get(cut)) {
          node = (int) parents[node - 1];
        }
        assertEquals(node, labels[i]);
        areas[node]++;
      }
      for (int node = 1; node < areas.length; node++) {
        assertTrue(areas[node] == 0 || areas[node] == found.nodes().numbers("Area")[node - 1]);
      }
      long regions = Arrays.stream(areas).filter(area -> area > 0).count();
      assertTrue(regions < regionsBefore);
      regionsBefore = regions;
    }
  }

  @Test
  void linkValuesDoNotDependOnTheImage() {
    HierarchyOptions options = HierarchyOptions.DEFAULTS;
    assertEquals(
        HierarchyOp.hierarchy(Hyperstack.of(Scene.blank(9).img()), options).links(),
        HierarchyOp.hierarchy(Hyperstack.of(Scene.cells(3, 30, 1).img()), options).links());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 12})
  void fourNoisyQuartersAreFourRegions(int depth) {
    Scene scene =
        new Scene(128, 128, depth, 100).add((x, y, z) -> 40 * (x / 64) + 80 * (y / 64)).noise(5, 1);
    Table table =
        SegmentOp.segment(
                Hyperstack.of(scene.img()), SegmentOptions.DEFAULTS.withFind(Find.REGIONS))
            .table();
    assertArrayEquals(
        new double[] {100, 140, 180, 220},
        Arrays.stream(table.numbers("Mean")).sorted().toArray(),
        2);
  }

  @Test
  void histogramsMatchByTheSumOfTheirMinima() {
    assertEquals(
        0.6f,
        Match.ofHistograms(new float[] {0.5f, 0.5f, 0, 0, 0.1f, 0.7f, 0.1f, 0.1f}, 0, 4, 4),
        1e-6);
  }
}
