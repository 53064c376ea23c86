package fiji.plugin.gestalt.pattern;

import java.util.Map;

/**
 * What the detectors read, and how they are tested.
 *
 * @param channel from 1, or 0 for the mean of all
 * @param plane counted through slices and frames from 0
 * @param by a column of the object table, or size or brightness
 * @param classes by the objects' ids; may be empty
 */
public record PatternSettings(
    int channel,
    int plane,
    String by,
    Map<Integer, GivenClass> classes,
    LetterSearch lettering,
    Chance chance) {
  /** An object's class, and where the table that gave it has the object; NaN if it does not say. */
  public record GivenClass(String name, double x, double y) {}
}
