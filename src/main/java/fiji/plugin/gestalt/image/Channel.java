package fiji.plugin.gestalt.image;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One channel of a frame.
 *
 * @param raw the values as stored
 * @param whole whether those are integers
 * @param calibration the real value for each stored integer, if they differ
 * @param exact readers of the stored values, if floats would round them
 */
public record Channel(
    Pixels raw,
    boolean whole,
    float @Nullable [] calibration,
    @Nullable Supplier<ExactReader> exact) {
  /** Copies a row with all its digits, for one thread. */
  @FunctionalInterface
  public interface ExactReader {
    void read(int row, double[] into);
  }

  /** Of values that floats hold exactly. */
  public Channel(Pixels raw, boolean whole, float @Nullable [] calibration) {
    this(raw, whole, calibration, null);
  }

  /** The values as ImageJ reports them. */
  public Pixels values() {
    float[] table = calibration;
    if (table == null) {
      return raw;
    }
    // A curve may have no value for some integers. Adding 0 times the value makes infinity NaN.
    return Pixels.of(raw.grid(), true, raw::reader)
        .map(
            row -> {
              for (int x = 0; x < row.length; x++) {
                float value = table[(int) row[x]];
                row[x] = value + 0 * value;
              }
            });
  }

  public float calibrated(float stored) {
    return calibration == null || Float.isNaN(stored) ? stored : calibration[(int) stored];
  }
}
