package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.image.Pixels;

/**
 * Optical density, in which a stain is read. Density adds up where light passes through several
 * things, so a dark object in a stained surround stands as high as one on clear glass.
 */
final class Density {
  /** Added to each value before its logarithm: less is truer to the optics, more is less noisy. */
  private static final double VEIL = 60;

  private static final int WHITE = 255;

  private Density() {}

  /** Of 8-bit light, in about the steps of a light pixel. */
  static Pixels of(Pixels light) {
    float[] table = new float[WHITE + 1];
    for (int value = 0; value <= WHITE; value++) {
      table[value] = (float) ((WHITE + VEIL) * Math.log((WHITE + 1 + VEIL) / (value + VEIL)));
    }
    return light.map(
        row -> {
          for (int x = 0; x < row.length; x++) {
            // The second term keeps a gap.
            row[x] = table[Math.max(0, Math.min(WHITE, (int) row[x]))] + 0 * row[x];
          }
        });
  }
}
