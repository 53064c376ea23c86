package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.classify.Classifier;
import fiji.plugin.gestalt.image.Corner;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Marked;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/**
 * A place where the user says which class an object has, in the image's own coordinates.
 *
 * @param name what to call it in tables and messages
 * @param xs with {@code ys}, the pixels that it covers: one for a point
 * @param slice its z, or {@link #ANY_SLICE}
 * @param time its t, or {@link #FIRST_TIME}
 */
public record Example(String name, String className, int[] xs, int[] ys, int slice, int time) {
  /** In a volume, whichever object lies behind a point, if that is only one. */
  public static final int ANY_SLICE = -1;

  /** The first frame, wherever time starts. */
  public static final int FIRST_TIME = Integer.MIN_VALUE;

  public Example {
    if (className.isBlank() || className.equalsIgnoreCase(Classifier.UNKNOWN)) {
      throw new InputException(
          "The example " + name + " needs a class, and one that is not called unknown.");
    }
  }

  /** A point in the first plane, or anywhere in the depth of a volume. */
  public static Example at(int x, int y, String className) {
    return new Example(x + "," + y, className, new int[] {x}, new int[] {y}, ANY_SLICE, FIRST_TIME);
  }

  static List<Marked> inImage(List<Example> examples, Layout layout) {
    return examples.stream().map(example -> example.from(layout.corner())).toList();
  }

  private Marked from(Corner corner) {
    return new Marked(
        name,
        className,
        Arrays.stream(xs).map(x -> (int) (x - corner.x())).toArray(),
        Arrays.stream(ys).map(y -> (int) (y - corner.y())).toArray(),
        slice == ANY_SLICE ? OptionalInt.empty() : OptionalInt.of((int) (slice - corner.z())),
        time == FIRST_TIME ? 0 : (int) (time - corner.t()));
  }
}
