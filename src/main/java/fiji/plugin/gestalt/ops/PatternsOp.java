package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.image.RowJoin;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.pattern.Arrangement;
import fiji.plugin.gestalt.pattern.Letters;
import fiji.plugin.gestalt.pattern.Mixing;
import fiji.plugin.gestalt.pattern.Report;
import fiji.plugin.gestalt.pattern.Signal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.type.numeric.RealType;
import org.jspecify.annotations.Nullable;

/** How a profile, a region or a set of objects is arranged. */
public final class PatternsOp {
  /** Above this share of the region, objects cannot all be placed at random without overlap. */
  private static final double CROWDED = 0.45;

  /** Pixels around an object that are compared with it, so that its outline counts. */
  private static final int MARGIN = 2;

  private final Hyperstack image;
  private final PatternsOptions options;
  private final Layout layout;
  private final int frame;
  private final int slice;
  private final Map<String, Report> reports = new LinkedHashMap<>();
  private final List<String> notes = new ArrayList<>();

  private PatternsOp(Hyperstack image, PatternsOptions options) {
    this.image = image;
    this.options = options;
    layout = image.layout();
    image.requireChannel(options.channel());
    InputException.requireRange("plane", options.plane() + 1, 1, layout.slices() * layout.times());
    frame = layout.frameAt(options.plane() % layout.slices(), options.plane() / layout.slices());
    slice = layout.planar() ? 0 : options.plane() % layout.slices();
  }

  /**
   * Tests how the objects of a label image are arranged, in a plane or a volume.
   *
   * @param image the image
   * @param labels an image of the same size, with 0 for no object
   * @return a row for each pattern, of the objects' places and of their brightness
   * @implNote op names="gestalt.patterns"
   */
  public static <T extends RealType<T>, L extends RealType<L>> Table patterns(
      RandomAccessibleInterval<T> image, RandomAccessibleInterval<L> labels) {
    ObjectSource objects = ObjectSource.of(Hyperstack.of(labels));
    return patterns(Hyperstack.of(image), PatternsOptions.DEFAULTS.withObjects(objects)).patterns();
  }

  public static PatternsResult patterns(Hyperstack image, PatternsOptions options) {
    return new PatternsOp(image, options).run();
  }

  private PatternsResult run() {
    Subject subject = options.subject();
    if (subject instanceof Subject.Profile profile) {
      Series series = Series.along(profile.route(), grey(image.frame(frame)).plane(slice));
      return sequence("profile", series, null);
    } else if (subject instanceof Subject.Path path) {
      return path(path.route());
    } else if (subject instanceof Subject.Time time) {
      return sequence("time", TimeCourses.of(image, time.object(), options), null);
    } else if (options.lettering().searches()) {
      throw new InputException("regex and marked need things in a row: a line, or of=time.");
    } else if (subject instanceof Subject.LikeImage like) {
      return resemblance(cutout(image.frame(frame), slice), other(like.other()));
    } else if (subject instanceof Subject.LikeObject pair) {
      Population objects = Population.of(image, frame, options);
      return resemblance(cutout(objects, pair.first()), cutout(objects, pair.second()));
    } else if (subject instanceof Subject.Region) {
      Frame own = image.frame(frame);
      reports.put("region", Signal.ofRegion(grey(own), own.selection()).test(options.chance()));
    } else {
      objects(Population.of(image, frame, options));
    }
    return result(PatternTables.of(reports, layout), Optional.empty(), List.of());
  }

  private void objects(Population objects) {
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

  private void mixing(double[][] places, Population.Classes classes) {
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

  private PatternsResult path(Route route) {
    Population objects = Population.of(image, frame, options);
    Series series = objects.along(route, slice);
    if (options.classes().isEmpty()) {
      return sequence(
          options.by(), series, Letters.ofValues(series.values(), options.lettering().levels()));
    }
    Population.Classes classes =
        objects.classes(Arrays.stream(series.ids()).map(objects::rowOf).toArray());
    mixing(new double[][] {IntStream.range(0, series.count()).asDoubleStream().toArray()}, classes);
    return sequence(options.by(), series, Letters.ofClasses(classes.numbers(), classes.names()));
  }

  private PatternsResult sequence(String name, Series series, @Nullable Letters letters) {
    if (series.count() == 0) {
      throw new InputException("The line meets nothing that has a value.");
    }
    Sequences sequences =
        new Sequences(series, letters, options.lettering(), options.chance().seed());
    if (enough(series.count(), "values")) {
      reports.put(
          name, Signal.ofProfile(series.positions(), series.values()).test(options.chance()));
    }
    return result(
        PatternTables.of(reports, layout), Optional.of(sequences.result()), sequences.strokes());
  }

  private PatternsResult resemblance(Resemblance.Cutout first, Resemblance.Cutout second) {
    Resemblance found = new Resemblance(first, second);
    return result(found.table(layout), Optional.empty(), List.of(found.box()));
  }

  private Resemblance.Cutout other(Hyperstack other) {
    other.requireChannel(options.channel());
    return cutout(other.planeByPlane().frame(0), 0);
  }

  private Resemblance.Cutout cutout(Frame own, int plane) {
    return Resemblance.Cutout.of(grey(own), own.selection(), plane, 0);
  }

  private Resemblance.Cutout cutout(Population objects, int id) {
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

  private PatternsResult result(
      Table table, Optional<PatternsResult.Sequence> sequence, List<Stroke> strokes) {
    int own = frame;
    return new PatternsResult(
        table,
        Collections.unmodifiableMap(reports),
        sequence,
        shown -> shown == own ? strokes.stream() : Stream.empty(),
        List.copyOf(notes));
  }
}
