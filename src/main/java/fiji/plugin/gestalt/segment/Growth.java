package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.hierarchy.MergeFactors;
import fiji.plugin.gestalt.hierarchy.Merger;
import fiji.plugin.gestalt.hierarchy.Tree;
import java.util.function.Function;

/** What one mode makes of a frame. */
record Growth(Tree tree, MergeFactors mergeFactors, Judge judge) {
  static Growth of(Merger merger, Function<Tree, Judge> judge) {
    Tree tree = merger.finishByRungs();
    return new Growth(tree, merger.mergeFactors(), judge.apply(tree));
  }
}
