package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.curve.CurveTables;
import fiji.plugin.gestalt.curve.network.PlaneTracer;
import fiji.plugin.gestalt.image.Frames;
import fiji.plugin.gestalt.image.Stroke;
import java.util.List;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.Img;
import net.imglib2.type.numeric.IntegerType;
import net.imglib2.type.numeric.RealType;
import net.imglib2.type.numeric.integer.IntType;

/** Edges and ridges as polylines. */
public final class CurvesOp {

  private CurvesOp() {}

  /**
   * The curves of a plane, or of each slice of a volume, with every choice left to Gestalt.
   *
   * @param image the image
   * @return the id of each curve on its centre line, 0 elsewhere
   * @implNote op names="gestalt.curves"
   */
  public static <T extends RealType<T>> Img<IntType> curves(RandomAccessibleInterval<T> image) {
    Hyperstack input = Hyperstack.of(image);
    return curves(input, CurvesOptions.DEFAULTS).labels().labelsOver(input);
  }

  /**
   * The same into an image of the caller's.
   *
   * @param image the image
   * @param into of the size of the result
   * @implNote op names="gestalt.curves", type=Computer
   */
  public static <T extends RealType<T>, O extends IntegerType<O>> void curves(
      RandomAccessibleInterval<T> image, RandomAccessibleInterval<O> into) {
    Targets.labels(curves(image), into);
  }

  /** Reads one plane at a time. In a movie, each slice expects the curves of its last frame. */
  public static CurvesResult curves(Hyperstack image, CurvesOptions options) {
    Frames planes = image.frames().planeByPlane();
    PlaneTracer.Traced traced =
        PlaneTracer.trace(
            planes,
            new PlaneTracer.Settings(
                options.find(), options.minLength(), options.channel(), options.rules()));
    List<CurveTables> found = traced.planes();
    return new CurvesResult(
        Layer.ofLabels(
            planes.layout(), "curves", traced.curves().rows(), plane -> found.get(plane).labels()),
        traced.curves().stacked(),
        traced.stacked(CurveTables::junctions),
        traced.stacked(CurveTables::orientations),
        traced.stacked(CurveTables::populations),
        Stroke.Source.placed(planes.layout(), plane -> found.get(plane).strokes()),
        found.stream().map(CurveTables::found).toList(),
        traced.channel());
  }
}
