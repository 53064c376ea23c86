package fiji.plugin.gestalt.explorer;

import fiji.plugin.gestalt.hierarchy.Tree;
import fiji.plugin.gestalt.segment.NumberedCut.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * The leaves of one frame that edits have taken out of the tree's hands. A <i>group</i> is what
 * would be one object if it were kept: a node of the cut, or past the last node, an edited object.
 */
final class EditedLeaves {
  private final Splitter splitter;
  private final Tree tree;
  private final int[] editedOfLeaf;

  /** The kind of edit that made each edited object, counted from 1. */
  private final List<Edit.Kind> kinds = new ArrayList<>();

  private final List<Edit> applied = new ArrayList<>();
  private int missed;

  EditedLeaves(Splitter splitter) {
    this.splitter = splitter;
    tree = splitter.tree();
    editedOfLeaf = new int[tree.leaves().count() + 1];
  }

  /** Whether a list of edits starts with those that are applied. */
  boolean leadsTo(List<Edit> edits) {
    return edits.size() >= applied.size() && edits.subList(0, applied.size()).equals(applied);
  }

  /** Applies the rest of such a list. */
  void catchUp(List<Edit> edits, ToIntFunction<Spot> leafAt) {
    for (Edit edit : edits.subList(applied.size(), edits.size())) {
      int[] groups = groups(Limits.linkAt(edit.detail()));
      int[] hit =
          edit.spots().stream()
              .mapToInt(spot -> groups[leafAt.applyAsInt(spot)])
              .filter(group -> group > 0)
              .distinct()
              .toArray();
      boolean changed = hit.length > (edit.kind() == Edit.Kind.MERGE ? 1 : 0);
      if (changed && edit.kind() == Edit.Kind.MERGE) {
        edited(leavesOf(groups, hit), edit.kind());
      } else if (changed) {
        for (int group : hit) {
          changed &= apply(edit.kind(), leavesOf(groups, group));
        }
      }
      missed += changed ? 0 : 1;
      applied.add(edit);
    }
  }

  /** The edits that found nothing to change. */
  int missed() {
    return missed;
  }

  /** The group of each leaf at a link value. */
  int[] groups(double link) {
    int[] top = tree.cutAt(link);
    int[] groups = new int[editedOfLeaf.length];
    for (int leaf = 1; leaf < groups.length; leaf++) {
      groups[leaf] = editedOfLeaf[leaf] > 0 ? tree.nodes() + editedOfLeaf[leaf] : top[leaf];
    }
    return groups;
  }

  /** What made the groups past the last node, in their order. */
  List<Edit.Kind> kinds() {
    return List.copyOf(kinds);
  }

  static int[] leavesOf(int[] groups, int... wanted) {
    BitSet among = new BitSet();
    Arrays.stream(wanted).forEach(among::set);
    return IntStream.range(1, groups.length).filter(leaf -> among.get(groups[leaf])).toArray();
  }

  private boolean apply(Edit.Kind kind, int[] leaves) {
    if (kind != Edit.Kind.SPLIT) {
      edited(leaves, kind);
    } else if (leaves.length > 1) {
      splitter.parts(leaves).forEach(part -> edited(part, kind));
    } else {
      return false;
    }
    return true;
  }

  private void edited(int[] leaves, Edit.Kind kind) {
    kinds.add(kind);
    Arrays.stream(leaves).forEach(leaf -> editedOfLeaf[leaf] = kinds.size());
  }
}
