package fiji.plugin.gestalt.segment;

import java.util.Locale;

/** What to look for. */
public enum Find {
  /** Whichever of the others fits the image. */
  AUTO,
  /** Objects that are brighter than their surround, such as fluorescent nuclei. */
  BRIGHT,
  /** Objects that are darker than their surround, such as stained nuclei or colonies. */
  DARK,
  /** Areas between bright or dark borders, such as cells with a membrane stain. */
  CELLS,
  /** Areas of like colour and texture that together cover the image. */
  REGIONS;

  /** The name as users type it. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
