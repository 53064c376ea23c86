package fiji.plugin.gestalt.curve.positon;

import fiji.plugin.gestalt.curve.Feature;
import fiji.plugin.gestalt.geometry.Polyline;

/** The tests for assonance in one octave, and the marks that positons leave there. */
final class AssonanceTests {
  /** Beyond the image or the selection. */
  static final byte OUTSIDE = 1;

  /** Within the width of a curve. */
  static final byte CLAIMED = 2;

  /** Beside the curve that is growing. */
  static final byte TRAIL = 4;

  /** On a line that has had its chance to start a curve. */
  static final byte TRIED = 8;

  /** An edge positon has been tested here. */
  private static final byte TESTED = 16;

  /** By how many spreads of the noise a neighbour must differ. Less feeds more lines on noise. */
  private static final float EDGE_FILTER = 1.5f;

  /** By how many spreads a ridge's sides may differ for free. More lets in the foot of a step. */
  private static final float SLACK = 1.5f;

  /** The pixels to a neighbour. Next to the centre, smoothing has left little to compare. */
  private static final int RANGE = 2;

  /** The pixels to each side that a stride marks: as far as its own contrast shows. */
  private static final int MARKED = 2;

  /** The entries of a heading in {@link #ways}: its three pixels, then its side. */
  private static final int ENTRY = 4;

  private final Octave octave;
  private final Texture texture;
  private final float[] values;
  private final byte[] marks;
  private final boolean steps;
  private final float sign;
  private final float redundancy;
  private final float noiseFactor;
  private final EdgeTable table;
  private final int[] ways = new int[ENTRY * Heading.COUNT];

  AssonanceTests(EventSpace space, int level, Feature feature) {
    octave = space.octave(level);
    texture = space.texture(level);
    values = octave.values();
    marks = octave.mask(space.present(), OUTSIDE);
    steps = feature == Feature.EDGES;
    sign = feature.sign();
    redundancy = space.redundancy(level);
    noiseFactor = feature.noiseFactor();
    table = steps ? EdgeTable.STEPS : EdgeTable.VALLEYS;
    for (int heading = 0; heading < Heading.COUNT; heading++) {
      Stride stride = Stride.of(heading);
      for (int i = 0; i < 3; i++) {
        ways[ENTRY * heading + i] = stride.pixel((i + 1) / 3.0).in(octave);
      }
      ways[ENTRY * heading + 3] = (steps ? stride.stepSide() : stride.ridgeSide()).in(octave);
    }
  }

  Octave octave() {
    return octave;
  }

  /** Whether a line reads the same backwards. A step does not: its bright side is at its left. */
  boolean isSymmetric() {
    return !steps;
  }

  /** The spread of the noise at a pixel inside. */
  float noise(int at) {
    return noise(octave.x(at), octave.y(at));
  }

  float noise(int x, int y) {
    return noiseFactor * texture.at(x, y);
  }

  /** See {@link EventSpace#redundancy}. */
  float redundancy() {
    return redundancy;
  }

  /** Tests an edge positon, and gives its entry in the lookup table. */
  int sense(int at, float noise) {
    marks[at] |= TESTED;
    return table.heading(
        EdgeTable.code(values, at, RANGE, RANGE * octave.stride(), sign, EDGE_FILTER * noise));
  }

  /** Where one stride from a pixel ends. */
  int end(int at, int heading) {
    return at + ways[ENTRY * heading + 2];
  }

  /** The way to the next pixel across a heading. */
  int beside(int heading) {
    return Math.abs(Heading.x(heading)) > Math.abs(Heading.y(heading)) ? octave.stride() : 1;
  }

  /** The marks on the further two pixels of a stride. */
  int marksAhead(int at, int heading) {
    return marks[at + ways[ENTRY * heading + 1]] | marks[end(at, heading)];
  }

  /**
   * Tests one stride of a line positon: the mean contrast of three edge positons that it expects.
   * Since it knows their direction, they compare across it alone, and their noise averages out.
   *
   * @param forward false to have a step's bright side at the right
   */
  float contrast(int at, int heading, boolean forward, float noise) {
    int a = at + ways[ENTRY * heading];
    int b = at + ways[ENTRY * heading + 1];
    int c = at + ways[ENTRY * heading + 2];
    int side = forward ? ways[ENTRY * heading + 3] : -ways[ENTRY * heading + 3];
    marks[a] |= TESTED;
    marks[b] |= TESTED;
    marks[c] |= TESTED;
    float left = sum(a, b, c, side);
    float right = sum(a, b, c, -side);
    if (steps) {
      // Less the slope beyond, so that a ramp is no step.
      float beyond = (sum(a, b, c, 3 * side) - left + right - sum(a, b, c, -3 * side)) / 2;
      return (left - right - Evidence.positive(beyond)) * (1f / 3);
    }
    // Towards the lesser side, so that the foot of a step is no ridge.
    float excess = Evidence.positive(Math.abs(left - right) - 3 * SLACK * noise);
    return (sign * (left + right - 2 * sum(a, b, c, 0)) - excess) * (1f / 6);
  }

  boolean has(int at, int mark) {
    return (marks[at] & mark) != 0;
  }

  /** Sets or clears a mark on a stride and on the pixels to either side. */
  void markStride(int at, int heading, byte mark, boolean set) {
    int across = beside(heading);
    for (Stride.Offset offset : Stride.of(heading).pixels()) {
      markAcross(at + offset.in(octave), across, mark, set);
    }
  }

  /** The same for one pixel. */
  void markAcross(int at, int across, byte mark, boolean set) {
    int added = set ? mark : 0;
    for (int i = -MARKED; i <= MARKED; i++) {
      marks[at + i * across] = (byte) ((marks[at + i * across] & ~mark) | added);
    }
  }

  /** Claims the band around a piece of a curve, all in pixels of the image. */
  void claim(float x0, float y0, float x1, float y1, float halfWidth) {
    boolean flat = Math.abs(x1 - x0) > Math.abs(y1 - y0);
    int across = flat ? octave.stride() : 1;
    int extent = flat ? octave.height() : octave.width();
    float along = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0));
    // A coarse octave sees the edges of a thin line further apart than they are.
    float band = Math.max(steps ? 2 : 1, halfWidth / octave.pixel());
    int reach = Math.round(band * Polyline.norm(x1 - x0, y1 - y0) / Math.max(1, along));
    int count = 1 + ((int) along >> octave.level());
    float dx = (x1 - x0) / count;
    float dy = (y1 - y0) / count;
    for (int i = 0; i <= count; i++) {
      int x = (int) (x0 + dx * i) >> octave.level();
      int y = (int) (y0 + dy * i) >> octave.level();
      int position = flat ? y : x;
      int last = octave.index(x, y) + across * Math.min(reach, extent - position);
      for (int at = octave.index(x, y) - across * Math.min(reach, position);
          at <= last;
          at += across) {
        marks[at] |= CLAIMED;
      }
    }
  }

  /** The number of pixels at which a positon was tested. */
  int tested() {
    int count = 0;
    for (byte mark : marks) {
      count += (mark & TESTED) == 0 ? 0 : 1;
    }
    return count;
  }

  private float sum(int a, int b, int c, int shift) {
    return values[a + shift] + values[b + shift] + values[c + shift];
  }
}
