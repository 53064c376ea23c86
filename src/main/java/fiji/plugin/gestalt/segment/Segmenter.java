package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.image.Digitized;
import fiji.plugin.gestalt.image.Frame;
import java.util.List;
import java.util.Objects;

/** Chooses what the user left open, and grows the tree of one frame. */
public final class Segmenter {
  private Segmenter() {}

  private record Choice(int channel, Digitized image, Reading reading, double clarity) {}

  /**
   * The tree, and the filters that were chosen for it.
   *
   * @param channel the channel from 1; or 0 for all in regions, and else for the clearest
   */
  public static Candidates grow(Frame frame, Find find, int channel) {
    if (find == Find.REGIONS) {
      return regions(frame, channel);
    }
    Choice choice = choose(frame, find, channel);
    Reading reading = choice.reading();
    frame.progress().accept(0.25);
    if (reading.find() == Find.REGIONS) {
      return regions(frame, channel);
    }
    Candidates found = grow(frame, choice);
    if (find == Find.AUTO && found.isEmpty() && !reading.blank()) {
      // Something stands out, so it was read the wrong way.
      for (Find other : List.of(Find.BRIGHT, Find.DARK)) {
        Candidates second =
            other == reading.find() ? found : grow(frame, choose(frame, other, channel));
        if (!second.isEmpty()) {
          return second;
        }
      }
    }
    return found;
  }

  private static Candidates grow(Frame frame, Choice choice) {
    Reading reading = choice.reading();
    Digitized image = choice.image();
    if (reading.sign() < 0) {
      image.invert();
    }
    Growth growth =
        reading.find() == Find.CELLS
            ? CellFinder.find(image)
            : ObjectFinder.find(image, reading.radius(), reading.mixed());
    double diameter = 2 * growth.radius() * frame.grid().pixel();
    double noise = image.noise().spread() * image.unit();
    Filters filters = new Filters(reading.find(), choice.channel(), noise, diameter);
    return new Candidates(
        growth.tree(), reading.blank() ? node -> false : growth.isObject(), filters);
  }

  private static Choice choose(Frame frame, Find find, int channel) {
    Choice best = null;
    int last = channel > 0 ? channel : frame.channels().size();
    for (int number = Math.max(1, channel); number <= last; number++) {
      Digitized image = Defects.digitize(frame.selected(number - 1));
      Reading reading = Reading.of(image, find);
      // Red, green and blue share a scale, so there more contrast is better. Clarity is a cube.
      double clarity = reading.clarity() * (frame.rgb() ? Math.pow(image.unit(), 3) : 1);
      if (best == null || clarity > best.clarity()) {
        best = new Choice(number, image, reading, clarity);
      }
    }
    return Objects.requireNonNull(best);
  }

  private static Candidates regions(Frame frame, int channel) {
    Growth growth = RegionFinder.find(frame.selectedOrAll(channel), frame.rgb() && channel == 0);
    Filters filters = new Filters(Find.REGIONS, channel, Double.NaN, Double.NaN);
    return new Candidates(growth.tree(), growth.isObject(), filters);
  }
}
