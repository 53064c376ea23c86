package fiji.plugin.gestalt.pattern;

import java.util.Arrays;

/** The power at each frequency of a block of values whose sides are powers of two. */
final class Fourier {
  private final int[] size;
  private final double[] cosines;
  private final double[] sines;

  Fourier(int[] size) {
    this.size = size;
    int longest = Arrays.stream(size).max().orElseThrow();
    cosines = new double[longest];
    sines = new double[longest];
    Arrays.setAll(cosines, i -> Math.cos(2 * Math.PI * i / longest));
    Arrays.setAll(sines, i -> -Math.sin(2 * Math.PI * i / longest));
  }

  /** Replaces the values by their power, and returns them. */
  double[] toPower(double[] real) {
    double[] imaginary = new double[real.length];
    for (int axis = 0, stride = 1; axis < size.length; stride *= size[axis++]) {
      for (int start = 0; start < real.length; start += stride * size[axis]) {
        reorder(real, start, stride, size[axis]);
        reorder(imaginary, start, stride, size[axis]);
        transform(real, imaginary, start, stride, size[axis]);
      }
    }
    Arrays.setAll(real, i -> real[i] * real[i] + imaginary[i] * imaginary[i]);
    return real;
  }

  /** As many lines as the stride is long lie side by side, and are moved together. */
  private static void reorder(double[] values, int start, int stride, int length) {
    for (int i = 1; i < length; i++) {
      int other = Integer.reverse(i) >>> (Integer.numberOfLeadingZeros(length) + 1);
      for (int line = start; line < start + stride && other > i; line++) {
        double value = values[line + i * stride];
        values[line + i * stride] = values[line + other * stride];
        values[line + other * stride] = value;
      }
    }
  }

  private void transform(double[] real, double[] imaginary, int start, int stride, int length) {
    for (int half = 1; half < length; half *= 2) {
      int turn = cosines.length / (2 * half);
      for (int pair = 0; pair < length / 2; pair++) {
        int within = pair & (half - 1);
        double cosine = cosines[within * turn];
        double sine = sines[within * turn];
        int first = start + (2 * pair - within) * stride;
        for (int a = first, b = first + half * stride; a < first + stride; a++, b++) {
          double turnedReal = real[b] * cosine - imaginary[b] * sine;
          double turnedImaginary = real[b] * sine + imaginary[b] * cosine;
          real[b] = real[a] - turnedReal;
          imaginary[b] = imaginary[a] - turnedImaginary;
          real[a] += turnedReal;
          imaginary[a] += turnedImaginary;
        }
      }
    }
  }
}
