package fiji.plugin.gestalt.curve.network;

import fiji.plugin.gestalt.curve.Feature;
import fiji.plugin.gestalt.curve.positon.EventSpace;
import fiji.plugin.gestalt.curve.positon.Octave;
import fiji.plugin.gestalt.geometry.Polyline;
import fiji.plugin.gestalt.geometry.Ray;

/**
 * Centres a wide ridge between its flanks. Its top is flat and says little about where its middle
 * is, while the flanks are steep.
 */
final class Flanks {
  /** Narrower ridges have a peak that places them as well. In pixels of the image. */
  private static final float LEAST_WIDTH = 3.5f;

  /** The flanks of a less clear ridge are mostly noise. */
  private static final float LEAST_CLARITY = 4;

  /** A point moves by at most this share of the width, since a neighbour may tilt the flanks. */
  private static final float MOST_SHIFT = 0.2f;

  /** Points that moved by less than this, in pixels, are not moved again. */
  private static final float SETTLED = 0.3f;

  private static final int MOST_ROUNDS = 3;

  private Flanks() {}

  /** Moves the points, and smooths them again. */
  static void centre(Strand strand, float width, EventSpace space, Feature feature, int passes) {
    boolean unsettled =
        feature != Feature.EDGES && width >= LEAST_WIDTH && strand.clarity() >= LEAST_CLARITY;
    for (int round = 0; unsettled && round < MOST_ROUNDS; round++) {
      unsettled = move(strand, width, space) > SETTLED;
      strand.line().smooth(passes, strand.closed());
    }
  }

  /** Gives the root mean square of the moves. */
  private static double move(Strand strand, float width, EventSpace space) {
    Octave octave = space.octave(Math.max(0, strand.level() - 2));
    Polyline line = strand.line();
    Ray[] rays = new Ray[line.size()];
    float[] tilts = new float[rays.length];
    // At -3, -1, 1 and 3 quarters of the width: outside and inside of each flank.
    float[] values = new float[4];
    float[] flanks = new float[2];
    float fall = 0;
    for (int i = 0; i < rays.length; i++) {
      rays[i] = line.tangent(i, 2);
      octave.sampler().across(rays[i], width / 2, values);
      fall += (values[1] - values[0] + values[2] - values[3]) / rays.length;

      octave.sampler().across(rays[i], width, flanks);
      tilts[i] = flanks[1] - flanks[0];
    }
    // A flank rises over the width of the smoothing, or over half the ridge's if that is less.
    float run = Math.min(width / 2, octave.pixel() * EventSpace.SIGMA * 2.5f);
    float squares = 0;
    for (int i = 0; i < rays.length && fall != 0; i++) {
      float shift =
          Math.max(-MOST_SHIFT * width, Math.min(MOST_SHIFT * width, tilts[i] * run / fall));
      float x = rays[i].x() - shift * rays[i].dy();
      float y = rays[i].y() + shift * rays[i].dx();
      if (space.holds(x, y)) {
        line.set(i, x, y);
        squares += shift * shift;
      }
    }
    if (strand.closed()) {
      line.set(rays.length - 1, line.x(0), line.y(0));
    }
    return Math.sqrt(squares / rays.length);
  }
}
