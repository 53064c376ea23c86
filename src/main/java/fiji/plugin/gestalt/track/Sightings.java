package fiji.plugin.gestalt.track;

import fiji.plugin.gestalt.graph.Neighbours;
import fiji.plugin.gestalt.graph.Nodes;
import fiji.plugin.gestalt.stats.Samples;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The objects of all frames, numbered in order from 0. No pixel is kept. Immutable. */
public final class Sightings {
  private final int dimensions;
  private final int channels;
  private final IntPredicate atEdge;
  private final double[][] parameters;
  private final int[] firstOfFrame;
  private final int[] frames;
  private final List<Neighbours> trees;
  private final double[] radii;
  private final double diameter;
  private final double room;

  /**
   * Takes at least one frame.
   *
   * @param channels the traits are the size, the brightness in so many channels, and any others
   * @param atEdge whether a sighting reaches the border
   */
  public Sightings(List<Nodes> movie, int channels, IntPredicate atEdge) {
    this.atEdge = atEdge;
    this.channels = channels;
    dimensions = movie.get(0).dimensions();
    parameters =
        IntStream.range(0, dimensions + movie.get(0).traits().size())
            .mapToObj(p -> joined(movie, nodes -> column(nodes, p)))
            .toArray(double[][]::new);
    firstOfFrame = new int[movie.size() + 1];
    frames = new int[parameters[0].length];
    for (int frame = 0; frame < movie.size(); frame++) {
      firstOfFrame[frame + 1] = firstOfFrame[frame] + movie.get(frame).count();
      Arrays.fill(frames, firstOfFrame[frame], firstOfFrame[frame + 1], frame);
    }
    trees = movie.stream().map(nodes -> new Neighbours(nodes.centres())).toList();
    radii = joined(movie, Nodes::radii);
    diameter = 2 * Samples.median(radii.length, i -> radii[i]);
    room = movie.stream().mapToDouble(Nodes::field).sum() / frames.length;
  }

  public int count() {
    return frames.length;
  }

  public int frames() {
    return trees.size();
  }

  public int frameOf(int sighting) {
    return frames[sighting];
  }

  /** The sightings of a frame are {@code first(frame)} up to {@code first(frame + 1)}. */
  public int first(int frame) {
    return firstOfFrame[frame];
  }

  int countIn(int frame) {
    return first(frame + 1) - first(frame);
  }

  /** The number of coordinates, which is also the number of the parameter of size. */
  public int dimensions() {
    return dimensions;
  }

  int parameters() {
    return parameters.length;
  }

  public double parameter(int parameter, int sighting) {
    return parameters[parameter][sighting];
  }

  boolean isAtEdge(int sighting) {
    return atEdge.test(sighting);
  }

  boolean isBrightness(int parameter) {
    return parameter > dimensions && parameter <= dimensions + channels;
  }

  /** That of the usual object. */
  double diameter() {
    return diameter;
  }

  double diameter(int sighting) {
    return 2 * radii[sighting];
  }

  /** The area or volume per object. */
  double room() {
    return room;
  }

  int[] nearest(int frame, double[] centre, int count) {
    int[] nearest = trees.get(frame).nearest(centre, count);
    Arrays.setAll(nearest, i -> nearest[i] + first(frame));
    return nearest;
  }

  private double[] column(Nodes nodes, int parameter) {
    return parameter < dimensions
        ? nodes.centres()[parameter]
        : nodes.traits().get(parameter - dimensions).logarithms();
  }

  private static double[] joined(List<Nodes> movie, Function<Nodes, double[]> column) {
    return movie.stream().map(column).flatMapToDouble(Arrays::stream).toArray();
  }
}
