package fiji.plugin.gestalt.curve;

import fiji.plugin.gestalt.geometry.Polyline;

/**
 * A traced curve.
 *
 * @param line its centre; an edge has its bright side at the right on the screen
 * @param closed whether the last point repeats the first
 * @param scale the pixel size of the octave that found most of it: 1, 2, 4, 8 or 16
 * @param width in pixels: of a ridge at half its height, and of a step its height over its slope
 * @param contrast in the values of the image
 */
public record Curve(Polyline line, boolean closed, int scale, double width, double contrast) {
  /** From point to point, in pixels of the octave. Closer ones would share their noise. */
  public static final float SPACING = 2;
}
