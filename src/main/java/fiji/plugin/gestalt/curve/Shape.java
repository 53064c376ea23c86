package fiji.plugin.gestalt.curve;

/** What the level above curves takes a curve for. */
enum Shape {
  STRAIGHT,
  /** A part of a circle. */
  ARC,
  /** Open, with one corner or more. */
  BENT,
  /** Any other open curve. */
  CURVED,
  CIRCLE,
  ELLIPSE,
  /** Closed, and made of straight segments between corners. */
  POLYGON,
  /** Any other closed curve. */
  OUTLINE
}
