package fiji.plugin.gestalt.segment;

import fiji.plugin.gestalt.image.Digitized;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Lab;
import fiji.plugin.gestalt.image.Noise;
import fiji.plugin.gestalt.image.Pixels;
import fiji.plugin.gestalt.stats.Quantile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One channel as regions compare it.
 *
 * @param weight its factor in the gradient
 * @param binned its values for the histogram, mostly from 0 to 1
 * @param share its share of the miss among the channels
 */
record RegionChannel(Digitized image, double weight, Pixels binned, double share) {
  /** How much a step in a or b counts beside one in L. */
  private static final double CHROMA_WEIGHT = 1.7;

  /** The range of a or b that its histogram spans. */
  private static final double CHROMA_SPAN = 150;

  /** Lightness changes with shade within one thing, so colour has the larger share. */
  private static final double LIGHTNESS_SHARE = 0.29;

  /** The share of the pixels at either end that may not stretch the range, such as hot ones. */
  private static final double OUTLIERS = 0.002;

  /** The range is at least this many deviations of the noise, so an empty channel counts little. */
  private static final double LEAST_RANGE = 24;

  /** L, a and b. */
  static List<RegionChannel> ofRgb(List<Pixels> rgb, Settings settings) {
    List<RegionChannel> channels = new ArrayList<>();
    for (Field field : Lab.of(rgb)) {
      Noise noise = Noise.of(field);
      Digitized image =
          Digitized.inPlace(
              field,
              rgb.get(0).mayHaveGaps(),
              spanning(
                  noise,
                  noise.low(),
                  noise.constant() ? 1 : noise.high() - noise.low(),
                  channels.size() + 1,
                  settings));
      if (channels.isEmpty()) {
        channels.add(new RegionChannel(image, image.unit(), image.field(), LIGHTNESS_SHARE));
      } else {
        Pixels binned = image.field().scaled((float) Math.min(1, image.unit() / CHROMA_SPAN), 0);
        double share = (1 - LIGHTNESS_SHARE) / 2;
        channels.add(new RegionChannel(image, CHROMA_WEIGHT * image.unit(), binned, share));
      }
    }
    return channels;
  }

  /** Channels that each have a scale of their own. */
  static List<RegionChannel> of(List<Pixels> channels, Settings settings) {
    return IntStream.range(0, channels.size())
        .mapToObj(i -> of(channels.get(i), i + 1, 1.0 / channels.size(), settings))
        .toList();
  }

  private static RegionChannel of(Pixels channel, int number, double share, Settings settings) {
    Field field = Field.copyOf(channel);
    Noise noise = Noise.of(field);
    float[] sample = field.sample();
    float low = sample.length == 0 ? 0 : Quantile.of(sample, sample.length, OUTLIERS);
    float high = sample.length == 0 ? 0 : Quantile.of(sample, sample.length, 1 - OUTLIERS);
    double span = noise.constant() ? 1 : Math.max(high - low, LEAST_RANGE * noise.spread());
    Digitized image =
        Digitized.inPlace(
            field, channel.mayHaveGaps(), spanning(noise, low, span, number, settings));
    return new RegionChannel(image, 1, image.field(), share);
  }

  /** The noise, with the range that the histogram spans. */
  private static Noise spanning(
      Noise noise, double low, double span, int number, Settings settings) {
    double start = settings.number(Filter.LOW, number, () -> low);
    double end = start + settings.number(Filter.SPAN, number, () -> span);
    return new Noise(noise.spread(), noise.step(), (float) start, (float) end);
  }
}
