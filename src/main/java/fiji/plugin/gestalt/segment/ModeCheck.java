package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.image.Digitized;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Gaps;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.RowJoin;
import fiji.plugin.gestalt.stats.Quantile;
import java.util.Arrays;

/** Checks the mode that a first look chose against what was then found. */
final class ModeCheck {
  /** A colour picture is an everyday scene if its typical object has more misfit than this... */
  private static final double SCENE_MISFIT = 0.04;

  /** ...spans over this share of it, which the nuclei of a crowded tissue do not... */
  private static final double SCENE_SPAN = 0.11;

  /** ...and if the objects explain less than this share of its variance. */
  private static final double SCENE_EXPLAINED = 0.63;

  /** The darkest pixels from the first to the second of these shares are a level background... */
  private static final double FLOOR_START = 0.02;

  private static final double FLOOR_END = 0.08;

  /** ...if they span at most this share of the image's values. */
  private static final double FLOOR_RISE = 0.04;

  /** Things on such a background are crowded objects if they have at most this misfit. */
  private static final double CROWD_MISFIT = 0.065;

  /** The gaps between round things are stars, with at least this misfit. */
  private static final double GAP_MISFIT = 0.1;

  private static final int FEWEST_GAPS = 20;
  private static final int FEWEST_CELLS = 6;

  private ModeCheck() {}

  /** Whether the objects are only the light or dark patches of a colour photograph. */
  static boolean isScene(Frame frame, Candidates found) {
    double misfit = found.filters().value(Filter.MISFIT, 0);
    Grid grid = frame.grid();
    double side = Math.min(grid.width() * grid.pixelWidth(), grid.height() * grid.pixelHeight());
    return frame.rgb()
        && misfit > SCENE_MISFIT
        && found.filters().diameter() > SCENE_SPAN * side
        && explained(Field.copyOf(frame.selected(found.filters().channel() - 1)), found.cut(1))
            < SCENE_EXPLAINED;
  }

  /** The share of the variance that goes when each object and the rest get their mean. */
  private static double explained(Field image, Labels objects) {
    double mean = image.mean();
    image.set(image.scaled(1, (float) -mean));
    double[] sums = objects.sums(image);
    int[] sizes = objects.sizes();
    double squares = 0;
    for (int object = 1; object < sizes.length; object++) {
      squares += sums[object] * sums[object] / Math.max(1, sizes[object]);
    }
    int present = Labels.positive(Gaps.presence(image)).size();
    squares += Math.pow(Arrays.stream(sums).sum(), 2) / Math.max(1, present - objects.size());
    image.set(image.with(image, RowJoin.TIMES));
    return squares / present / image.mean();
  }

  /**
   * Whether a level background shows in the gaps between bright things, which borders would not.
   */
  static boolean hasFloor(Digitized image) {
    float[] sample = image.field().sample();
    float low = Quantile.of(sample, sample.length, FLOOR_START);
    return Quantile.of(sample, sample.length, FLOOR_END) - low
        < FLOOR_RISE * (Quantile.of(sample, sample.length, 1 - FLOOR_START) - low);
  }

  /**
   * Whether the lines that were taken for borders part so few areas that they are things
   * themselves.
   */
  static boolean isNoNet(Candidates found) {
    return found.filters().find() == Find.CELLS && count(found) < FEWEST_CELLS;
  }

  /**
   * Whether dark things are so many and so unlike ellipses that they may be the gaps in a crowd.
   */
  static boolean mayBeGaps(Candidates found) {
    return found.filters().find() == Find.DARK
        && found.filters().value(Filter.MISFIT, 0) > GAP_MISFIT
        && count(found) >= FEWEST_GAPS;
  }

  /** Whether a crowd fits ellipses far better than its gaps, and has about an object for each. */
  static boolean fillsGaps(Candidates crowd, Candidates gaps) {
    return 2 * crowd.filters().value(Filter.MISFIT, 0) < gaps.filters().value(Filter.MISFIT, 0)
        && 2 * count(crowd) > count(gaps);
  }

  private static long count(Candidates found) {
    return found.tree().nodesAt(1).filter(found::isObject).count();
  }

  static boolean isCrowd(Candidates found) {
    return found.filters().value(Filter.MISFIT, 0) <= CROWD_MISFIT;
  }
}
