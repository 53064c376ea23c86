package fiji.plugin.gestalt.ops;

import fiji.plugin.gestalt.image.Corner;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.pattern.Chance;
import fiji.plugin.gestalt.pattern.PatternSettings;
import java.util.HashMap;
import java.util.Map;

/**
 * What {@link PatternsOp} looks at, and how.
 *
 * @param channel whose pixels are read, from 1, or 0 for the mean of all
 * @param plane the plane to look at, or one of the volume, counted through slices and frames from 0
 * @param by a column of the object table, or size or brightness
 * @param classes by the objects' ids; may be empty
 */
public record PatternsOptions(
    Subject subject,
    ObjectSource objects,
    int channel,
    int plane,
    String by,
    Map<Integer, Classed> classes,
    Lettering lettering,
    Chance chance) {
  public static final PatternsOptions DEFAULTS =
      new PatternsOptions(
          new Subject.Objects(),
          ObjectSource.DEFAULTS,
          0,
          0,
          "brightness",
          Map.of(),
          Lettering.DEFAULTS,
          new Chance(199, 1));

  public PatternsOptions {
    InputException.requireRange("channel", channel, 0, Double.POSITIVE_INFINITY);
  }

  public PatternsOptions withSubject(Subject other) {
    return new PatternsOptions(other, objects, channel, plane, by, classes, lettering, chance);
  }

  public PatternsOptions withObjects(ObjectSource other) {
    return new PatternsOptions(subject, other, channel, plane, by, classes, lettering, chance);
  }

  public PatternsOptions withChannel(int other) {
    return new PatternsOptions(subject, objects, other, plane, by, classes, lettering, chance);
  }

  public PatternsOptions withPlane(int other) {
    return new PatternsOptions(subject, objects, channel, other, by, classes, lettering, chance);
  }

  public PatternsOptions withBy(String other) {
    return new PatternsOptions(subject, objects, channel, plane, other, classes, lettering, chance);
  }

  public PatternsOptions withClasses(Map<Integer, Classed> other) {
    return new PatternsOptions(subject, objects, channel, plane, by, other, lettering, chance);
  }

  public PatternsOptions withLettering(Lettering other) {
    return new PatternsOptions(subject, objects, channel, plane, by, classes, other, chance);
  }

  public PatternsOptions withChance(Chance other) {
    return new PatternsOptions(subject, objects, channel, plane, by, classes, lettering, other);
  }

  PatternSettings from(Corner corner) {
    Map<Integer, PatternSettings.GivenClass> given = new HashMap<>();
    classes.forEach(
        (id, own) -> given.put(id, new PatternSettings.GivenClass(own.name(), own.x(), own.y())));
    return new PatternSettings(channel, plane, by, given, lettering.from(corner), chance);
  }
}
