package fiji.plugin.gestalt.curve.positon;

import fiji.plugin.gestalt.geometry.Polyline;
import java.util.Arrays;

/** A curve positon: a start, and the lines that follow from it, each a heading and its repeats. */
public final class CurvePositon {
  private final int level;
  private int[] xs = new int[8];
  private int[] ys = new int[8];
  private int[] headings = new int[8];
  private int lines;

  /** Starts at a pixel of an octave. */
  public CurvePositon(int level, int x, int y) {
    this.level = level;
    xs[0] = x;
    ys[0] = y;
  }

  /** Extends the curve at its end. A line that goes straight on only repeats more often. */
  public CurvePositon add(int heading, int repeats) {
    if (lines == 0 || headings[lines - 1] != heading) {
      if (lines + 2 > xs.length) {
        xs = Arrays.copyOf(xs, 2 * xs.length);
        ys = Arrays.copyOf(ys, xs.length);
        headings = Arrays.copyOf(headings, xs.length);
      }
      headings[lines++] = heading;
      xs[lines] = xs[lines - 1];
      ys[lines] = ys[lines - 1];
    }
    xs[lines] += repeats * Heading.x(heading);
    ys[lines] += repeats * Heading.y(heading);
    return this;
  }

  public int level() {
    return level;
  }

  public int lines() {
    return lines;
  }

  int heading(int line) {
    return headings[line];
  }

  /** Where a line starts, in pixels of the octave; for {@link #lines()}, where the curve ends. */
  public int x(int line) {
    return xs[line];
  }

  public int y(int line) {
    return ys[line];
  }

  /** The same corners in pixels of the image. */
  public Polyline corners() {
    Polyline corners = new Polyline(lines + 1);
    for (int i = 0; i <= lines; i++) {
      corners.add((xs[i] + 0.5f) * (1 << level), (ys[i] + 0.5f) * (1 << level));
    }
    return corners;
  }
}
