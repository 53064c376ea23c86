package fiji.plugin.gestalt.classify;

/** A family of features. */
public enum Aspect {
  SIZE,
  SHAPE,
  INTENSITY,
  TEXTURE,
  INNER,
  NEIGHBOURS
}
