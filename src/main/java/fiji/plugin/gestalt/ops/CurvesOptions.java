package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.curve.Feature;
import fiji.plugin.gestalt.curve.Rules;
import fiji.plugin.gestalt.image.InputException;

/**
 * What {@link CurvesOp} looks for.
 *
 * @param minLength shorter curves are dropped, in calibrated units
 * @param channel from 1; 0 for the brightness of an RGB image, and else for the clearest channel
 */
public record CurvesOptions(Feature find, double minLength, int channel, Rules rules) {
  public static final CurvesOptions DEFAULTS =
      new CurvesOptions(Feature.AUTO, 0, 0, Rules.DEFAULTS);

  public CurvesOptions {
    InputException.requireRange("min_length", minLength, 0, Double.POSITIVE_INFINITY);
    InputException.requireRange("channel", channel, 0, Double.POSITIVE_INFINITY);
  }

  public CurvesOptions withFind(Feature other) {
    return new CurvesOptions(other, minLength, channel, rules);
  }

  public CurvesOptions withRules(Rules other) {
    return new CurvesOptions(find, minLength, channel, other);
  }

  public CurvesOptions withMinLength(double other) {
    return new CurvesOptions(find, other, channel, rules);
  }

  public CurvesOptions withChannel(int other) {
    return new CurvesOptions(find, minLength, other, rules);
  }
}
