package fiji.plugin.gestalt.blob;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fiji.plugin.gestalt.geometry.Ellipsoid;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.ops.BlobsOp;
import fiji.plugin.gestalt.ops.BlobsOptions;
import fiji.plugin.gestalt.ops.BlobsResult;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.planted.Scene;
import fiji.plugin.gestalt.testing.RandomLabels;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BlobsTest {
  private static int[] floodFilled(Grid grid, int[] classes) {
    int[] labels = new int[classes.length];
    int count = 0;
    for (int seed = 0; seed < classes.length; seed++) {
      if (classes[seed] == 0 || labels[seed] != 0) {
        continue;
      }
      labels[seed] = ++count;
      for (Deque<Integer> open = new ArrayDeque<>(List.of(seed)); !open.isEmpty(); ) {
        int pixel = open.pop();
        for (int k = 0; k < 27; k++) {
          int[] step = {k % 3 - 1, k / 3 % 3 - 1, k / 9 - 1};
          int other = RandomLabels.neighbour(grid, pixel, step[0], step[1], step[2]);
          boolean joins =
              classes[pixel] == Blobs.FLAT || Arrays.stream(step).map(Math::abs).sum() == 1;
          if (other >= 0 && joins && classes[other] == classes[pixel] && labels[other] == 0) {
            labels[other] = count;
            open.push(other);
          }
        }
      }
    }
    return labels;
  }

  @Test
  void blobsSumsAndLinksEqualThoseOfAFloodFill() {
    Random random = new Random(1);
    for (int trial = 0; trial < 200; trial++) {
      // One image is tall enough to be split between workers.
      Grid grid = trial == 0 ? Grid.of(300, 1000, 1) : RandomLabels.grid(random);
      int[] classes = RandomLabels.classes(grid, 2 + trial % 3, random);
      Blobs blobs = Blobs.of(Labels.of(grid, classes));
      int[] labels = floodFilled(grid, classes);
      assertArrayEquals(labels, blobs.labels().toArray());

      Map<List<Integer>, Double> borders = new HashMap<>();
      double[][] sums = new double[blobs.kinds().length][2];
      for (int i = 0; i < labels.length; i++) {
        assertEquals(classes[i], blobs.kinds()[labels[i]]);
        sums[labels[i]][0]++;
        sums[labels[i]][1] += RandomLabels.position(grid, i)[1] + 0.5;
        for (int axis = 0; axis < 3; axis++) {
          int other = RandomLabels.neighbour(grid, i, axis == 0 ? 1 : 0, axis % 2, axis / 2);
          if (other >= 0 && labels[other] != labels[i]) {
            List<Integer> pair = Stream.of(labels[i], labels[other]).sorted().toList();
            borders.merge(pair, grid.pixelMeasure() / grid.spacing(axis), Double::sum);
          }
        }
      }
      for (int blob = 1; blob < sums.length; blob++) {
        assertEquals(sums[blob][0], blobs.sums().size(blob));
        assertEquals(sums[blob][1] / sums[blob][0], blobs.sums().centre(blob, 1), 1e-9);
      }
      Links links = blobs.links();
      assertEquals(
          borders,
          IntStream.range(0, links.count())
              .boxed()
              .collect(
                  Collectors.toMap(
                      i -> List.of(links.first(i), links.second(i)),
                      i -> (double) links.length(i))));
    }
  }

  @Test
  void everyPixelDrainsToTheBasinOfItsLowestNeighbour() {
    Random random = new Random(2);
    for (int trial = 0; trial < 60; trial++) {
      Grid grid = RandomLabels.grid(random);
      float[] relief =
          new Scene(grid.width(), grid.height(), grid.depth(), 0).noise(1, trial).values();
      int[] basins = Basins.of(new Field(grid, relief), Labels.uniform(grid, 1)).toArray();
      int minima = 0;
      for (int i = 0; i < relief.length; i++) {
        int lowest = i;
        for (int[] step :
            new int[][] {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}) {
          int other = RandomLabels.neighbour(grid, i, step[0], step[1], step[2]);
          lowest = other >= 0 && relief[other] < relief[lowest] ? other : lowest;
        }
        boolean lowestAcrossFaces = lowest == i;
        for (int corner = 0; lowestAcrossFaces && corner < 4; corner++) {
          int other = RandomLabels.neighbour(grid, i, corner % 2 * 2 - 1, corner / 2 * 2 - 1, 0);
          lowest = other >= 0 && relief[other] < relief[lowest] ? other : lowest;
        }
        assertEquals(basins[lowest], basins[i]);
        minima += lowest == i ? 1 : 0;
      }
      assertEquals(minima, Arrays.stream(basins).max().orElseThrow());
    }
  }

  @Test
  void aDiscIsAFlatBlobInAnEdgeRingInAFlatGround() {
    BlobsResult found =
        BlobsOp.blobs(
            Hyperstack.of(Scene.blank(64).disc(32, 32, 12, 60).img()),
            new BlobsOptions(1, 0, 0, 0));
    assertEquals(List.of("flat", "edge", "flat"), found.table().texts("Type"));
    assertArrayEquals(new double[] {1, 2}, found.links().numbers("A"));
    assertArrayEquals(new double[] {2, 3}, found.links().numbers("B"));
    assertEquals(160, found.table().numbers("Mean")[2]);
    assertEquals(0, found.table().numbers("SumDx")[1], 1e-3);
  }

  @Test
  void anEdgeBlobPartsIntoSidesAndCornersByAngle() {
    Scene square =
        Scene.blank(64)
            .add((x, y, z) -> Math.max(Math.abs(x - 32), Math.abs(y - 32)) <= 15 ? 60 : 0);
    Table table = BlobsOp.blobs(Hyperstack.of(square.img()), BlobsOptions.DEFAULTS).table();
    assertEquals(4, Collections.frequency(table.texts("Type"), "straight"));
    assertEquals(4, Collections.frequency(table.texts("Type"), "bent"));
    assertEquals(2, table.numbers("Parent")[table.texts("Type").indexOf("bent")]);
  }

  @Test
  void aFlatBlobShowsAFaintStepAtTheLongerRangeButNotItsOwnBorder() {
    Scene scene = Scene.blank(80).add((x, y, z) -> x >= 60 ? 500 : x >= 30 ? 8 : 0);
    BlobsResult found = BlobsOp.blobs(Hyperstack.of(scene.img()), BlobsOptions.DEFAULTS);
    float[] first = found.levels().plane(0, 0, 0).values();
    float[] second = found.levels().plane(1, 0, 0).values();
    assertEquals(first[10], first[50]);
    assertNotEquals(second[10], second[50]);
    assertEquals("edge", found.table().texts("Type").get((int) second[30] - 1));
    assertEquals(second[50], second[58]);
  }

  @Test
  void anEllipsoidHasItsAxes() {
    Scene.Formula inside =
        (x, y, z) ->
            Math.pow((x + y - 60) / 1.4142 / 24, 2)
                        + Math.pow((x - y) / 1.4142 / 12, 2)
                        + Math.pow((z - 10) / 8.0, 2)
                    <= 1
                ? 1
                : 0;
    Ellipsoid found =
        Sums.of(Labels.positive(new Scene(60, 60, 21, 0).add(inside).field())).ellipsoid(1, 0);
    assertArrayEquals(new double[] {48, 24, 16}, found.axes(), 0.4);
    assertTrue(found.misfit() < 0.03);
  }
}
