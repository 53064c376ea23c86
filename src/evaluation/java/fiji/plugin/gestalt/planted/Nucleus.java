package fiji.plugin.gestalt.planted;

import java.util.Arrays;

/**
 * A nucleus to paste, centred in a square.
 *
 * @param values its brightness, NaN outside it
 */
public record Nucleus(int side, float[] values) {
  static Nucleus ellipse(double radius, double ratio, double angle, double brightness) {
    int side = 2 * (int) (radius * Math.sqrt(ratio) + 2) + 1;
    float[] values = new float[side * side];
    for (int i = 0; i < values.length; i++) {
      int x = i % side - side / 2;
      int y = i / side - side / 2;
      double along = x * Math.cos(angle) + y * Math.sin(angle);
      double across = y * Math.cos(angle) - x * Math.sin(angle);
      boolean inside = along * along / ratio + across * across * ratio <= radius * radius;
      values[i] = inside ? (float) brightness : Float.NaN;
    }
    return new Nucleus(side, values);
  }

  double radius() {
    int area = 0;
    for (float value : values) {
      area += Float.isNaN(value) ? 0 : 1;
    }
    return Math.sqrt(area / Math.PI);
  }

  /** At a mean brightness. */
  Nucleus lit(double brightness) {
    double sum = 0;
    for (float value : values) {
      sum += Float.isNaN(value) ? 0 : value;
    }
    return changed(1, 0, brightness * Math.PI * radius() * radius() / sum);
  }

  /** Scaled in length, turned by radians, and multiplied in brightness. */
  Nucleus changed(double scale, double turn, double gain) {
    int wider = 2 * (int) (side * scale * (turn == 0 ? 0.5 : 0.71) + 1) + 1;
    float[] changed = new float[wider * wider];
    Arrays.fill(changed, Float.NaN);
    double cos = Math.cos(turn) / scale;
    double sin = Math.sin(turn) / scale;
    for (int i = 0; i < changed.length; i++) {
      int x = i % wider - wider / 2;
      int y = i / wider - wider / 2;
      int u = (int) Math.round(x * cos + y * sin) + side / 2;
      int v = (int) Math.round(y * cos - x * sin) + side / 2;
      if (u >= 0 && u < side && v >= 0 && v < side) {
        changed[i] = (float) (gain * values[v * side + u]);
      }
    }
    return new Nucleus(wider, changed);
  }
}
