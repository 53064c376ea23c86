package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.curve.CentreLines;
import fiji.plugin.gestalt.curve.Feature;
import fiji.plugin.gestalt.curve.Tracing;
import fiji.plugin.gestalt.curve.network.CurveFinder;
import fiji.plugin.gestalt.image.Channel;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.image.RowJoin;
import fiji.plugin.gestalt.measure.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.Img;
import net.imglib2.type.numeric.RealType;
import net.imglib2.type.numeric.integer.IntType;

/** Edges and ridges as polylines. */
public final class CurvesOp {
  /** The plane as it is and smoothed, its coarser octaves, and the positons' marks. */
  private static final double BYTES_PER_PIXEL = 18;

  /** The weights of red, green and blue in brightness. Green shows vessels best. */
  private static final float[] LUMA = {0.299f, 0.587f, 0.114f};

  /** The planes of a stack on which the feature and the channel are chosen. */
  private static final int TRIAL_PLANES = 3;

  /** A channel of a plane, with the trial that was run on it. */
  private record Choice(int channel, CurveFinder.Reading reading) {
    Choice orBetter(Choice other) {
      return other.reading.promise() > reading.promise() ? other : this;
    }
  }

  private CurvesOp() {}

  /**
   * The curves of a plane, or of each slice of a volume, with every choice left to Gestalt.
   *
   * @param image the image
   * @return the id of each curve on its centre line, 0 elsewhere
   * @implNote op names="gestalt.curves"
   */
  public static <T extends RealType<T>> Img<IntType> curves(RandomAccessibleInterval<T> image) {
    return curves(Hyperstack.of(image), CurvesOptions.DEFAULTS).labels().toLabels();
  }

  /** Reads one plane at a time. In a movie, each slice expects the curves of its last frame. */
  public static CurvesResult curves(Hyperstack image, CurvesOptions asked) {
    Hyperstack planes = image.planeByPlane();
    planes.requireChannel(asked.channel());
    planes.requireMemory(BYTES_PER_PIXEL);
    Layout layout = planes.layout();
    CurvesOptions options = layout.frames() > 1 ? settled(planes, asked) : asked;
    List<CurveFinder> finders =
        Stream.generate(() -> finder(asked)).limit(layout.slices()).toList();
    List<CurveTables> found = new ArrayList<>();
    int channel = options.channel();
    int ids = 0;
    for (int plane = 0; plane < layout.frames(); plane++) {
      CurveFinder finder = finders.get(layout.firstSliceOf(plane));
      Choice choice = choose(planes.frame(plane), options, finder);
      Tracing tracing = finder.trace(choice.reading);
      Layer.requireIds((long) ids + tracing.curves().size());
      found.add(new CurveTables(layout, plane, tracing, ids + 1));
      ids += tracing.curves().size();
      channel = choice.channel;
      options = ids > 0 ? fixed(options, choice) : options;
    }
    return new CurvesResult(
        new Layer(
            layout,
            List.of("curves"),
            ids,
            (level, plane) ->
                CentreLines.draw(found.get(plane).found(), found.get(plane).firstId())
                    .on(layout.grid())),
        stacked(found, CurveTables::curves),
        stacked(found, CurveTables::junctions),
        stacked(found, CurveTables::orientations),
        stacked(found, CurveTables::populations),
        plane -> found.get(plane).strokes(),
        found.stream().map(CurveTables::found).toList(),
        channel);
  }

  /** One feature and one channel for all planes: those that do best on a few. */
  private static CurvesOptions settled(Hyperstack planes, CurvesOptions asked) {
    if (asked.find() != Feature.AUTO && (asked.channel() > 0 || planes.channels() == 1)) {
      return asked;
    }
    int frames = planes.layout().frames();
    Choice best =
        IntStream.range(0, TRIAL_PLANES)
            .map(i -> (int) ((i + 0.5) * frames / TRIAL_PLANES))
            .distinct()
            .mapToObj(
                plane -> choose(planes.withProgress(done -> {}).frame(plane), asked, finder(asked)))
            .reduce(Choice::orBetter)
            .orElseThrow();
    return best.reading.promise() > 0 ? fixed(asked, best) : asked;
  }

  private static CurvesOptions fixed(CurvesOptions options, Choice choice) {
    return new CurvesOptions(
        choice.reading.feature(), options.minLength(), choice.channel, options.rules());
  }

  private static CurveFinder finder(CurvesOptions options) {
    return new CurveFinder(options.rules(), options.minLength());
  }

  private static Choice choose(Frame frame, CurvesOptions options, CurveFinder finder) {
    if (frame.rgb() && options.channel() == 0) {
      Pixels brightness =
          IntStream.range(0, LUMA.length)
              .mapToObj(channel -> frame.selected(channel).scaled(LUMA[channel], 0))
              .reduce((sum, part) -> sum.with(part, RowJoin.PLUS))
              .orElseThrow();
      return new Choice(0, finder.read(brightness, true, options.find()));
    }
    return IntStream.rangeClosed(1, frame.channels().size())
        .filter(number -> options.channel() == 0 || number == options.channel())
        .mapToObj(
            number -> {
              Channel channel = frame.channels().get(number - 1);
              boolean whole = channel.whole() && channel.calibration() == null;
              return new Choice(
                  number, finder.read(frame.selected(number - 1), whole, options.find()));
            })
        .reduce(Choice::orBetter)
        .orElseThrow();
  }

  private static Table stacked(List<CurveTables> planes, Function<CurveTables, Table> table) {
    return Table.stacked(planes.stream().map(table).toList());
  }
}
