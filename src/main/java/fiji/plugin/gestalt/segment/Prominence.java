package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.hierarchy.Tree;
import fiji.plugin.gestalt.image.Noise;
import java.util.stream.IntStream;

/** How each node of a tree stands out from the noise and from its surround. */
final class Prominence {
  /** An object's mean must stand this many of its standard errors above background and surround. */
  private static final double NOISE_MARGIN = 9.3;

  /** And this many deviations of the noise above its surround, however large it is. */
  private static final double LEAST_CONTRAST = 0.6;

  /** Fewer pixels than this are a defect of the camera. */
  private static final double LEAST_PIXELS = 4;

  /** An edge that takes over this share of the image to fall is uneven light, not an object. */
  private static final double WIDEST_EDGE_SHARE = 0.1;

  /** In a small image, an edge may still be this many pixels wide. */
  private static final double WIDEST_EDGE = 32;

  /** The edge width, in pixels, above which a thing at the border may be a vignette's corner. */
  private static final double WIDEST_EDGE_AT_BORDER = 14;

  /** The same for a large thing, in its own radii. */
  private static final double WIDEST_EDGE_IN_RADII = 0.5;

  /** A node above the cut with more misfit than this is a clump. */
  private static final double CLUMP_MISFIT = 0.11;

  /** The share of its box's sides that the outline of a ball has in an average slice. */
  private static final double MEAN_SLICE = 0.75;

  private final Tree tree;
  private final Noise noise;
  private final Sums sums;
  private final double[] heights;
  private final double[] dips;
  private final double[] cores;
  private final Rims rims;

  Prominence(Tree tree, Leaves leaves, Noise noise) {
    this.tree = tree;
    this.noise = noise;
    sums = tree.sums(leaves.sums());
    heights = tree.summed(leaves.heights());
    dips = tree.summed(leaves.dips());
    cores = tree.summed(leaves.cores());
    rims = leaves.rims().summed(tree);
  }

  Sums sums() {
    return sums;
  }

  /** The nodes that have a say in what is typical. */
  int[] voters() {
    // Nodes above the cut vote too, or the pieces of a wrongly split object would set the size and
    // so confirm the split. True clumps fit ellipses badly, and have no vote.
    int[] top = tree.cutAt(1);
    return IntStream.rangeClosed(1, tree.nodes())
        .filter(node -> top[node] == node && aboveNoise(node) && !mayBeVignette(node))
        .filter(node -> tree.link()[node] <= 1 || misfit(node) < CLUMP_MISFIT)
        .toArray();
  }

  /** A soft thing at the border may be an object only if others show that there are objects. */
  private boolean mayBeVignette(int node) {
    double widest =
        Math.max(WIDEST_EDGE_AT_BORDER, WIDEST_EDGE_IN_RADII * sums.radiusInPlane(node));
    return sums.touchesBorder(node, 2) && sharpness(node) < 1 / widest;
  }

  boolean aboveNoise(int node) {
    double size = sums.size(node);
    int longest = Math.max(sums.grid().width(), sums.grid().height());
    return size >= LEAST_PIXELS
        && height(node) < rims.slope(node) * Math.max(WIDEST_EDGE, WIDEST_EDGE_SHARE * longest)
        && Math.min(height(node), contrast(node)) > noise.ceiling(NOISE_MARGIN, 1 / Math.sqrt(size))
        && clarity(node) > LEAST_CONTRAST;
  }

  /** The mean above the background. */
  double height(int node) {
    return heights[node] / sums.size(node);
  }

  /** The height above the surround, in deviations of the noise. */
  double clarity(int node) {
    return contrast(node) / noise.spread();
  }

  /** The fall across the outline, summed along it. */
  double edge(int node) {
    return rims.faces()[node] * rims.slope(node);
  }

  /** The share of its height that a node falls in one pixel at its outline. */
  double sharpness(int node) {
    return rims.slope(node) / height(node);
  }

  /** The height just outside, as a share of its own. */
  double surround(int node) {
    return rims.surround(node) / height(node);
  }

  /** The share of its outline that meets other nodes. */
  double enclosure(int node) {
    double outline =
        2.0 * (side(node, 0) + side(node, 1)) * Math.max(1, MEAN_SLICE * side(node, 2));
    return 1 - Math.min(1, rims.faces()[node] / outline);
  }

  /** The mean depth of the dips in its core, as a share of the height there. */
  double roughness(int node) {
    return cores[node] > 0 ? dips[node] / cores[node] : 0;
  }

  double misfit(int node) {
    return sums.misfit(node, 0);
  }

  private int side(int node, int axis) {
    return sums.boxEnd(node, axis) - sums.boxStart(node, axis);
  }

  private double contrast(int node) {
    return height(node) - rims.surround(node);
  }
}
