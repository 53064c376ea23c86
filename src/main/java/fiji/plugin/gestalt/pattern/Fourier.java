package fiji.plugin.gestalt.pattern;

import java.util.Arrays;
import org.apache.commons.math3.transform.DftNormalization;
import org.apache.commons.math3.transform.FastFourierTransformer;
import org.apache.commons.math3.transform.TransformType;

/** The power at each frequency of a block of values whose sides are powers of two. */
record Fourier(int[] size) {
  /** Replaces the values by their power, and returns them. */
  double[] toPower(double[] real) {
    double[] imaginary = new double[real.length];
    for (int axis = 0, stride = 1; axis < size.length; stride *= size[axis++]) {
      double[][] line = new double[2][size[axis]];
      for (int block = 0; block < real.length; block += stride * size[axis]) {
        for (int start = block; start < block + stride; start++) {
          transform(real, imaginary, start, stride, line);
        }
      }
    }
    Arrays.setAll(real, i -> real[i] * real[i] + imaginary[i] * imaginary[i]);
    return real;
  }

  private static void transform(
      double[] real, double[] imaginary, int start, int stride, double[][] line) {
    for (int i = 0; i < line[0].length; i++) {
      line[0][i] = real[start + i * stride];
      line[1][i] = imaginary[start + i * stride];
    }
    FastFourierTransformer.transformInPlace(line, DftNormalization.STANDARD, TransformType.FORWARD);
    for (int i = 0; i < line[0].length; i++) {
      real[start + i * stride] = line[0][i];
      imaginary[start + i * stride] = line[1][i];
    }
  }
}
