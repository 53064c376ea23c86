package fiji.plugin.gestalt.curve;

/** What the curves follow. */
public enum Feature {
  /** Whichever of the others a short trial finds most of. */
  AUTO,
  /** Steps between a darker and a brighter side. */
  EDGES,
  /** Ridges that are brighter than both sides. */
  BRIGHT,
  /** Ridges that are darker than both sides. */
  DARK;

  /** Noise makes a step this many times as easily as a ridge. Less finds edges in smooth noise. */
  private static final float STEP_NOISE = 2.2f;

  public float noiseFactor() {
    return this == EDGES ? STEP_NOISE : 1;
  }

  /** The factor that turns a ridge of this kind into a valley. */
  public float sign() {
    return this == BRIGHT ? -1 : 1;
  }
}
