package fiji.plugin.gestalt.planted;

import fiji.plugin.gestalt.blob.DisjointSets;
import java.util.Arrays;
import java.util.stream.IntStream;

/** DBSCAN (Ester et al. 1996), tuned on the truth of each scene. */
final class Dbscan {
  private Dbscan() {}

  /** The best index over radii 5% apart, and over 2, 3 and 5 points in a core. */
  static double bestIndex(double[][] columns, int[] truth) {
    int count = truth.length;
    double[][] distances = new double[count][count];
    for (int a = 0; a < count; a++) {
      for (int b = 0; b < count; b++) {
        for (double[] column : columns) {
          distances[a][b] = Math.hypot(distances[a][b], column[a] - column[b]);
        }
      }
    }
    double widest = Arrays.stream(distances[0]).max().orElseThrow();
    double best = 0;
    for (double radius = widest / 200; radius < widest / 2; radius *= 1.05) {
      for (int least : new int[] {2, 3, 5}) {
        best = Math.max(best, Rand.index(truth, clusters(distances, radius, least)));
      }
    }
    return best;
  }

  private static int[] clusters(double[][] distances, double radius, int least) {
    int count = distances.length;
    int[][] near = new int[count][];
    Arrays.setAll(
        near, a -> IntStream.range(0, count).filter(b -> distances[a][b] <= radius).toArray());
    DisjointSets sets = new DisjointSets(count);
    int[] coreOf = new int[count];
    for (int a = 0; a < count; a++) {
      coreOf[a] = near[a].length >= least ? a : -1;
      for (int b : near[a]) {
        if (near[b].length >= least && coreOf[a] == a) {
          sets.join(a, b);
        } else if (near[b].length >= least) {
          coreOf[a] = b;
        }
      }
    }
    return Arrays.stream(coreOf).map(core -> core < 0 ? 0 : sets.root(core) + 1).toArray();
  }
}
