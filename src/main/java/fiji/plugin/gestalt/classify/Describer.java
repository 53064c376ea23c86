package fiji.plugin.gestalt.classify;

import fiji.plugin.gestalt.graph.Neighbours;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.measure.Positions;
import fiji.plugin.gestalt.measure.Shapes;
import fiji.plugin.gestalt.measure.Table;
import java.util.List;
import java.util.stream.Stream;

/** The features of the objects of one frame. None depends on place or on which way is up. */
public final class Describer {
  /** The resolution of a logarithm: magnitudes within about a tenth of each other are alike. */
  static final double RATIO = 0.1;

  /** The resolution of a share from 0 to 1. */
  static final double SHARE = 0.05;

  /** The resolution of the logarithm of a count or a crowding, which chance alone doubles. */
  static final double COUNT = 0.7;

  /** Objects in a task: few enough to balance large ones, enough to hide the cost of small ones. */
  static final int BAND = 256;

  /** More neighbours give a steadier measure of crowding, and a less local one. */
  private static final int NEIGHBOURS = 3;

  private Describer() {}

  /** Takes the objects with their table. */
  public static Features describe(Frame frame, Shapes shapes, Table table) {
    Features features = new Features(shapes.count());
    double[] sizes = table.numbers(Positions.sizeName(frame.grid()));
    float[] size = features.add("Size", Aspect.SIZE, RATIO);
    float[] stretch = features.add("Stretch", Aspect.SHAPE, RATIO);
    double[] ratios = table.numbers("AR");
    for (int object = 0; object < size.length; object++) {
      size[object] = (float) Math.log(Math.max(sizes[object], frame.grid().pixelMeasure()));
      stretch[object] = (float) Math.log(ratios[object]);
    }
    if (frame.grid().dimensions() == 2) {
      for (String name : List.of("Solidity", "Circ.")) {
        float[] values = features.add(name, Aspect.SHAPE, SHARE);
        double[] measured = table.numbers(name);
        for (int object = 0; object < values.length; object++) {
          values[object] = (float) measured[object];
        }
      }
    }
    Parts parts = new Parts(frame, shapes, features);
    ChannelFeatures.describe(frame, parts, features);
    neighbours(frame.grid(), table, size, features);
    return features;
  }

  private static void neighbours(Grid grid, Table table, float[] size, Features features) {
    float[] distance = features.add("NeighbourDistance", Aspect.NEIGHBOURS, COUNT);
    float[] theirSize = features.add("NeighbourSize", Aspect.NEIGHBOURS, COUNT);
    if (size.length < 2) {
      return;
    }
    double[][] centres =
        Stream.of("X", "Y", "Z")
            .limit(grid.dimensions())
            .map(table::numbers)
            .toArray(double[][]::new);
    Neighbours tree = new Neighbours(centres);
    Workers.forBands(
        size.length,
        BAND,
        (from, to) -> {
          double[] centre = new double[centres.length];
          for (int object = from; object < to; object++) {
            for (int axis = 0; axis < centre.length; axis++) {
              centre[axis] = centres[axis][object];
            }
            int[] near = tree.nearest(centre, NEIGHBOURS + 1);
            double squares = 0;
            double sizes = -size[object];
            for (int other : near) {
              sizes += size[other];
              for (int axis = 0; axis < centre.length; axis++) {
                squares += Math.pow(centres[axis][other] - centre[axis], 2);
              }
            }
            int others = near.length - 1;
            distance[object] = (float) Math.log(Math.sqrt(squares / others) + grid.pixel());
            theirSize[object] = (float) (sizes / others);
          }
        });
  }
}
