package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.stats.Quantile;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * All that was chosen for a frame, in the image's own units. Applied to other frames, it leaves
 * nothing to be chosen there.
 *
 * @param find the mode, never {@link Find#AUTO}
 * @param channel the channel from 1, or 0 where all were compared
 * @param lengthUnit the unit of the lengths
 */
public record Filters(Find find, int channel, String lengthUnit, List<Setting> settings)
    implements Serializable {
  /**
   * The value of one filter.
   *
   * @param channel from 1 for a filter that each channel has, and else 0
   */
  public record Setting(Filter filter, int channel, double value) implements Serializable {
    public Setting {
      if (!filter.allows(value)) {
        throw new InputException(filter.column() + " cannot be " + value + ".");
      }
    }

    /** Its name in tables. */
    public String column() {
      return filter.column() + (channel > 0 ? "_C" + channel : "");
    }
  }

  public Filters {
    settings = List.copyOf(settings);
    if (find == Find.AUTO || channel < (find == Find.REGIONS ? 0 : 1)) {
      throw new InputException("Filters need a mode other than auto, and a channel.");
    }
  }

  /** NaN for a filter that was not chosen. */
  public double value(Filter filter, int ofChannel) {
    return settings.stream()
        .filter(setting -> setting.filter == filter && setting.channel == ofChannel)
        .mapToDouble(Setting::value)
        .findFirst()
        .orElse(Double.NaN);
  }

  /** The diameter of the typical object; NaN where there is none. */
  public double diameter() {
    return value(Filter.DIAMETER, 0);
  }

  /** False if they come from a frame with no objects, and so cannot be applied. */
  public boolean isComplete() {
    return find == Find.REGIONS || !Double.isNaN(diameter());
  }

  /** The unit of a filter, as users read it. */
  public String unit(Filter filter) {
    return switch (filter.dimension()) {
      case LENGTH -> lengthUnit;
      case INTENSITY -> "intensity";
      case NONE -> "1";
    };
  }

  /**
   * One set for several frames: the commonest mode and channel, and the median of each filter among
   * the frames that were read that way. Frames with no objects have a say only if all are such.
   */
  public static Filters pooled(List<Filters> all) {
    if (all.stream().map(Filters::lengthUnit).distinct().count() > 1) {
      throw new InputException(
          "The images have different units of length, so they cannot share filters.");
    }
    boolean anyComplete = all.stream().anyMatch(Filters::isComplete);
    Map<String, List<Filters>> ways = new LinkedHashMap<>();
    for (Filters filters : all) {
      if (filters.isComplete() == anyComplete) {
        ways.computeIfAbsent(filters.way(), way -> new ArrayList<>()).add(filters);
      }
    }
    List<Filters> alike = Collections.max(ways.values(), Comparator.comparingInt(List::size));
    Filters first = alike.get(0);
    List<Setting> medians = first.settings.stream().map(setting -> median(setting, alike)).toList();
    return new Filters(first.find, first.channel, first.lengthUnit, medians);
  }

  private String way() {
    return find + " " + channel + settings.stream().map(Setting::column).toList();
  }

  private static Setting median(Setting of, List<Filters> alike) {
    double[] values =
        alike.stream().mapToDouble(filters -> filters.value(of.filter, of.channel)).toArray();
    return new Setting(of.filter, of.channel, Quantile.lowerMedian(values));
  }
}
