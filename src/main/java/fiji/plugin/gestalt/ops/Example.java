package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.classify.Classifier;
import fiji.plugin.gestalt.image.InputException;

/**
 * A place where the user says which class an object has.
 *
 * @param name what to call it in tables and messages
 * @param xs with {@code ys}, the pixels that it covers: one for a point
 * @param slice from 0, or {@link #ANY_SLICE}
 * @param time from 0
 */
public record Example(String name, String className, int[] xs, int[] ys, int slice, int time) {
  /** In a volume, whichever object lies behind a point, if that is only one. */
  public static final int ANY_SLICE = -1;

  public Example {
    if (className.isBlank() || className.equalsIgnoreCase(Classifier.UNKNOWN)) {
      throw new InputException(
          "The example " + name + " needs a class, and one that is not called unknown.");
    }
  }

  /** A point in the first plane, or anywhere in the depth of a volume. */
  public static Example at(int x, int y, String className) {
    return new Example(x + "," + y, className, new int[] {x}, new int[] {y}, ANY_SLICE, 0);
  }
}
