package fiji.plugin.gestalt.geometry;

import java.util.Arrays;

/** Points in pixels of the image, whose centres lie at halves. It grows as it is built. */
public final class Polyline {
  private float[] xs;
  private float[] ys;
  private int size;

  public Polyline(int capacity) {
    xs = new float[Math.max(2, capacity)];
    ys = new float[xs.length];
  }

  public int size() {
    return size;
  }

  public float x(int point) {
    return xs[point];
  }

  public float y(int point) {
    return ys[point];
  }

  public float[] xs() {
    return Arrays.copyOf(xs, size);
  }

  public float[] ys() {
    return Arrays.copyOf(ys, size);
  }

  public void add(float x, float y) {
    if (size == xs.length) {
      xs = Arrays.copyOf(xs, 2 * size);
      ys = Arrays.copyOf(ys, 2 * size);
    }
    xs[size] = x;
    ys[size++] = y;
  }

  /** Adds a point, and others on the straight way there so that none is further than a spacing. */
  public void bridge(float x, float y, float spacing) {
    if (size > 0) {
      float fromX = xs[size - 1];
      float fromY = ys[size - 1];
      int pieces = Math.round(norm(x - fromX, y - fromY) / spacing);
      for (int i = 1; i < pieces; i++) {
        add(fromX + (x - fromX) * i / pieces, fromY + (y - fromY) * i / pieces);
      }
    }
    add(x, y);
  }

  public void set(int point, float x, float y) {
    xs[point] = x;
    ys[point] = y;
  }

  /** Brings back the points that smoothing has moved past the border. */
  public void clamp(int width, int height) {
    float right = Math.nextDown((float) width);
    float bottom = Math.nextDown((float) height);
    for (int i = 0; i < size; i++) {
      if (!(xs[i] >= 0 && xs[i] <= right && ys[i] >= 0 && ys[i] <= bottom)) {
        set(i, Math.max(0, Math.min(right, xs[i])), Math.max(0, Math.min(bottom, ys[i])));
      }
    }
  }

  public void removeLast() {
    size--;
  }

  public void reverse() {
    for (int i = 0, j = size - 1; i < j; i++, j--) {
      float x = xs[i];
      float y = ys[i];
      set(i, xs[j], ys[j]);
      set(j, x, y);
    }
  }

  public Polyline scaled(float alongX, float alongY) {
    Polyline scaled = new Polyline(size);
    for (int i = 0; i < size; i++) {
      scaled.add(xs[i] * alongX, ys[i] * alongY);
    }
    return scaled;
  }

  public float distance(int from, int to) {
    return norm(xs[to] - xs[from], ys[to] - ys[from]);
  }

  public float length() {
    double length = 0;
    for (int i = 1; i < size; i++) {
      length += distance(i - 1, i);
    }
    return (float) length;
  }

  /** Where the line heads at a point, judged from the points that lie {@code span} to each side. */
  public Ray tangent(int point, int span) {
    int from = Math.max(0, point - span);
    int to = Math.min(size - 1, point + span);
    return Ray.of(xs[point], ys[point], xs[to] - xs[from], ys[to] - ys[from]);
  }

  /** The cosine of the turn at a point, between the points that lie {@code span} to each side. */
  public float cosineAt(int point, int span) {
    float inX = xs[point] - xs[point - span];
    float inY = ys[point] - ys[point - span];
    float outX = xs[point + span] - xs[point];
    float outY = ys[point + span] - ys[point];
    return (inX * outX + inY * outY)
        / (float) Math.sqrt((inX * inX + inY * inY) * (outX * outX + outY * outY));
  }

  /** The way out of the last point, or out of the first. */
  public Ray exit(boolean last, int span) {
    return last ? tangent(size - 1, span) : tangent(0, span).reversed();
  }

  /** At least three points at equal distances near {@code spacing}, with the same ends. */
  public Polyline resampled(float spacing) {
    float length = length();
    int pieces = Math.max(2, Math.round(length / spacing));
    Polyline even = new Polyline(pieces + 3);
    int next = 1;
    double passed = 0;
    float piece = distance(0, 1);
    for (int i = 0; i < pieces; i++) {
      double wanted = (double) length * i / pieces;
      while (passed + piece < wanted && next < size - 1) {
        passed += piece;
        piece = distance(next, ++next);
      }
      float share = piece > 0 ? (float) (wanted - passed) / piece : 0;
      even.add(
          xs[next - 1] + share * (xs[next] - xs[next - 1]),
          ys[next - 1] + share * (ys[next] - ys[next - 1]));
    }
    even.add(xs[size - 1], ys[size - 1]);
    return even;
  }

  /**
   * Smooths, and adds back the smoothed remainder so that bends do not shrink.
   *
   * @param closed whether the last point repeats the first; if not, the ends stay
   */
  public void smooth(int passes, boolean closed) {
    float[] rest = new float[size];
    for (float[] values : new float[][] {xs, ys}) {
      System.arraycopy(values, 0, rest, 0, size);
      blur(values, passes, closed);
      for (int i = 0; i < size; i++) {
        rest[i] -= values[i];
      }
      blur(rest, passes, closed);
      for (int i = 0; i < size; i++) {
        values[i] += rest[i];
      }
    }
  }

  private void blur(float[] values, int passes, boolean closed) {
    for (int pass = 0; pass < passes; pass++) {
      float before = values[0];
      float seam = (values[size - 2] + 2 * before + values[1]) / 4;
      for (int i = 1; i < size - 1; i++) {
        float own = values[i];
        values[i] = (before + 2 * own + values[i + 1]) * 0.25f;
        before = own;
      }
      if (closed) {
        values[0] = seam;
        values[size - 1] = seam;
      }
    }
  }

  /** As {@link Math#hypot}, which is many times slower. */
  public static float norm(float x, float y) {
    return (float) Math.sqrt(x * x + y * y);
  }
}
