package fiji.plugin.gestalt.graph;

import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.measure.Shapes;
import java.util.Map;
import java.util.TreeMap;

/**
 * Which parent each child lies in: the one that covers most of it, and of equals the lowest.
 *
 * @param parents the parent's label for each child, 0 if it touches none
 * @param shares the share of each child that its parent covers
 */
record Containment(int[] parents, double[] shares) {
  public static Containment of(Shapes children, Labels parents) {
    Containment found = new Containment(new int[children.count()], new double[children.count()]);
    for (int child = 0; child < children.count(); child++) {
      Map<Integer, Integer> covered = new TreeMap<>();
      double size = 0;
      for (int run = children.first()[child]; run < children.first()[child + 1]; run++) {
        size += children.ends()[run] - children.starts()[run];
        for (int x = children.starts()[run]; x < children.ends()[run]; x++) {
          covered.merge(parents.labelAt(x, children.rows()[run]), 1, Integer::sum);
        }
      }
      covered.remove(0);
      for (Map.Entry<Integer, Integer> parent : covered.entrySet()) {
        if (parent.getValue() / size > found.shares[child]) {
          found.shares[child] = parent.getValue() / size;
          found.parents[child] = parent.getKey();
        }
      }
    }
    return found;
  }
}
