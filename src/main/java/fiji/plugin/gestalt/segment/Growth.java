package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.hierarchy.Ledger;
import fiji.plugin.gestalt.hierarchy.Merger;
import fiji.plugin.gestalt.hierarchy.Tree;
import java.util.function.Function;

/** What one mode makes of a frame. */
record Growth(Tree tree, Ledger ledger, Judge judge) {
  static Growth of(Merger merger, Function<Tree, Judge> judge) {
    Tree tree = merger.finishByRungs();
    return new Growth(tree, merger.ledger(), judge.apply(tree));
  }
}
