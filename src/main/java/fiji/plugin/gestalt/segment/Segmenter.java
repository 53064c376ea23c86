package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.image.Digitized;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Pixels;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** Chooses what the user left open, and grows the tree of one frame. */
final class Segmenter {

  private Segmenter() {}

  private record Choice(int channel, Digitized image, Reading reading, double clarity) {}

  /**
   * The tree, and the filters that were chosen for it.
   *
   * @param channel the channel from 1; or 0 for all in regions, and else for the clearest
   */
  public static Candidates grow(Frame frame, Find find, int channel) {
    if (find == Find.REGIONS) {
      return regions(frame, channel, new Settings(frame, null));
    }
    Choice choice = choose(frame, channel, image -> Reading.of(image, find));
    Reading reading = choice.reading();
    frame.progress().accept(0.25);

    if (find == Find.AUTO && !frame.rgb() && mayBeCrowd(choice)) {
      // In a confluent field it is the gaps that stand out.
      Candidates crowd = grow(frame, Find.BRIGHT, choice.channel());
      if (ModeCheck.isCrowd(crowd)) {
        return crowd;
      }
    }
    if (reading.find() == Find.REGIONS) {
      return grow(frame, Find.REGIONS, channel);
    }
    Candidates found = grow(frame, choice);
    return find == Find.AUTO && !reading.blank() ? reviewed(frame, found, channel) : found;
  }

  private static boolean mayBeCrowd(Choice choice) {
    Reading reading = choice.reading();
    boolean darkNet = reading.find() == Find.CELLS && reading.sign() < 0;
    return (darkNet || reading.find() == Find.REGIONS) && ModeCheck.hasFloor(choice.image());
  }

  private static Candidates reviewed(Frame frame, Candidates found, int channel) {
    if (ModeCheck.isScene(frame, found)) {
      return grow(frame, Find.REGIONS, channel);
    } else if (ModeCheck.isNoNet(found) && found.filters().value(Filter.DARK_BORDERS, 0) == 0) {
      Candidates things = grow(frame, Find.BRIGHT, channel);
      return things.isEmpty() ? found : things;
    } else if (!frame.rgb() && ModeCheck.mayBeGaps(found)) {
      Candidates crowd = grow(frame, Find.BRIGHT, found.filters().channel());
      return ModeCheck.fillsGaps(crowd, found) ? crowd : found;
    } else if (found.isEmpty()) {
      // Something stands out, so it was read the wrong way.
      for (Find other : List.of(Find.BRIGHT, Find.DARK)) {
        Candidates second = other == found.filters().find() ? found : grow(frame, other, channel);
        if (!second.isEmpty()) {
          return second;
        }
      }
    }
    return found;
  }

  private static Candidates grow(Frame frame, Choice choice) {
    Reading reading = choice.reading();
    Finder finder =
        (image, settings) -> {
          Growth growth =
              reading.find() == Find.CELLS
                  ? CellFinder.find(image, () -> CellFinder.firstRadius(image), settings)
                  : ObjectFinder.find(image, reading, settings);
          return reading.blank()
              ? new Growth(growth.tree(), growth.mergeFactors(), Judge.KEEPS_NONE)
              : growth;
        };
    return grow(frame, choice, finder);
  }

  /** Grows a tree on an image whose objects or borders are bright. */
  private interface Finder {
    Growth find(Digitized image, Settings settings);
  }

  private static Candidates grow(Frame frame, Choice choice, Finder finder) {
    Find find = choice.reading().find();
    Settings settings = new Settings(frame, null);
    boolean stained = isStained(frame, find);
    Digitized image =
        stained
            ? Defects.digitize(Density.of(frame.selected(choice.channel() - 1)))
            : choice.image();
    settings.noise(image.noise(), image.unit());
    if (!stained && isDark(find, settings, () -> choice.reading().sign() < 0)) {
      image.invert();
    }
    Growth growth = finder.find(image, settings);
    return new Candidates(growth, settings.toFilters(find, choice.channel()));
  }

  private static boolean isStained(Frame frame, Find find) {
    return frame.rgb() && find == Find.DARK;
  }

  /** The tree under frozen filters: nothing is chosen from this frame. */
  public static Candidates apply(Frame frame, Filters filters) {
    if (!filters.isComplete()) {
      throw new InputException(
          "The filters come from an image with no objects, so they cannot be applied.");
    }
    Settings settings = new Settings(frame, filters);
    if (filters.find() == Find.REGIONS) {
      return regions(frame, filters.channel(), settings);
    }
    boolean stained = isStained(frame, filters.find());
    Pixels values = frame.selected(filters.channel() - 1);
    Digitized image =
        Defects.digitize(
            stained ? Density.of(values) : values, measured -> settings.noise(measured, 1));
    if (!stained && isDark(filters.find(), settings, () -> false)) {
      image.invert();
    }
    Growth growth =
        filters.find() == Find.CELLS
            ? CellFinder.find(image, () -> Double.NaN, settings)
            : ObjectFinder.apply(image, settings);
    return new Candidates(growth, filters);
  }

  /**
   * The filters under which some examples are typical.
   *
   * @param outlined a label for each example, which lies in one slice
   */
  public static Filters learn(Frame frame, Find find, int channel, Labels outlined) {
    if (find == Find.REGIONS) {
      throw new InputException("Examples are for objects and cells, and not for find=regions.");
    }
    Examples examples = new Examples(outlined.on(frame.grid().inPixels()));
    Choice choice = choose(frame, channel, image -> Reading.of(image, find, examples));
    Finder finder =
        (image, settings) ->
            find == Find.CELLS
                ? CellFinder.find(image, examples::radius, settings)
                : ObjectFinder.learn(image, examples, settings);
    return grow(frame, choice, finder).filters();
  }

  private static boolean isDark(Find find, Settings settings, BooleanSupplier darkBorders) {
    return find == Find.CELLS
        ? settings.holds(Filter.DARK_BORDERS, darkBorders)
        : find == Find.DARK;
  }

  private static Choice choose(Frame frame, int channel, Function<Digitized, Reading> reader) {
    Choice best = null;
    int last = channel > 0 ? channel : frame.channels().size();
    for (int number = Math.max(1, channel); number <= last; number++) {
      Digitized image = Defects.digitize(frame.selected(number - 1));
      Reading reading = reader.apply(image);
      // Red, green and blue share a scale, so there more contrast is better. Clarity is a cube.
      double clarity = reading.clarity() * (frame.rgb() ? Math.pow(image.unit(), 3) : 1);
      if (best == null || clarity > best.clarity()) {
        best = new Choice(number, image, reading, clarity);
      }
    }
    return Objects.requireNonNull(best);
  }

  private static Candidates regions(Frame frame, int channel, Settings settings) {
    Growth growth =
        RegionFinder.find(frame.selectedOrAll(channel), frame.rgb() && channel == 0, settings);
    return new Candidates(growth, settings.toFilters(Find.REGIONS, channel));
  }
}
