package fiji.plugin.gestalt.pattern;

import java.util.Locale;

/** What a detector looks for. */
public enum PatternType {
  ALTERNATING,
  CLUSTERED,
  DENSE,
  SPARSE,
  INCREASING,
  DECREASING,
  EDGE,
  ON_CENTRE,
  OFF_CENTRE,
  UNIFORM,
  CONTRAST,
  SMOOTH,
  ROUGH,
  REGULAR,
  SPACING,
  FRACTAL,
  COMPOUND,
  PROPORTION,
  UNUSUAL,
  SYMMETRIC;

  /** As in tables. */
  public String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
