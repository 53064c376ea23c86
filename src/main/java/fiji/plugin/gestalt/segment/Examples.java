package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.hierarchy.Tree;
import fiji.plugin.gestalt.image.Digitized;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Window;
import fiji.plugin.gestalt.match.Match;
import fiji.plugin.gestalt.stats.Quantile;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Objects that the user outlined.
 *
 * @param labels one label for each, in a single slice
 */
record Examples(Labels labels, Sums sums) {
  /** How far around an example its surround is read, in its radii. */
  private static final double SURROUND = 0.5;

  Examples(Labels labels) {
    this(labels, Sums.withoutShape(labels));
  }

  private IntStream all() {
    return IntStream.rangeClosed(1, labels.count()).filter(label -> sums.size(label) > 0);
  }

  /** The median, in pixels. */
  double radius() {
    return Quantile.of(all().mapToDouble(sums::radiusInPlane).toArray(), 0.5);
  }

  /** By how much they are brighter than what lies around them. */
  double contrast(Digitized image) {
    double[] insides = labels.sums(image.field());
    return all()
        .mapToDouble(label -> insides[label] / sums.size(label) - surround(label, image.field()))
        .average()
        .orElseThrow();
  }

  private double surround(int label, Field field) {
    int left = sums.boxStart(label, 0);
    int top = sums.boxStart(label, 1);
    Window box = new Window(left, top, sums.boxEnd(label, 0) - left, sums.boxEnd(label, 1) - top);
    Window around =
        box.grown((int) Math.ceil(SURROUND * sums.radiusInPlane(label)), Window.of(field.grid()));
    return Field.copyOf(field.cropped(around).plane(sums.boxStart(label, 2))).mean();
  }

  /** For each example that covers a leaf, the node above that leaf whose radius matches best. */
  int[] nodes(Tree tree) {
    int[] leaves = new int[labels.count() + 1];
    int[] longest = new int[leaves.length];
    labels.forEachRun(
        (row, start, end, label) -> {
          int leaf = tree.leaves().labelAt((start + end) / 2, row);
          if (leaf != 0 && end - start > longest[label]) {
            longest[label] = end - start;
            leaves[label] = leaf;
          }
        });
    Sums nodes = tree.sums();
    return all()
        .filter(label -> leaves[label] != 0)
        .map(
            label ->
                IntStream.iterate(leaves[label], node -> node != 0, node -> tree.parent()[node])
                    .boxed()
                    .max(
                        Comparator.comparingDouble(
                            node ->
                                Match.ofRatio(
                                    nodes.radiusInPlane(node), sums.radiusInPlane(label))))
                    .orElseThrow())
        .toArray();
  }
}
