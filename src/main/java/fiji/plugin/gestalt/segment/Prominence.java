package fiji.plugin.gestalt.segment;

import java.util.Arrays;
import fiji.plugin.gestalt.blob.Ellipsoid;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import java.util.stream.IntStream;
import java.util.function.IntToDoubleFunction;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Noise;
import java.util.Optional;
import fiji.plugin.gestalt.image.Quantile;
import fiji.plugin.gestalt.blob.Sums;
import fiji.plugin.gestalt.hierarchy.Tree;
/** Compares each node of a tree with the noise, with its surround and with a typical object. */
final class Prominence {
  /** An object's mean must stand this many of its standard errors above the background. */
  private static final double NOISE_MARGIN = 10;

  /** And this many deviations of the noise above its surround, however large it is. */
  private static final double LEAST_CONTRAST = 0.5;

  /** Fewer pixels than this are a defect of the camera. */
  private static final double LEAST_PIXELS = 4;

  /** How far beyond the outline the surround is read, in pixels. */
  private static final int SURROUND_RANGE = 4;

  /** How much a node loses by being smaller than a typical object; a weight on the logarithm. */
  private static final double SIZE = 1.1;

  /** The same for being dimmer. */
  private static final double HEIGHT = 1.8;

  /** Below this share of the typical height, dimmer counts no further. */
  private static final double DIM = 0.05;

  /** The same for being unlike an ellipse. */
  private static final double SHAPE = 1.6;

  /** How much it loses by a surround as high as itself, as haze has. */
  private static final double SURROUND = 2;

  /** What a node gains at the image's border, which cuts objects small and out of shape. */
  private static final double BORDER = 1.8;

  /** What every node starts with. */
  private static final double BIAS = -2.1;

  /** The power of its size in a node's vote on what is typical: more ignores debris. */
  private static final double SIZE_VOTE = 0.6;

  private final Tree tree;
  private final Noise noise;
  private final Sums sums;
  private final double[] heights;

  /** The number of each node's runs that end at the background, and the heights beyond them. */
  private final double[] rim;

  private final double[] beyond;

  Prominence(Tree tree, Field height, Noise noise) {
    this.tree = tree;
    this.noise = noise;
    Labels leaves = tree.leaves();
    sums = tree.sums();
    heights = tree.summed(leaves.sums(height));
    double[] rimOfLeaves = new double[leaves.count() + 1];
    double[] beyondLeaves = new double[leaves.count() + 1];
    int width = leaves.grid().width();
    for (int row = 0; row < leaves.grid().rows(); row++) {
      for (int run = leaves.firstRun(row), start = 0; start < width; start = leaves.end(run++)) {
        if (leaves.label(run) == 0) {
          int end = leaves.end(run);
          int reach = Math.min(SURROUND_RANGE - 1, (end - start) / 2);
          int left = start == 0 ? 0 : leaves.label(run - 1);
          int right = end == width ? 0 : leaves.label(run + 1);
          rimOfLeaves[left]++;
          rimOfLeaves[right]++;
          beyondLeaves[left] += height.values()[row * width + start + reach];
          beyondLeaves[right] += height.values()[row * width + end - 1 - reach];
        }
      }
    }
    rim = tree.summed(rimOfLeaves);
    beyond = tree.summed(beyondLeaves);
  }

  /** The typical object of a cut, if anything in it rises above the noise. */
  Optional<Expectation> typical(double linkFilter) {
    int[] top = tree.cutAt(linkFilter);
    int[] nodes =
        IntStream.rangeClosed(1, tree.nodes()).filter(n -> top[n] == n && aboveNoise(n)).toArray();
    if (nodes.length == 0) {
      return Optional.empty();
    }
    double[] votes = of(nodes, node -> Math.pow(sums.size(node), SIZE_VOTE) * contrast(node));
    return Optional.of(
        new Expectation(
            Quantile.weighted(of(nodes, this::radius), votes, 0.5),
            Quantile.weighted(of(nodes, this::height), votes, 0.5)));
  }

  boolean isObject(int node, Expectation typical) {
    double evidence =
        BIAS
            + SIZE * Math.log(Math.min(1, sums.size(node) / typical.size(sums.grid())))
            + HEIGHT * Math.log(Math.min(1, DIM + height(node) / typical.height()))
            - SHAPE * Math.log(sums.ellipsoid(node, 0).misfit())
            - SURROUND * (1 - contrast(node) / height(node))
            + (sums.touchesBorder(node, 2) ? BORDER : 0);
    return aboveNoise(node) && evidence > 0;
  }

  private boolean aboveNoise(int node) {
    double size = sums.size(node);
    return size >= LEAST_PIXELS
        && height(node) > noise.ceiling(NOISE_MARGIN, 1 / Math.sqrt(size))
        && contrast(node) > noise.spread() * LEAST_CONTRAST;
  }

  private double height(int node) {
    return heights[node] / sums.size(node);
  }

  /** The height above the surround. */
  private double contrast(int node) {
    return height(node) - beyond[node] / Math.max(1, rim[node]);
  }

  /** Within a plane, since a stack may be too thin or too coarse to show an object's depth. */
  private double radius(int node) {
    Grid grid = sums.grid();
    int slices = sums.boxEnd(node, 2) - sums.boxStart(node, 2);
    // The middle slice of a ball holds 3/2 of the mean slice.
    double middle = sums.size(node) / Math.max(1, slices / 1.5);
    return Ellipsoid.radius(2, middle * grid.pixelWidth() * grid.pixelHeight());
  }

  private static double[] of(int[] nodes, IntToDoubleFunction property) {
    return Arrays.stream(nodes).mapToDouble(property).toArray();
  }
}
