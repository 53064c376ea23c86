package fiji.plugin.gestalt.graph;

import fiji.plugin.gestalt.image.Workers;
import java.util.stream.IntStream;

/**
 * The sets of a range tree that are graphs: the finest ones that hold more of the nodes around them
 * than chance would put there. How much more is a filter that is fed back from the number found.
 */
final class Cores {
  /** How many joins back a set is searched for a core that strays have since attached to. */
  private static final int MOST_STRAYS = 24;

  /** How many times as dense as the field a set must be. Less would find a bare margin. */
  private static final double LEAST_DENSITY = 2;

  /** The further evidence asked of a graph that is the only one, shared out if there are more. */
  private static final double ALONE = 2;

  private static final double NEARLY_ALL = 0.8;
  private static final int BAND = 4096;

  private final RangeTree tree;
  private final double field;

  /** The most evidence that a set, or one within it, has against its own surround. */
  private final float[] contrast;

  /** The same, against its surround or the whole field, and the set that has it. */
  private final float[] evidence;

  private final int[] core;

  Cores(RangeTree tree, double field) {
    this.tree = tree;
    this.field = field;
    contrast = new float[tree.sets()];
    evidence = new float[tree.sets()];
    core = IntStream.range(0, tree.sets()).toArray();
    Workers.forBands(
        tree.leaves() - 1,
        BAND,
        (from, to) -> {
          for (int set = tree.leaves() + from; set < tree.leaves() + to; set++) {
            weighAgainstSurround(tree.larger(set), tree.range(set));
            weighAgainstSurround(tree.smaller(set), tree.range(set));
          }
        });
    for (int set = tree.leaves(); set < tree.sets(); set++) {
      double share = tree.territory(set, tree.range(set)) / field;
      if (isDense(set)) {
        offer(set, set, excess(tree.size(set), tree.leaves(), share));
      }
      for (int part : new int[] {tree.larger(set), tree.smaller(set)}) {
        contrast[set] = Math.max(contrast[set], contrast[part]);
        offer(set, core[part], evidence[part]);
      }
    }
  }

  /** The sets, none within another, with a margin of evidence beyond one by chance per graph. */
  int[] select(double margin) {
    int expected = Math.max(1, tree.leaves() / 2);
    while (true) {
      int[] found = above(margin + ALONE / expected + Math.log((double) tree.leaves() / expected));
      if (found.length == 0 || found.length >= expected) {
        return found;
      }
      expected = found.length;
    }
  }

  private int[] above(double filter) {
    IntStream.Builder found = IntStream.builder();
    boolean[] parted = new boolean[tree.sets()];
    for (int set = tree.leaves(); set < tree.sets(); set++) {
      int a = tree.larger(set);
      int b = tree.smaller(set);
      parted[set] = parted[a] || parted[b] || Math.min(contrast[a], contrast[b]) > filter;
      if (parted[set]) {
        IntStream.of(a, b)
            .filter(part -> !parted[part] && evidence[part] > filter)
            .forEach(part -> found.add(core[part]));
      }
    }
    int root = tree.sets() - 1;
    boolean isAll = 2 * tree.size(core[root]) > tree.leaves() && !isDense(core[root]);
    if (!parted[root] && !isAll && evidence[root] > filter) {
      found.add(core[root]);
    }
    return found.build().toArray();
  }

  /** A set is all that lies within a range of any of its parts. */
  private void weighAgainstSurround(int set, double range) {
    // Around nearly all nodes lies only the image's margin, which is often bare.
    double space = tree.size(set) > NEARLY_ALL * tree.leaves() ? tree.box() : field;
    int part = set;
    for (int back = 0; back < MOST_STRAYS && part >= tree.leaves(); back++) {
      double share =
          tree.territory(part, tree.range(part)) / Math.min(space, tree.territory(part, range));
      offer(set, part, excess(tree.size(part), tree.size(set), share));
      part = tree.larger(part);
    }
    contrast[set] = evidence[set];
  }

  private boolean isDense(int set) {
    return tree.size(set) * field
        >= LEAST_DENSITY * tree.leaves() * tree.territory(set, tree.range(set));
  }

  private void offer(int set, int part, double value) {
    if (value > evidence[set]) {
      evidence[set] = (float) value;
      core[set] = part;
    }
  }

  /**
   * The evidence that so many of all nodes lie in a share of the space. One only marks the place.
   */
  private static double excess(int inside, int all, double share) {
    double in = inside - 1;
    double out = all - inside;
    if (in <= share * (in + out)) {
      return 0;
    }
    double evidence = in * Math.log(in / (in + out) / share);
    return out == 0 ? evidence : evidence + out * Math.log(out / (in + out) / (1 - share));
  }
}
