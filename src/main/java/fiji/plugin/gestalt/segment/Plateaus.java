package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Neighbourhood;

/**
 * Level areas in the shadow of a brighter peak. Glow falls with distance, so what is level there is
 * a dim object, and needs an outline at its own height.
 */
final class Plateaus {
  /** The range, in radii, over which a plateau is level, and from which it lowers the outline. */
  private static final double LEVEL_RANGE = 0.35;

  private static final double OUTLINE_RANGE = 0.5;

  /** Its lowest point over its highest: less takes in glow, more loses textured objects. */
  private static final double LEVEL = 0.75;

  /** It lies between these shares of the peak nearby, and this many least outlines high. */
  private static final double DIMMEST = 0.1;

  private static final double BRIGHTEST = 0.8;
  private static final double LEAST_HEIGHT = 2;

  /** The share of its lowest point at which its outline lies. */
  private static final double OUTLINE_HEIGHT = 0.7;

  private Plateaus() {}

  /**
   * Lowers the outline around plateaus. All fields have the same coarse cells.
   *
   * @param height unsmoothed, on a grid whose planes lie far apart
   */
  static void lower(Field outline, Field height, Field peak, double radius, float leastOutline) {
    Field plateau = Field.copyOf(Neighbourhood.least(height, LEVEL_RANGE * radius));
    float[] lows = plateau.values();
    float[] highs = Field.copyOf(Neighbourhood.most(height, LEVEL_RANGE * radius)).values();
    for (int i = 0; i < lows.length; i++) {
      double top = peak.values()[i];
      double least =
          Math.max(Math.max(LEVEL * highs[i], DIMMEST * top), LEAST_HEIGHT * leastOutline);
      lows[i] = lows[i] > least && lows[i] < BRIGHTEST * top ? lows[i] : 0;
    }
    outline.set(
        outline.with(
            Neighbourhood.most(plateau, OUTLINE_RANGE * radius),
            (levels, near) -> {
              for (int x = 0; x < levels.length; x++) {
                if (near[x] > 0) {
                  levels[x] = Math.min(levels[x], (float) (OUTLINE_HEIGHT * near[x]));
                }
              }
            }));
  }
}
