package fiji.plugin.gestalt.curve.network;

import fiji.plugin.gestalt.curve.Curve;
import fiji.plugin.gestalt.curve.Feature;
import fiji.plugin.gestalt.curve.positon.CurvePositon;
import fiji.plugin.gestalt.curve.positon.EventSpace;
import fiji.plugin.gestalt.curve.positon.Octave;
import fiji.plugin.gestalt.curve.positon.ScaleSelector;
import fiji.plugin.gestalt.geometry.Polyline;
import fiji.plugin.gestalt.geometry.Ray;
import fiji.plugin.gestalt.stats.Quantile;
import java.util.Arrays;
import java.util.Optional;

/** Places a curve between the pixels, by slices across it. */
final class Slices {

  /** A slice under this share of the curve's median contrast is a gap, and has no position. */
  private static final float GAP_SHARE = 0.35f;

  /** How far an end may move out, in pixels of the octave: about a stride. */
  private static final float END_REACH = 7;

  private static final float END_STEP = 0.5f;

  /** The slices near an end that tell its contrast. */
  private static final int END_SLICES = 7;

  /** The slices that tell whether a ridge is wider than its octave. */
  private static final int SCALE_SLICES = 5;

  /** A curve is placed again in another octave only if it is this clear. */
  private static final float MOVING_CLARITY = 3;

  /** The change from slice to slice, over the contrast, that tells spots. Less drops dashes too. */
  private static final float BEADED = 0.3f;

  /** The pixels from a ridge's centre to its sides, and the most that a slice looks aside. */
  private static final int RANGE = 2;

  private static final int SEARCH = 2;

  private final EventSpace space;
  private final Feature feature;
  private final float[] values = new float[2 * (RANGE + SEARCH) + 1];
  private final float[] responses = new float[2 * SEARCH + 1];

  /** Of the last slice: how far to the left its peak lay, in pixels of the octave. */
  private float offset;

  /** Of the last line that was placed: its median contrast. */
  private float median;

  /** And whether it only leads from spot to spot. */
  private boolean beaded;

  Slices(EventSpace space, Feature feature) {
    this.space = space;
    this.feature = feature;
  }

  /** The points of a chain, moved across it to where the contrast peaks; none for spots. */
  Optional<Strand> place(CurvePositon chain) {
    Strand strand = place(chain.corners(), chain.level());
    if (beaded) {
      return Optional.empty();
    }
    if (feature != Feature.EDGES && strand.clarity() > MOVING_CLARITY && isWider(strand)) {
      strand = place(strand.line(), strand.level() + 1);
    }
    // A sharp step shows in every octave, and the coarse ones cut its bends.
    while (feature == Feature.EDGES && strand.level() > 0 && strand.clarity() > MOVING_CLARITY) {
      float coarse = median;
      Strand finer = place(strand.line(), strand.level() - 1);
      if (median < ScaleSelector.FINER_SHARE * coarse || finer.clarity() < MOVING_CLARITY) {
        break;
      }
      strand = finer;
    }
    return Optional.of(strand);
  }

  /** Whether the next octave suits a ridge better. In too fine a one it runs along a shoulder. */
  private boolean isWider(Strand strand) {
    if (strand.level() + 1 == space.levels()) {
      return false;
    }
    Polyline line = strand.line();
    float[] coarse = new float[SCALE_SLICES];
    for (int i = 0; i < coarse.length; i++) {
      int point = (int) ((i + 0.5) * line.size() / coarse.length);
      coarse[i] = peak(space.octave(strand.level() + 1), line.tangent(point, 3));
    }
    return ScaleSelector.FINER_SHARE * Quantile.of(coarse, coarse.length, 0.5) > median;
  }

  private Strand place(Polyline rough, int level) {
    Octave octave = space.octave(level);
    Polyline guide = rough.resampled(Curve.SPACING * octave.pixel());
    float[] contrasts = new float[guide.size()];
    Polyline placed = new Polyline(guide.size());
    for (int i = 0; i < guide.size(); i++) {
      Ray ray = guide.tangent(i, 2);
      contrasts[i] = peak(octave, ray);
      float shift = offset * octave.pixel();
      placed.add(ray.x() - shift * ray.dy(), ray.y() + shift * ray.dx());
    }
    median = Quantile.of(contrasts.clone(), contrasts.length, 0.5);
    Polyline kept = new Polyline(guide.size());
    for (int i = 0; i < guide.size(); i++) {
      if (contrasts[i] > GAP_SHARE * median && space.holds(placed.x(i), placed.y(i))) {
        kept.bridge(placed.x(i), placed.y(i), Curve.SPACING * octave.pixel());
      }
    }
    int middle = octave.indexAt(guide.x(guide.size() / 2), guide.y(guide.size() / 2));
    float noise =
        feature.noiseFactor() * space.texture(level).at(octave.x(middle), octave.y(middle));
    beaded = isBeaded(contrasts, noise);
    return new Strand(kept.size() < 3 ? guide : kept, level, level, level, median / noise, false);
  }

  /**
   * Moves the last point of a line to where the contrast falls to half, or to the border.
   *
   * @param forward false if the line has been reversed
   */
  void finish(Polyline line, int level, boolean forward) {
    Octave octave = space.octave(level);
    float[] near = new float[Math.min(END_SLICES, line.size())];
    for (int i = 0; i < near.length; i++) {
      near[i] = peak(octave, facing(line.tangent(line.size() - 1 - i, 2), forward));
    }
    float half = Quantile.of(Arrays.copyOf(near, near.length), near.length, 0.6) / 2;
    int dropped = 0;
    // The last point goes in any case: slices near an end are the least sure.
    while (line.size() > 2 && dropped < near.length - 1 && (dropped == 0 || near[dropped] < half)) {
      line.removeLast();
      dropped++;
    }
    Ray exit = line.exit(true, 3);
    float step = END_STEP * octave.pixel();
    float before = near[dropped];
    float reached = 0;
    while (reached < (END_REACH + Curve.SPACING) * octave.pixel()) {
      Ray next = exit.advanced(reached + step);
      if (!space.holds(next.x(), next.y())) {
        break;
      }
      next = facing(next, forward);
      octave.sampler().across(next, octave.pixel(), values);
      float contrast =
          Math.max(response(SEARCH), Math.max(response(SEARCH - 1), response(SEARCH + 1)));
      if (contrast < half) {
        reached += before > half ? step * (before - half) / (before - contrast) : 0;
        break;
      }
      before = contrast;
      reached += step;
    }
    if (reached > 0) {
      line.add(exit.advanced(reached).x(), exit.advanced(reached).y());
    }
  }

  /** Whether the contrast comes in short bursts, with nothing in between. */
  private boolean isBeaded(float[] contrasts, float noise) {
    float sum = contrasts[0];
    float change = 0;
    for (int i = 1; i < contrasts.length; i++) {
      sum += contrasts[i];
      change += Math.abs(contrasts[i] - contrasts[i - 1]);
    }
    // In a mesh it comes and goes too, but is there more often than not.
    return change > BEADED * sum + noise * contrasts.length && median < sum / contrasts.length;
  }

  private static Ray facing(Ray ray, boolean forward) {
    return forward ? ray : ray.reversed();
  }

  /** The contrast at the peak that is reached by climbing from the middle. */
  private float peak(Octave octave, Ray ray) {
    octave.sampler().across(ray, octave.pixel(), values);
    for (int i = 0; i < responses.length; i++) {
      responses[i] = response(i);
    }
    int top = responses[SEARCH + 1] > responses[SEARCH - 1] ? SEARCH + 1 : SEARCH - 1;
    top = responses[top] > responses[SEARCH] ? top : SEARCH;
    float rise = responses[top + 1] - responses[top - 1];
    float bend = 2 * responses[top] - responses[top + 1] - responses[top - 1];
    float shift = bend > 0 ? rise / (2 * bend) : Math.signum(rise);
    offset = top - SEARCH + (shift > 1 ? 1 : shift < -1 ? -1 : shift);
    return responses[top];
  }

  private float response(int place) {
    int at = place + RANGE;
    return feature == Feature.EDGES
        ? values[at + 1] - values[at - 1]
        : feature.sign() * ((values[at - RANGE] + values[at + RANGE]) / 2 - values[at]);
  }
}
