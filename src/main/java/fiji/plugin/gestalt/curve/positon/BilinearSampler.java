package fiji.plugin.gestalt.curve.positon;

import fiji.plugin.gestalt.geometry.Ray;
import fiji.plugin.gestalt.image.Grid;

/** Values that can be read between their pixels, in place. */
public final class BilinearSampler {
  /** 1 in the fixed point of slices. */
  private static final float ONE = 1 << 16;

  private final float[] values;
  private final int width;
  private final int height;
  private final int margin;
  private final float perPixel;

  /**
   * Reads the rows of a grid, which have {@code margin} more values all round.
   *
   * @param pixel the side of a pixel, in pixels of the image
   */
  public BilinearSampler(float[] values, Grid grid, int margin, int pixel) {
    this.values = values;
    this.margin = margin;
    width = grid.width();
    height = grid.height();
    perPixel = 1f / pixel;
  }

  /**
   * Fills an array with interpolated values at equal steps, centred on a point. All is in pixels of
   * the image, whose centres lie at halves. The border repeats.
   */
  public void slice(float x, float y, float stepX, float stepY, float[] into) {
    float half = (into.length - 1) / 2f;
    float dx = stepX * perPixel;
    float dy = stepY * perPixel;
    float u = x * perPixel - 0.5f;
    float v = y * perPixel - 0.5f;
    float reach = half * (Math.abs(dx) + Math.abs(dy)) - margin + 2;
    if (u > reach && v > reach && u < width - reach && v < height - reach) {
      walk(u - half * dx + margin, v - half * dy + margin, dx, dy, into);
      return;
    }
    for (int i = 0; i < into.length; i++) {
      into[i] = clamped(u + (i - half) * dx, v + (i - half) * dy);
    }
  }

  /** Fills an array with the values across a ray, from right to left. */
  public void across(Ray ray, float step, float[] into) {
    slice(ray.x(), ray.y(), -ray.dy() * step, ray.dx() * step, into);
  }

  /** The value at one point of the image. */
  public float at(float x, float y) {
    return clamped(x * perPixel - 0.5f, y * perPixel - 0.5f);
  }

  /** In fixed point, since converting a float for each sample would double the time. */
  private void walk(float startU, float startV, float stepU, float stepV, float[] into) {
    int stride = width + 2 * margin;
    int origin = ((int) startV) * stride + (int) startU;
    int u = (int) ((startU - (int) startU) * ONE);
    int v = (int) ((startV - (int) startV) * ONE);
    int du = (int) (stepU * ONE);
    int dv = (int) (stepV * ONE);
    for (int i = 0; i < into.length; i++, u += du, v += dv) {
      into[i] =
          between(origin + (v >> 16) * stride + (u >> 16), 1, stride, fraction(u), fraction(v));
    }
  }

  private float clamped(float u, float v) {
    int stride = width + 2 * margin;
    int x = Math.max(0, Math.min(width - 1, (int) u));
    int y = Math.max(0, Math.min(height - 1, (int) v));
    return between(
        (y + margin) * stride + x + margin,
        u > 0 && x < width - 1 ? 1 : 0,
        v > 0 && y < height - 1 ? stride : 0,
        u - x,
        v - y);
  }

  private float between(int at, int right, int down, float toRight, float toBottom) {
    float top = values[at] + toRight * (values[at + right] - values[at]);
    float bottom = values[at + down] + toRight * (values[at + down + right] - values[at + down]);
    return top + toBottom * (bottom - top);
  }

  private static float fraction(int fixed) {
    return (fixed & 0xffff) / ONE;
  }
}
