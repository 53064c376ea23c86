package fiji.plugin.gestalt.explorer;

import fiji.plugin.gestalt.hierarchy.Tree;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.segment.Candidates;
import fiji.plugin.gestalt.segment.Reason;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The objects of one frame under a plan.
 *
 * @param groups the group of each leaf, as {@link EditedLeaves} has them
 * @param ids the object of each leaf, from 1; 0 where its group is not kept
 * @param editKinds what made each group past the last node
 * @param missed the edits that found nothing to change
 */
record Cut(
    Layout layout,
    int frame,
    Candidates candidates,
    Splitter splitter,
    double link,
    int[] groups,
    int[] ids,
    List<Edit.Kind> editKinds,
    int missed) {
  Tree tree() {
    return candidates.tree();
  }

  int count() {
    return Arrays.stream(ids).max().orElse(0);
  }

  /** 0 for the background, and for a spot of another frame. */
  int leafAt(Spot spot) {
    return leafAt(tree(), layout, frame, spot);
  }

  static int leafAt(Tree tree, Layout layout, int frame, Spot spot) {
    return spot.frame(layout) == frame ? tree.leaves().labelAt(spot.x(), spot.row(layout)) : 0;
  }

  /** With ids that follow so many others. */
  Labels labels(int before) {
    return tree()
        .leaves()
        .mapped(Arrays.stream(ids).map(id -> id == 0 ? 0 : before + id).toArray())
        .on(layout.grid());
  }

  /** What was done by hand to a group, such as "merged by hand". */
  Optional<String> byHand(int group) {
    if (group <= tree().nodes()) {
      return Optional.empty();
    }
    return Optional.of(
        switch (editKinds.get(group - tree().nodes() - 1)) {
              case SPLIT -> "split";
              case MERGE -> "merged";
              case DELETE -> "deleted";
              default -> "kept";
            }
            + " by hand");
  }

  /** Segment's columns on why each object is as it is. What the user decided is certain. */
  Table reasons(int before) {
    int count = count();
    int[] leafOfRow = new int[count];
    IntStream.range(1, ids.length)
        .filter(leaf -> ids[leaf] > 0)
        .forEach(leaf -> leafOfRow[ids[leaf] - 1] = leaf);
    int[] roots = tree().roots();
    Map<Integer, Integer> firstOfRoot = new HashMap<>();
    Table table = new Table(count);
    double[] parents = table.add("Parent");
    double[] confidences = table.add("Confidence");
    String[] texts = new String[count];
    for (int row = 0; row < count; row++) {
      int id = before + row + 1;
      int group = groups[leafOfRow[row]];
      parents[row] = firstOfRoot.computeIfAbsent(roots[leafOfRow[row]], root -> id);
      Optional<Reason> weakest =
          group > tree().nodes() ? Optional.empty() : Optional.of(candidates.weakest(group, link));
      confidences[row] = weakest.map(Reason::confidence).orElse(1.0);
      texts[row] = weakest.map(Reason::summary).or(() -> byHand(group)).orElseThrow();
    }
    return table.addText("Reason", row -> texts[row]);
  }
}
