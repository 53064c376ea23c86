package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.hierarchy.Tree;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Noise;
import fiji.plugin.gestalt.image.Quantile;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Compares each node of a tree with the noise, with its surround and with a typical object. */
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

  /** How much a node loses by being smaller than a typical object; a weight on the logarithm. */
  private static final double SIZE = 1.3;

  /** The same for being dimmer. */
  private static final double HEIGHT = 1.8;

  /** Below this share of the typical height, dimmer counts no further. */
  private static final double DIM = 0.05;

  /** The same for being unlike an ellipse. */
  private static final double SHAPE = 1.6;

  /** How much it loses by a surround as high as itself, as haze has. */
  private static final double SURROUND = 1.8;

  /** What a node gains at the image's border, which cuts objects small and out of shape. */
  private static final double BORDER = 2.3;

  /** What every node starts with. */
  private static final double BIAS = -1.7;

  /** The power of its size in a node's vote on what is typical: more ignores debris. */
  private static final double SIZE_VOTE = 0.6;

  /**
   * The power of its outline's slope in that vote: more ignores haze, less ignores bright debris.
   */
  private static final double SLOPE_VOTE = 1;

  /** A node needs no peers if it has this many pixels... */
  private static final double PLAIN_PIXELS = 30;

  /** ...stands this many deviations of the noise above its surround... */
  private static final double PLAIN_CONTRAST = 3.5;

  /** ...falls by this share of its height in a pixel, and has at most this misfit. */
  private static final double PLAIN_SHARPNESS = 0.12;

  private static final double PLAIN_MISFIT = 0.04;

  /** The power of its misfit against that vote: more ignores haze and clumps. */
  private static final double SHAPE_VOTE = 1;

  /** How much a node loses by an outline softer than the typical one. */
  private static final double SOFTNESS = 3;

  private final Tree tree;
  private final Noise noise;
  private final Sums sums;
  private final double[] heights;

  private final Rims rims;

  Prominence(Tree tree, Field height, Noise noise) {
    this.tree = tree;
    this.noise = noise;
    sums = tree.sums();
    heights = tree.summed(tree.leaves().sums(height));
    rims = Rims.of(tree, height);
  }

  /** The object that the others are compared with. */
  record Typical(Expectation expectation, double sharpness) {}

  /** The typical object, if anything rises above the noise. */
  Optional<Typical> typical() {
    // Nodes above the cut vote too, or the pieces of a wrongly split object would set the size and
    // so confirm the split. True clumps fit ellipses badly, and count for little.
    int[] top = tree.cutAt(1);
    int[] nodes =
        IntStream.rangeClosed(1, tree.nodes())
            .filter(node -> top[node] == node)
            .filter(node -> aboveNoise(node) && !mayBeVignette(node))
            .toArray();
    if (nodes.length == 0) {
      return Optional.empty();
    }
    double[] votes = of(nodes, this::vote);
    return Optional.of(
        new Typical(
            new Expectation(
                Quantile.weighted(of(nodes, sums::radiusInPlane), votes, 0.5),
                Quantile.weighted(of(nodes, this::height), votes, 0.5)),
            Quantile.weighted(of(nodes, this::sharpness), votes, 0.5)));
  }

  boolean isObject(int node, Typical peer) {
    Expectation typical = peer.expectation();
    if (!aboveNoise(node)) {
      return false;
    }
    double evidence =
        BIAS
            + SIZE * Math.log(Math.min(1, sums.size(node) / typical.size(sums.grid())))
            + HEIGHT * Math.log(Math.min(1, DIM + height(node) / typical.height()))
            + SOFTNESS * Math.log(Math.min(1, sharpness(node) / peer.sharpness()))
            - SHAPE * Math.log(sums.ellipsoid(node, 0).misfit())
            - SURROUND * (1 - contrast(node) / height(node))
            + (sums.touchesBorder(node, 2) ? BORDER : 0);
    return evidence > 0 || isPlain(node);
  }

  /** Whether a node is an object by its own looks, whatever else the image holds. */
  private boolean isPlain(int node) {
    return sums.size(node) >= PLAIN_PIXELS
        && contrast(node) > PLAIN_CONTRAST * noise.spread()
        && sharpness(node) >= PLAIN_SHARPNESS
        && sums.ellipsoid(node, 0).misfit() <= PLAIN_MISFIT;
  }

  /** Large, sharply outlined and well-formed nodes have the most say in what is typical. */
  private double vote(int node) {
    return Math.pow(sums.size(node), SIZE_VOTE)
        * rims.faces()[node]
        * Math.pow(rims.slope(node), SLOPE_VOTE)
        / Math.pow(sums.ellipsoid(node, 0).misfit(), SHAPE_VOTE);
  }

  /** A soft thing at the border may be an object only if others show that there are objects. */
  private boolean mayBeVignette(int node) {
    double widest =
        Math.max(WIDEST_EDGE_AT_BORDER, WIDEST_EDGE_IN_RADII * sums.radiusInPlane(node));
    return sums.touchesBorder(node, 2) && sharpness(node) < 1 / widest;
  }

  private boolean aboveNoise(int node) {
    double size = sums.size(node);
    int longest = Math.max(sums.grid().width(), sums.grid().height());
    return size >= LEAST_PIXELS
        && height(node) < rims.slope(node) * Math.max(WIDEST_EDGE, WIDEST_EDGE_SHARE * longest)
        && Math.min(height(node), contrast(node)) > noise.ceiling(NOISE_MARGIN, 1 / Math.sqrt(size))
        && contrast(node) > noise.spread() * LEAST_CONTRAST;
  }

  private double height(int node) {
    return heights[node] / sums.size(node);
  }

  /** The share of its height that a node falls in one pixel at its outline. */
  private double sharpness(int node) {
    return rims.slope(node) / height(node);
  }

  /** The height above the surround. */
  private double contrast(int node) {
    return height(node) - rims.surround(node);
  }

  private static double[] of(int[] nodes, IntToDoubleFunction property) {
    return Arrays.stream(nodes).mapToDouble(property).toArray();
  }
}
