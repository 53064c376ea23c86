package fiji.plugin.gestalt.image;

import java.util.OptionalInt;

/**
 * Pixels of one plane that the user marked, counted from the image's corner.
 *
 * @param name what to call them in tables and messages
 * @param slice from 0; or empty, in a volume, for whichever object lies behind them
 */
public record Marked(
    String name, String className, int[] xs, int[] ys, OptionalInt slice, int time) {
  /** Whether an image has their plane. */
  public boolean fits(Layout layout) {
    return slice.orElse(0) >= 0
        && slice.orElse(0) < layout.slices()
        && time >= 0
        && time < layout.times();
  }

  public int frame(Layout layout) {
    return layout.frameAt(slice.orElse(0), time);
  }
}
