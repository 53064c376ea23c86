package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.InputException;

/** What {@link PatternsOp} looks at. */
public sealed interface Subject {
  /** The places of objects, their classes, and a measurement of them. */
  record Objects() implements Subject {}

  /** The pixels in the selection. */
  record Region() implements Subject {}

  /** The pixels along a line. */
  record Profile(Route route) implements Subject {}

  /** The objects that a line meets, in that order. */
  record Path(Route route) implements Subject {}

  /** A measurement of the object with an id in every frame; for 0, the mean of the selection. */
  record Time(int object) implements Subject {
    public Time {
      InputException.requireRange("object", object, 0, Double.POSITIVE_INFINITY);
    }
  }

  /** How like another image the selection's box is. */
  record LikeImage(Hyperstack other) implements Subject {}

  /** How alike two objects are, by their ids. */
  record LikeObject(int first, int second) implements Subject {}
}
