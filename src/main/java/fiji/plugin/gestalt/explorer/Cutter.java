package fiji.plugin.gestalt.explorer;

import fiji.plugin.gestalt.hierarchy.Tree;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.SegmentOp;
import fiji.plugin.gestalt.ops.SegmentOptions;
import fiji.plugin.gestalt.segment.Candidates;
import fiji.plugin.gestalt.segment.NumberedCut.Limits;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** The tree of one frame, ready to be cut in a time that goes by its nodes and not its pixels. */
final class Cutter {
  private final Layout layout;
  private final int frame;
  private final Candidates candidates;
  private final Splitter splitter;

  /** By their first pixels, which is the order of ids. */
  private final int[] leavesInOrder;

  private final BitSet standsOut = new BitSet();
  private EditedLeaves editedLeaves;

  /** Grows the tree, which is the slow part. */
  Cutter(Hyperstack image, int frame, SegmentOptions options) {
    layout = image.layout();
    this.frame = frame;
    candidates = SegmentOp.explain(image, frame, options).candidates();
    Tree tree = candidates.tree();
    splitter = Splitter.of(tree);
    leavesInOrder =
        IntStream.range(0, tree.leaves().runs())
            .map(tree.leaves()::label)
            .filter(leaf -> leaf > 0)
            .distinct()
            .toArray();
    IntStream.rangeClosed(1, tree.nodes()).filter(candidates::isObject).forEach(standsOut::set);
    editedLeaves = new EditedLeaves(splitter);
  }

  synchronized Cut cut(Plan plan) {
    Tree tree = candidates.tree();
    List<Edit> edits =
        plan.edits().stream()
            .filter(
                edit -> edit.kind() != Edit.Kind.MARK && edit.spots().get(0).frame(layout) == frame)
            .toList();
    editedLeaves = editedLeaves.leadsTo(edits) ? editedLeaves : new EditedLeaves(splitter);
    editedLeaves.catchUp(edits, spot -> Cut.leafAt(tree, layout, frame, spot));
    int[] groups = editedLeaves.groups(plan.options().link());
    List<Edit.Kind> editKinds = editedLeaves.kinds();
    int[] sizes = new int[tree.nodes() + editKinds.size() + 1];
    Arrays.stream(leavesInOrder).forEach(leaf -> sizes[groups[leaf]] += splitter.sizes()[leaf]);
    double pixel = layout.grid().pixelMeasure();
    int[] idOfGroup = new int[sizes.length];
    int[] ids = new int[groups.length];
    int count = 0;
    for (int leaf : leavesInOrder) {
      int group = groups[leaf];
      boolean kept =
          group > tree.nodes()
              ? editKinds.get(group - tree.nodes() - 1) != Edit.Kind.DELETE
              : standsOut.get(group)
                  && Limits.reaches(sizes[group] * pixel, plan.options().minSize());
      if (kept && idOfGroup[group] == 0) {
        idOfGroup[group] = ++count;
      }
      ids[leaf] = idOfGroup[group];
    }
    return new Cut(
        layout,
        frame,
        candidates,
        splitter,
        plan.options().link(),
        groups,
        ids,
        editKinds,
        editedLeaves.missed());
  }
}
