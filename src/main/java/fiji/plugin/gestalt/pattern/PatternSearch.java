package fiji.plugin.gestalt.pattern;

import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Frames;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.image.RowJoin;
import fiji.plugin.gestalt.image.Stroke;
import fiji.plugin.gestalt.measure.FrameObjects;
import fiji.plugin.gestalt.measure.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One search for patterns in an image. Each public method looks at another subject. */
public final class PatternSearch {
  /** Above this share of the region, objects cannot all be placed at random without overlap. */
  private static final double CROWDED = 0.45;

  /** Pixels around an object that are compared with it, so that its outline counts. */
  private static final int MARGIN = 2;

  private final Frames image;
  private final PatternSettings options;
  private final Supplier<FrameObjects> source;
  private final Layout layout;
  private final int frame;
  private final int slice;
  private final Map<String, Report> reports = new LinkedHashMap<>();
  private final List<String> notes = new ArrayList<>();

  /**
   * What was found.
   *
   * @param strokes of the frame that was looked at
   * @param notes what the user should be told
   */
  public record Result(
      Table table,
      Map<String, Report> reports,
      Optional<Sequences> sequence,
      Stroke.Source strokes,
      List<String> notes) {}

  /** The objects are asked for only by the subjects that need them. */
  public PatternSearch(Frames image, Supplier<FrameObjects> source, PatternSettings options) {
    this.source = source;
    this.image = image;
    this.options = options;
    layout = image.layout();
    image.requireChannel(options.channel());
    InputException.requireRange("plane", options.plane() + 1, 1, layout.slices() * layout.times());
    frame = layout.frameAt(options.plane() % layout.slices(), options.plane() / layout.slices());
    slice = layout.planar() ? 0 : options.plane() % layout.slices();
  }

  /** The pixels along a line. */
  public Result profile(Transect route) {
    return sequence("profile", Series.along(route, grey(image.frame(frame)).plane(slice)), null);
  }

  /** The object with an id in every frame; for 0, the mean of the selection. */
  public Result time(int id) {
    return sequence("time", TimeCourses.of(image, id, source, options), null);
  }

  public Result like(Frames other) {
    return resemblance(cutout(image.frame(frame), slice), other(other));
  }

  /** Two objects, by their ids. */
  public Result like(int first, int second) {
    PatternObjects objects = PatternObjects.of(source.get(), frame, options);
    return resemblance(cutout(objects, first), cutout(objects, second));
  }

  /** The pixels in the selection. */
  public Result region() {
    Frame own = image.frame(frame);
    reports.put("region", Signal.ofRegion(grey(own), own.selection()).test(options.chance()));
    return result(PatternTables.of(reports, layout), Optional.empty(), List.of());
  }

  /** The places of objects, their classes, and a measurement of them. */
  public Result objects() {
    objects(PatternObjects.of(source.get(), frame, options));
    return result(PatternTables.of(reports, layout), Optional.empty(), List.of());
  }

  private void objects(PatternObjects objects) {
    int[] all = objects.all();
    if (!enough(all.length, "objects")) {
      return;
    }
    double[][] places = objects.places(all);
    Arrangement arrangement = new Arrangement(places, objects.radii(), objects.frame().selection());
    reports.put("places", arrangement.test(options.chance()));
    notes.add(
        String.format(
            Locale.ROOT,
            "%d objects cover %.1f%% of the region, with a density of %.3g.",
            all.length,
            100 * objects.coverage(),
            arrangement.density()));
    if (objects.coverage() > CROWDED) {
      notes.add("That leaves no room to place them at random, so spacing and regular say little.");
    }
    if (!options.classes().isEmpty()) {
      mixing(places, objects.classes(all));
    }
    double[] values = objects.values();
    int[] valued = Arrays.stream(all).filter(row -> Double.isFinite(values[row])).toArray();
    if (!objects.valuesAreIds() && enough(valued.length, "objects with a value")) {
      Signal signal = Signal.ofObjects(objects.places(valued), Series.pick(values, valued));
      reports.put(options.by(), signal.test(options.chance()));
    }
  }

  private void mixing(double[][] places, PatternObjects.Classes classes) {
    int[] numbers = classes.numbers();
    int[] named = IntStream.range(0, numbers.length).filter(i -> numbers[i] >= 0).toArray();
    if (Arrays.stream(named).map(i -> numbers[i]).distinct().count() < 2) {
      notes.add("There are not two classes whose mixing could be tested.");
    } else if (enough(named.length, "objects with a class")) {
      Mixing mixing =
          new Mixing(
              Arrays.stream(places).map(axis -> Series.pick(axis, named)).toArray(double[][]::new),
              Arrays.stream(named).map(i -> numbers[i]).toArray(),
              classes.names());
      reports.put("classes", mixing.test(options.chance()));
    }
  }

  /** The objects that a line meets, in that order. */
  public Result path(Transect route) {
    PatternObjects objects = PatternObjects.of(source.get(), frame, options);
    Series series = objects.along(route, slice);
    if (options.classes().isEmpty()) {
      return sequence(
          options.by(), series, Letters.ofValues(series.values(), options.lettering().levels()));
    }
    PatternObjects.Classes classes =
        objects.classes(Arrays.stream(series.ids()).map(objects::rowOf).toArray());
    mixing(new double[][] {IntStream.range(0, series.count()).asDoubleStream().toArray()}, classes);
    return sequence(options.by(), series, Letters.ofClasses(classes.numbers(), classes.names()));
  }

  private Result sequence(String name, Series series, @Nullable Letters letters) {
    if (series.count() == 0) {
      throw new InputException("The line meets nothing that has a value.");
    }
    Sequences sequences =
        new Sequences(series, letters, options.lettering(), options.chance().seed());
    if (enough(series.count(), "values")) {
      reports.put(
          name, Signal.ofProfile(series.positions(), series.values()).test(options.chance()));
    }
    return result(PatternTables.of(reports, layout), Optional.of(sequences), sequences.strokes());
  }

  private Result resemblance(Resemblance.Cutout first, Resemblance.Cutout second) {
    Resemblance found = new Resemblance(first, second);
    return result(found.table(layout), Optional.empty(), List.of(found.box()));
  }

  private Resemblance.Cutout other(Frames other) {
    other.requireChannel(options.channel());
    return cutout(other.planeByPlane().frame(0), 0);
  }

  private Resemblance.Cutout cutout(Frame own, int plane) {
    return Resemblance.Cutout.of(grey(own), own.selection(), plane, 0);
  }

  private Resemblance.Cutout cutout(PatternObjects objects, int id) {
    return Resemblance.Cutout.of(grey(objects.frame()), objects.mask(id), -1, MARGIN);
  }

  private Pixels grey(Frame own) {
    return grey(own, options.channel());
  }

  /** The channel of a number from 1, or for 0 the mean of all. */
  static Pixels grey(Frame own, int channel) {
    List<Pixels> channels = own.selectedOrAll(channel);
    Pixels sum = channels.stream().reduce((a, b) -> a.with(b, RowJoin.PLUS)).orElseThrow();
    return sum.scaled(1f / channels.size(), 0);
  }

  private boolean enough(int count, String things) {
    if (count < Signal.FEWEST) {
      notes.add("A pattern needs " + Signal.FEWEST + " " + things + ", not " + count + ".");
    }
    return count >= Signal.FEWEST;
  }

  private Result result(Table table, Optional<Sequences> sequence, List<Stroke> strokes) {
    int own = frame;
    return new Result(
        table,
        Collections.unmodifiableMap(reports),
        sequence,
        shown -> shown == own ? strokes.stream() : Stream.empty(),
        List.copyOf(notes));
  }
}
