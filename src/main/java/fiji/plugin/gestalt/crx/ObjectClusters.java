package fiji.plugin.gestalt.crx;

import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Stroke;
import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.measure.FrameObjects;
import fiji.plugin.gestalt.measure.Outline;
import fiji.plugin.gestalt.measure.Shapes;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.measure.Tracer;
import fiji.plugin.gestalt.stats.Quantile;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Clusters the objects of all frames, with their position and rotation taken out. */
public record ObjectClusters(FrameObjects objects, Recurrence found) {
  /** The side of the lattice for objects. More sees finer texture, and is slower. */
  private static final int OBJECT_SIDE = 16;

  /** The share of the objects that fit into the lattice whole. */
  private static final double FITTING = 0.95;

  /**
   * Takes the channel from 1 or 0 for the sum of all, and the lattice's side or 0 to suit the job.
   */
  public static ObjectClusters of(FrameObjects objects, int channel, int askedSide, Wiring wiring) {
    DoubleStream.Builder all = DoubleStream.builder();
    objects.forEach(
        measured ->
            IntStream.range(0, measured.shapes().count())
                .forEach(shape -> all.add(new Crop(measured.shapes(), shape).reach())));
    double[] reaches = all.build().toArray();
    double span = reaches.length == 0 ? 2 : 2 * Quantile.of(reaches, FITTING);
    int side =
        (int)
            Math.min(span, askedSide > 0 ? Math.min(askedSide, Recurrence.MOST_SIDE) : OBJECT_SIDE);
    NeuronLattice lattice = new NeuronLattice(side, side);
    Input[] inputs = new Input[reaches.length];
    for (int index = 0; index < objects.image().layout().frames(); index++) {
      Labels labels = objects.labels(index).byRow();
      Shapes shapes = Shapes.of(labels);
      Field field = FrameStream.digitized(objects.image().frame(index), channel).field();
      float background = background(field, labels);
      int first = objects.tables().before(index);
      Workers.forBands(
          shapes.count(),
          64,
          (from, to) -> {
            for (int shape = from; shape < to; shape++) {
              inputs[first + shape] =
                  Crop.of(shapes, shape, field, background)
                      .toInput(lattice, span / side, wiring.layers());
            }
          });
    }
    return new ObjectClusters(objects, Recurrence.of(List.of(inputs), lattice, wiring));
  }

  /** A row for each object, with its measurements. */
  public Table table() {
    return found.table().addAll(objects.tables().stacked());
  }

  /** Of the objects that recur, in the colour of their cluster. */
  public Stream<Stroke> outlines(int frame) {
    Shapes shapes = Shapes.of(objects.labels(frame).byRow());
    int firstRow = objects.tables().before(frame);
    return IntStream.range(0, shapes.count())
        .filter(shape -> found.clusters()[firstRow + shape] > 0)
        .mapToObj(
            shape -> {
              Outline longest =
                  Tracer.outlines(shapes, shape).values().stream()
                      .flatMap(List::stream)
                      .max(Comparator.comparingInt(outline -> outline.xs().length))
                      .orElseThrow();
              int cluster = found.clusters()[firstRow + shape];
              return Stroke.around(
                  "Input " + (firstRow + shape + 1), cluster, longest.xs(), longest.ys());
            });
  }

  /** The median outside the objects, or the darkest value where they fill the frame. */
  private static float background(Field field, Labels objects) {
    int[] outside = new int[objects.count() + 1];
    outside[0] = 1;
    float[] sample = Field.copyOf(objects.mapped(outside).masking(field)).sample();
    return sample.length == 0 ? 0 : Quantile.of(sample, sample.length, 0.5);
  }
}
