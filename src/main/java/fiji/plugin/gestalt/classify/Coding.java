package fiji.plugin.gestalt.classify;

import fiji.plugin.gestalt.image.InputException;

/**
 * How a feature becomes two kets, "NAME low" and "NAME high", that share its weight.
 *
 * @param objects how many objects the mean and the deviation were taken from
 * @param resolution as in {@link Features.Column}
 */
public record Coding(
    String name, long objects, double mean, double deviation, double resolution, double weight) {
  /** A value this many deviations off fills 85% of its side: less blunts outliers and extremes. */
  private static final double REACH = 2;

  /** About the variance of {@link #high} over normal values that vary well above the resolution. */
  static final double USUAL_VARIANCE = 0.04;

  public Coding {
    if (!(objects >= 0 && deviation >= 0 && resolution > 0 && weight > 0)
        || !Double.isFinite(mean + deviation + resolution + weight)) {
      throw new InputException("The feature " + name + " has a number out of range.");
    }
  }

  static Coding of(Features.Column column) {
    return new Coding(column.name(), 0, 0, 0, column.resolution(), 1).joined(column.values());
  }

  /** With the mean and the deviation of some more objects taken in. */
  Coding joined(float[] values) {
    long count = objects;
    double sum = 0;
    double squares = objects * deviation * deviation;
    for (float value : values) {
      if (Float.isFinite(value)) {
        count++;
        sum += value - mean;
        squares += (value - mean) * (value - mean);
      }
    }
    double shift = sum / Math.max(1, count);
    double variance = Math.max(0, squares / Math.max(1, count) - shift * shift);
    return new Coding(name, count, mean + shift, Math.sqrt(variance), resolution, weight);
  }

  Coding withWeight(double other) {
    return new Coding(name, objects, mean, deviation, resolution, other);
  }

  /** The share of the weight that goes to the high ket, from 0 to 1; half for a missing value. */
  float high(float value) {
    double off = value - mean;
    double reach = REACH * REACH * (deviation * deviation + resolution * resolution);
    return Float.isFinite(value) ? (float) (0.5 + 0.5 * off / Math.sqrt(off * off + reach)) : 0.5f;
  }

  /** About the variance of {@link #high} over all objects. */
  double variance() {
    return USUAL_VARIANCE * Math.pow(deviation / Math.hypot(deviation, resolution), 2);
  }

  String lowKet() {
    return name + " low";
  }

  String highKet() {
    return name + " high";
  }
}
