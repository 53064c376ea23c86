package fiji.plugin.gestalt.pattern;

import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Workers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * How alike two pictures are where, and at the size at which, the second fits the first best. Both
 * are reduced to one small square, and a window moves and grows for as long as the match rises.
 *
 * @param strength their correlation there, or 0 if that is negative
 * @param scale the size of the second picture within the first, over its own size
 * @param left with {@code top}, its corner in the pixels of the first
 */
record Likeness(double strength, double scale, double left, double top) {
  /**
   * The sides of the squares for the first scan and for the climb. More are slower and stricter.
   */
  private static final int COARSE = 12;

  private static final int FINE = 32;

  /** The scan moves by this share of a window, and its sizes differ by this factor. */
  private static final double STRIDE = 1.0 / 16;

  private static final double RUNG = 1.12;

  /** The smallest window, as a share of the largest that fits: any blur matches a small one. */
  private static final double SMALLEST = 1.0 / 12;

  /** The same where the first picture is looked for in the second. */
  private static final double SMALLEST_REVERSED = 1.0 / 3;

  /** Climbs start from so many places for each size. More miss a best match less often. */
  private static final int STARTS = 3;

  /** A climb halves its steps so often. */
  private static final int HALVINGS = 6;

  private static final Comparator<Likeness> BY_STRENGTH =
      Comparator.comparingDouble(Likeness::strength);

  /** Takes planes. Either may show a part of the other. */
  public static Likeness of(Field first, Field second) {
    Windows own = new Windows(first);
    Windows other = new Windows(second);
    Likeness within = new Search(own, other).best(SMALLEST);
    Likeness around = new Search(other, own).best(SMALLEST_REVERSED);
    double scale = 1 / around.scale;
    Likeness best =
        within.strength >= around.strength - 1e-9
            ? within
            : new Likeness(around.strength, scale, -around.left * scale, -around.top * scale);
    return new Likeness(Math.max(0, Math.min(1, best.strength)), best.scale, best.left, best.top);
  }

  private record Search(Windows scene, Windows sought, double[] coarse, double[] fine) {
    Search(Windows scene, Windows sought) {
      this(
          scene,
          sought,
          sought.reduced(0, 0, sought.width(), sought.height(), COARSE),
          sought.reduced(0, 0, sought.width(), sought.height(), FINE));
    }

    Likeness best(double smallest) {
      double least =
          Math.max(
              smallest * largest(), (double) COARSE / Math.min(sought.width(), sought.height()));
      // Its own size is always tried, since a cut-out of the picture is the usual case.
      double[] scales =
          DoubleStream.concat(
                  DoubleStream.of(largest(), Math.min(1, largest())),
                  DoubleStream.iterate(
                      largest() / RUNG, scale -> scale >= least, own -> own / RUNG))
              .distinct()
              .toArray();
      Likeness[] best = new Likeness[scales.length];
      Workers.forBands(
          scales.length,
          1,
          (i, next) ->
              best[i] = scan(scales[i]).stream().map(this::climbed).max(BY_STRENGTH).orElseThrow());
      return Collections.max(List.of(best), BY_STRENGTH);
    }

    private double largest() {
      return Math.min(
          (double) scene.width() / sought.width(), (double) scene.height() / sought.height());
    }

    private List<Likeness> scan(double scale) {
      double wide = scale * sought.width();
      double high = scale * sought.height();
      List<Likeness> best = new ArrayList<>();
      for (double top = 0; top <= scene.height() - high + 1e-6; top += Math.max(1, STRIDE * high)) {
        Workers.checkCancelled();
        for (double x = 0; x <= scene.width() - wide + 1e-6; x += Math.max(1, STRIDE * wide)) {
          best.add(at(scale, x, top, COARSE));
        }
        best.sort(BY_STRENGTH.reversed());
        best.subList(Math.min(STARTS, best.size()), best.size()).clear();
      }
      return best;
    }

    private Likeness climbed(Likeness start) {
      Likeness best = at(start.scale, start.left, start.top, FINE);
      for (int halving = 0; halving < HALVINGS; ) {
        double step = STRIDE / (2 << halving);
        double across = step * best.scale * sought.width();
        double down = step * best.scale * sought.height();
        Likeness from = best;
        for (int sign = -1; sign <= 1; sign += 2) {
          double grown = Math.max(start.scale / RUNG, from.scale * (1 + 2 * sign * step));
          for (Likeness near :
              List.of(
                  at(from.scale, from.left + sign * across, from.top, FINE),
                  at(from.scale, from.left, from.top + sign * down, FINE),
                  at(grown, from.left - sign * across, from.top - sign * down, FINE))) {
            best = near.strength > best.strength + 1e-9 ? near : best;
          }
        }
        halving += best.equals(from) ? 1 : 0;
      }
      return best;
    }

    /** The window is moved and shrunk to lie within the scene. */
    private Likeness at(double wanted, double x, double y, int side) {
      double scale = Math.min(wanted, largest());
      double wide = scale * sought.width();
      double high = scale * sought.height();
      double left = Math.max(0, Math.min(x, scene.width() - wide));
      double top = Math.max(0, Math.min(y, scene.height() - high));
      double[] window = scene.reduced(left, top, wide, high, side);
      return new Likeness(Lattice.dot(window, side == FINE ? fine : coarse), scale, left, top);
    }
  }
}
