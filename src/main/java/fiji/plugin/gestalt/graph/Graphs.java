package fiji.plugin.gestalt.graph;

import fiji.plugin.gestalt.image.Workers;
import java.util.ArrayList;
import java.util.List;

/**
 * All that is found among the objects of one frame.
 *
 * @param levels the objects first, then their graphs, and so on; nothing links in the last
 * @param subGraphs the parts of the first graphs, by object
 * @param gradients by object
 */
record Graphs(List<Level> levels, Groups subGraphs, Groups gradients) {
  /** A smaller graph has too few links to set filters of its own. */
  private static final int STRONG = 16;

  public static Graphs of(Nodes objects) {
    Gradients gradients = Gradients.of(objects, Linking.of(objects, Power.DIVISION));
    List<Level> levels = new ArrayList<>();
    climb(objects, Power.DIVISION, gradients.linking(), levels);
    return new Graphs(levels, subGraphs(levels.get(0)), gradients.groups());
  }

  /** The number of levels that have graphs. */
  public int depth() {
    return levels.size() - 1;
  }

  /** The graph of each object at a level, from 1. */
  public Groups ofObjects(int level) {
    Groups groups = levels.get(0).graphs();
    for (int above = 1; above < Math.min(level, levels.size()); above++) {
      groups = groups.within(levels.get(above).graphs());
    }
    return groups;
  }

  private static void climb(Nodes nodes, Power power, Linking linking, List<Level> levels) {
    Level level = new Level(nodes, power, linking.kept(), linking.graphs());
    levels.add(level);
    if (level.graphs().count() > 0) {
      Nodes graphs = level.summed();
      climb(graphs, Power.LOGARITHM, Linking.of(graphs, Power.LOGARITHM), levels);
    }
  }

  /** Links the members of each strong graph again, with filters fed back from them alone. */
  private static Groups subGraphs(Level level) {
    int[][] members = level.graphs().members();
    int[] keys = new int[level.nodes().count()];
    Workers.forBands(
        level.graphs().count(),
        16,
        (from, to) -> {
          for (int graph = from + 1; graph <= to; graph++) {
            if (members[graph].length >= STRONG) {
              markParts(level.nodes(), members[graph], keys);
            }
          }
        });
    return Groups.byKey(keys.length, node -> keys[node]);
  }

  private static void markParts(Nodes nodes, int[] members, int[] keys) {
    Groups parts = Linking.of(nodes.only(members), Power.DIVISION).graphs();
    int[][] inParts = parts.members();
    for (int part = 1; part < inParts.length && parts.count() > 1; part++) {
      for (int node : inParts[part]) {
        keys[members[node]] = members[inParts[part][0]] + 1;
      }
    }
  }
}
