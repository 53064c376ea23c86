package fiji.plugin.gestalt.curve.positon;

import fiji.plugin.gestalt.stats.Quantile;

/**
 * The noise filter of an octave, tile by tile. It is the usual curvature of the values along their
 * flattest direction. Noise and grain curve every way, and so count; lines do not, however dense.
 */
public final class Texture {
  /** Tiles are 2 to this power wide: smaller ones follow uneven noise, but estimate it worse. */
  private static final int TILE_POWER = 5;

  private static final int TILE = 1 << TILE_POWER;

  /** Pixels from sample to sample; odd, to keep out of step with the blocks of a JPEG. */
  private static final int SPACING = 5;

  private static final int RANGE = 2;

  /** Scales the median curvature to about the spread of a line's contrast in white noise. */
  private static final float SPREAD_PER_MEDIAN = 1.2f;

  /** A quiet tile gets at least this share of the plane's filter, against artefacts on black. */
  private static final float LEAST_SHARE = 0.7f;

  private final int columns;
  private final int rows;
  private final float[] spreads;
  private final float usual;

  /**
   * Samples an octave.
   *
   * @param outside not 0 on the pixels to leave out
   * @param floor the least spread
   */
  Texture(Octave octave, byte[] outside, float floor) {
    columns = (octave.width() + TILE - 1) / TILE;
    rows = (octave.height() + TILE - 1) / TILE;
    float[] medians = new float[columns * rows];
    float[] weights = new float[medians.length];
    float[] known = new float[medians.length];
    float[] samples = new float[TILE * TILE];
    int count = 0;
    for (int tile = 0; tile < medians.length; tile++) {
      int taken = sample(octave, outside, tile % columns * TILE, tile / columns * TILE, samples);
      if (taken > 0) {
        medians[tile] = SPREAD_PER_MEDIAN * Quantile.of(samples, taken, 0.5);
        weights[tile] = taken;
        known[count++] = medians[tile];
      }
    }
    usual = Math.max(floor, count == 0 ? 0 : Quantile.of(known, count, 0.5));
    spreads = new float[medians.length];
    for (int tile = 0; tile < medians.length; tile++) {
      spreads[tile] =
          Math.max(Math.max(floor, LEAST_SHARE * usual), pooled(medians, weights, tile));
    }
  }

  /** The spread at a pixel of the octave. */
  public float at(int x, int y) {
    return spreads[(y >> TILE_POWER) * columns + (x >> TILE_POWER)];
  }

  /** The median over the plane. */
  public float usual() {
    return usual;
  }

  /** The mean of the tiles around, less the much quieter ones: those lie on another ground. */
  private float pooled(float[] medians, float[] weights, int tile) {
    float mean = 0;
    for (int round = 0; round < 2; round++) {
      float sum = 0;
      float weight = Float.MIN_NORMAL;
      for (int y = Math.max(0, tile / columns - 1); y < Math.min(rows, tile / columns + 2); y++) {
        int end = y * columns + Math.min(columns, tile % columns + 2);
        for (int other = y * columns + Math.max(0, tile % columns - 1); other < end; other++) {
          float own = medians[other] >= 0.75f * mean ? weights[other] : 0;
          sum += own * medians[other];
          weight += own;
        }
      }
      mean = sum / weight;
    }
    return mean;
  }

  private static int sample(Octave octave, byte[] outside, int left, int top, float[] into) {
    float[] v = octave.values();
    int down = RANGE * octave.stride();
    int spacing = Math.min(SPACING, 1 + Math.min(octave.width(), octave.height()) / 16);
    int count = 0;
    for (int y = top + spacing / 2; y < Math.min(top + TILE, octave.height()); y += spacing) {
      int end = octave.index(Math.min(left + TILE, octave.width()), y);
      for (int at = octave.index(left + y % spacing, y); at < end; at += spacing) {
        float xx = v[at - RANGE] + v[at + RANGE] - 2 * v[at];
        float yy = v[at - down] + v[at + down] - 2 * v[at];
        int half = down / 2;
        float xy = v[at + half + 1] + v[at - half - 1] - v[at + half - 1] - v[at - half + 1];
        float radius = (float) Math.sqrt((xx - yy) * (xx - yy) / 4 + xy * xy);
        into[count] = Math.abs(Math.abs(xx + yy) / 2 - radius);
        count += outside[at] == 0 ? 1 : 0;
      }
    }
    return count;
  }
}
