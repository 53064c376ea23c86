package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.Internal;
import fiji.plugin.gestalt.hierarchy.Factor;
import fiji.plugin.gestalt.hierarchy.FactorRecorder;
import fiji.plugin.gestalt.hierarchy.Tree;
import fiji.plugin.gestalt.image.Labels;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A tree and what is needed to cut it into objects and to explain them. Link values are scaled so
 * that the cut that fits best lies at 1.
 */
public final class Candidates {
  private final Growth growth;
  private final Filters filters;

  Candidates(Growth growth, Filters filters) {
    this.growth = growth;
    this.filters = filters;
  }

  @Internal
  public Tree tree() {
    return growth.tree();
  }

  public Filters filters() {
    return filters;
  }

  /** Whether a node stands out enough to be kept if a cut holds it. */
  public boolean isObject(int node) {
    return growth.judge().margin(node, FactorRecorder.SILENT) > 0;
  }

  /** The objects that form up to a link value, each labelled with its node. */
  public Labels cut(double link) {
    Tree tree = tree();
    int[] top = tree.cutAt(link);
    int[] kept = new int[top.length];
    for (int node = tree.nodes(); node > 0; node--) {
      kept[node] = top[node] != node ? kept[top[node]] : isObject(node) ? node : 0;
    }
    return tree.leaves().mapped(kept);
  }

  /** Whether nothing rises above the noise. */
  public boolean isEmpty() {
    return tree().nodesAt(1).noneMatch(this::isObject);
  }

  /**
   * Why a node of the cut at a link value is kept or dropped; why its parts are merged, if it has
   * any; and why it is split from its nearest match, if it touches one.
   */
  public List<Reason> reasons(int node, double link) {
    List<Factor> factors = new ArrayList<>();
    double margin =
        growth
            .judge()
            .margin(
                node,
                (name, value, evidence) -> {
                  factors.add(new Factor(name, value, evidence));
                  return evidence;
                });
    List<Reason> reasons = new ArrayList<>();
    reasons.add(
        new Reason(
            margin > 0 ? Reason.Decision.KEPT : Reason.Decision.DROPPED,
            Math.exp(margin),
            1,
            factors));
    if (node > tree().leaves().count()) {
      reasons.add(merge(node, link));
    }
    if (tree().parent()[node] != 0) {
      reasons.add(merge(tree().parent()[node], link));
    }
    return reasons;
  }

  /** Of those reasons, the one that came closest to going the other way. */
  public Reason weakest(int node, double link) {
    return Collections.min(reasons(node, link), Comparator.comparingDouble(Reason::margin));
  }

  /**
   * Why two nodes are one object at a link value, or are not; nothing if no chain of them touches.
   */
  public Optional<Reason> between(int first, int second, double link) {
    int above = tree().commonAncestor(first, second);
    return above > tree().leaves().count() ? Optional.of(merge(above, link)) : Optional.empty();
  }

  private Reason merge(int node, double link) {
    double value = tree().link()[node];
    return new Reason(
        value <= link ? Reason.Decision.MERGED : Reason.Decision.SPLIT,
        value,
        link,
        growth.mergeFactors().of(node));
  }
}
