package fiji.plugin.gestalt.graph;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import fiji.plugin.gestalt.blob.DisjointSets;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NeighboursTest {
  /** In clumps on a coarse lattice, so that there are ties, twins and sets that keep apart. */
  private static Nodes clumps(int seed) {
    Random random = new Random(seed);
    double[][] centres = new double[2 + seed % 2][random.nextInt(1, 150)];
    for (double[] axis : centres) {
      Arrays.setAll(axis, node -> 50 * random.nextInt(2) + random.nextInt(6));
    }
    return new Nodes(centres, new double[centres[0].length], List.of(), 1);
  }

  @Test
  void theTreeFindsWhatAFullSearchFinds() {
    for (int seed = 0; seed < 40; seed++) {
      Nodes nodes = clumps(seed);
      Neighbours tree = new Neighbours(nodes.centres());
      int[] sets = Arrays.stream(nodes.centres()[0]).mapToInt(x -> (int) x / 4).toArray();
      Neighbours.Outsiders outsiders = tree.outsiders(sets);
      for (int i = 0; i < nodes.count(); i++) {
        int node = i;
        assertArrayEquals(
            IntStream.range(0, nodes.count())
                .mapToDouble(o -> nodes.distance(node, o))
                .sorted()
                .limit(7)
                .toArray(),
            Arrays.stream(tree.nearest(nodes.centre(node), 7))
                .mapToDouble(o -> nodes.distance(node, o))
                .toArray());
        int found = outsiders.nearest(nodes.centre(node), sets[node], Double.POSITIVE_INFINITY);
        assertEquals(
            IntStream.range(0, nodes.count())
                .filter(o -> sets[o] != sets[node])
                .mapToDouble(o -> nodes.distance(node, o))
                .min()
                .orElse(-1),
            found < 0 ? -1 : nodes.distance(node, found));
      }
    }
  }

  @Test
  void pairsComeOnceAndConnectAllNodes() {
    for (int seed = 0; seed < 40; seed++) {
      Nodes nodes = clumps(seed);
      Pairs pairs = Pairs.near(nodes);
      DisjointSets sets = new DisjointSets(nodes.count());
      Set<Set<Integer>> distinct = new HashSet<>();
      for (int pair = 0; pair < pairs.count(); pair++) {
        distinct.add(Set.of(pairs.from()[pair], pairs.to()[pair]));
        sets.join(pairs.from()[pair], pairs.to()[pair]);
      }
      assertEquals(pairs.count(), distinct.size());
      assertEquals(0, IntStream.range(0, nodes.count()).map(sets::root).max().orElseThrow());
    }
  }
}
