package fiji.plugin.gestalt.image;

/** Files name one unit in several ways. */
public final class Units {
  private Units() {}

  /** The usual spelling. SCIFIO writes the micro sign as an escape. */
  public static String spelt(String unit) {
    return unit.replaceFirst("(?i)^(microns?|micromet(er|re)s?|([uµμ]|\\\\u00b5)m)$", "µm")
        .replaceFirst("(?i)^pixels?$", "pixel");
  }

  /** Whatever their letter case, and whether or not they are plurals. */
  public static boolean same(String first, String second) {
    return singular(first).equalsIgnoreCase(singular(second));
  }

  private static String singular(String unit) {
    return spelt(unit).replaceFirst("(?i)s$", "");
  }
}
