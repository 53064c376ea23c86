package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.crx.Crop;
import fiji.plugin.gestalt.crx.Input;
import fiji.plugin.gestalt.crx.NeuronLattice;
import fiji.plugin.gestalt.crx.Recurrence;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.measure.Outline;
import fiji.plugin.gestalt.measure.Shapes;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.measure.Tracer;
import fiji.plugin.gestalt.stats.Quantile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.Img;
import net.imglib2.type.numeric.RealType;
import net.imglib2.type.numeric.real.FloatType;

/** What persists in a stream of images, and what recurs among frames or objects. */
public final class CrxOp {
  /** The side of the lattice for objects. More sees finer texture, and is slower. */
  private static final int OBJECT_SIDE = 16;

  /** The share of the objects that fit into the lattice whole. */
  private static final double FITTING = 0.95;

  /** Each stored pattern has a whole network, so their lattice stays small. */
  static final int MOST_RECURRING_SIDE = 64;

  private CrxOp() {}

  /**
   * What persists at the end of a movie whose last axis is time.
   *
   * @param movie planes or volumes
   * @return from 0 to 1 for each pixel of a frame
   * @implNote op names="gestalt.crx"
   */
  public static <T extends RealType<T>> Img<FloatType> persistent(
      RandomAccessibleInterval<T> movie) {
    Hyperstack frames = Hyperstack.of(movie, movie.numDimensions() > 3 ? "XYZT" : "XYT");
    return frames(frames, CrxOptions.DEFAULTS).persistent().toFloats();
  }

  /** Reads one frame at a time. The slices of an image that has no time are its frames. */
  public static CrxFrames frames(Hyperstack image, CrxOptions options) {
    return new FrameStream(image.layout().times() == 1 ? image.planeByPlane() : image, options)
        .run();
  }

  /** Clusters the objects of all frames, with their position and rotation taken out. */
  public static CrxObjects objects(Hyperstack image, CrxOptions options) {
    Layout layout = image.layout();
    FrameObjects objects = new FrameObjects(image, options.source());
    List<Table> tables = new ArrayList<>();
    DoubleStream.Builder reaches = DoubleStream.builder();
    int[] firstRow = new int[layout.frames() + 1];
    for (int index = 0; index < layout.frames(); index++) {
      FrameObjects.Measured measured = objects.next();
      Shapes shapes = measured.shapes();
      IntStream.range(0, shapes.count())
          .forEach(shape -> reaches.add(new Crop(shapes, shape).reach()));
      tables.add(layout.withPositions(index, measured.table()));
      firstRow[index + 1] = firstRow[index] + shapes.count();
    }
    double[] sorted = reaches.build().sorted().toArray();
    double span = sorted.length == 0 ? 2 : 2 * sorted[(int) (FITTING * sorted.length)];
    int side =
        (int)
            Math.min(
                span,
                options.lattice() > 0
                    ? Math.min(options.lattice(), MOST_RECURRING_SIDE)
                    : OBJECT_SIDE);
    NeuronLattice lattice = new NeuronLattice(side, side);
    List<Relabeller> passed = objects.passed();
    Input[] inputs = new Input[sorted.length];
    for (int index = 0; index < layout.frames(); index++) {
      Shapes shapes = Shapes.of(passed.get(index).with(row -> row + 1));
      Field field = FrameStream.digitized(image.frame(index), options.source().channel()).field();
      float background = background(field, passed.get(index).with(row -> 1));
      int first = firstRow[index];
      Workers.forBands(
          shapes.count(),
          64,
          (from, to) -> {
            for (int shape = from; shape < to; shape++) {
              inputs[first + shape] =
                  Crop.of(shapes, shape, field, background)
                      .toInput(lattice, span / side, options.wiring().layers());
            }
          });
    }
    Recurrence found = Recurrence.of(List.of(inputs), lattice, options.wiring());
    return new CrxObjects(
        new Layer(
            layout,
            List.of("clusters"),
            found.prototypes().size(),
            (level, frame) ->
                passed.get(frame).with(row -> found.clusters()[firstRow[frame] + row]).toPixels()),
        frame ->
            outlines(Shapes.of(passed.get(frame).with(row -> row + 1)), found, firstRow[frame]),
        table(found).addAll(Table.stacked(tables)),
        found,
        objects.chosen());
  }

  static Table table(Recurrence found) {
    return new Table(found.clusters().length)
        .add("Input", row -> row + 1)
        .add("Cluster", row -> found.clusters()[row])
        .add("Match", row -> found.matches()[row]);
  }

  private static Stream<Stroke> outlines(Shapes shapes, Recurrence found, int firstRow) {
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
              return new Stroke(
                  "Input " + (firstRow + shape + 1),
                  cluster,
                  floats(longest.xs()),
                  floats(longest.ys()),
                  true);
            });
  }

  private static float[] floats(int[] whole) {
    float[] values = new float[whole.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = whole[i];
    }
    return values;
  }

  /** The median outside the objects, or the darkest value where they fill the frame. */
  private static float background(Field field, Labels objects) {
    float[] sample = Field.copyOf(objects.mapped(new int[] {1, 0}).masking(field)).sample();
    return sample.length == 0 ? 0 : Quantile.of(sample, sample.length, 0.5);
  }
}
