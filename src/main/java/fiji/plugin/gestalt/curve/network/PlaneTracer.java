package fiji.plugin.gestalt.curve.network;

import fiji.plugin.gestalt.curve.CurveTables;
import fiji.plugin.gestalt.curve.Feature;
import fiji.plugin.gestalt.curve.Rules;
import fiji.plugin.gestalt.curve.Tracing;
import fiji.plugin.gestalt.image.Channel;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Frames;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.image.RowJoin;
import fiji.plugin.gestalt.measure.FrameTables;
import fiji.plugin.gestalt.measure.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Traces the planes of an image in turn. In a movie, each slice expects the curves of its last
 * frame.
 */
public final class PlaneTracer {
  /** The plane as it is and smoothed, its coarser octaves, and the positons' marks. */
  private static final double BYTES_PER_PIXEL = 18;

  /** The weights of red, green and blue in brightness. Green shows vessels best. */
  private static final float[] LUMA = {0.299f, 0.587f, 0.114f};

  /** The planes of a stack on which the feature and the channel are chosen. */
  private static final int TRIAL_PLANES = 3;

  private final Frames planes;
  private final List<CurveFinder> finders;
  private final List<CurveTables> found = new ArrayList<>();
  private Settings settings;
  private int channel;

  /** What is looked for. The channel is from 1, or 0 to choose it. */
  public record Settings(Feature find, double minLength, int channel, Rules rules) {}

  /** The curves of all planes, with ids that run on, and the channel that was traced last. */
  public record Traced(FrameTables curves, List<CurveTables> planes, int channel) {
    /** One kind of table for all planes. */
    public Table stacked(Function<CurveTables, Table> table) {
      return Table.stacked(planes.stream().map(table).toList());
    }
  }

  /** A channel of a plane, with the trial that was run on it. */
  private record Choice(int channel, CurveFinder.Reading reading) {
    Choice orBetter(Choice other) {
      return other.reading.promise() > reading.promise() ? other : this;
    }
  }

  private PlaneTracer(Frames planes, Settings asked) {
    this.planes = planes;
    settings = planes.layout().frames() > 1 ? settled(planes, asked) : asked;
    finders = Stream.generate(() -> finder(asked)).limit(planes.layout().slices()).toList();
  }

  /** Takes an image whose frames are planes. */
  public static Traced trace(Frames planes, Settings asked) {
    planes.requireChannel(asked.channel());
    planes.requireMemory(BYTES_PER_PIXEL);
    PlaneTracer tracer = new PlaneTracer(planes, asked);
    FrameTables curves = FrameTables.of(planes, tracer::next);
    return new Traced(curves, tracer.found, tracer.channel);
  }

  private Table next(int plane, Frame frame, int before) {
    CurveFinder finder = finders.get(planes.layout().firstSliceOf(plane));
    Choice choice = choose(frame, settings, finder);
    Tracing tracing = finder.trace(choice.reading);
    found.add(new CurveTables(planes.layout(), plane, tracing, before + 1));
    channel = choice.channel;
    settings = before + tracing.curves().size() > 0 ? fixed(settings, choice) : settings;
    return found.get(plane).curves();
  }

  /** One feature and one channel for all planes: those that do best on a few. */
  private static Settings settled(Frames planes, Settings asked) {
    if (asked.find() != Feature.AUTO && (asked.channel() > 0 || planes.channels() == 1)) {
      return asked;
    }
    int frames = planes.layout().frames();
    Choice best =
        IntStream.range(0, TRIAL_PLANES)
            .map(i -> (int) ((i + 0.5) * frames / TRIAL_PLANES))
            .distinct()
            .mapToObj(plane -> choose(planes.silent().frame(plane), asked, finder(asked)))
            .reduce(Choice::orBetter)
            .orElseThrow();
    return best.reading.promise() > 0 ? fixed(asked, best) : asked;
  }

  private static Settings fixed(Settings asked, Choice choice) {
    return new Settings(choice.reading.feature(), asked.minLength(), choice.channel, asked.rules());
  }

  private static CurveFinder finder(Settings asked) {
    return new CurveFinder(asked.rules(), asked.minLength());
  }

  private static Choice choose(Frame frame, Settings asked, CurveFinder finder) {
    if (frame.rgb() && asked.channel() == 0) {
      Pixels brightness =
          IntStream.range(0, LUMA.length)
              .mapToObj(channel -> frame.selected(channel).scaled(LUMA[channel], 0))
              .reduce((sum, part) -> sum.with(part, RowJoin.PLUS))
              .orElseThrow();
      return new Choice(0, finder.read(brightness, true, asked.find()));
    }
    return IntStream.rangeClosed(1, frame.channels().size())
        .filter(number -> asked.channel() == 0 || number == asked.channel())
        .mapToObj(
            number -> {
              Channel channel = frame.channels().get(number - 1);
              boolean whole = channel.whole() && channel.calibration() == null;
              return new Choice(
                  number, finder.read(frame.selected(number - 1), whole, asked.find()));
            })
        .reduce(Choice::orBetter)
        .orElseThrow();
  }
}
