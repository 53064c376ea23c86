package fiji.plugin.gestalt.curve.positon;

import fiji.plugin.gestalt.geometry.Polyline;
import fiji.plugin.gestalt.image.Digitized;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Neighbourhood;
import fiji.plugin.gestalt.image.Noise;
import fiji.plugin.gestalt.image.Pixels;
import java.util.ArrayList;
import java.util.List;

/** One plane as the positons meet it: smoothed at doubling scales, each with its noise filter. */
public final class EventSpace {
  /** More smoothing finds fainter curves, and merges close ones. In pixels of each octave. */
  public static final float SIGMA = 1.3f;

  /** The same for the later octaves, which inherit some. */
  private static final float LATER_SIGMA = 1;

  /** Five octaves reach ridges of about 60 pixels' width. */
  private static final int MOST_OCTAVES = 5;

  /** An octave with a shorter side than this has too few pixels to tell its noise. */
  private static final int LEAST_SIDE = 24;

  /** The least noise as a share of the range, which keeps the rounding of drawn images out. */
  private static final float LEAST_NOISE = 0.0005f;

  /** The least noise in grey levels, so that the terraces of a smooth ramp are not edges. */
  private static final float ROUNDING_NOISE = 0.15f;

  /** A mask of 0 and 1 has steps of one grey level that do count. */
  private static final float MOST_ROUNDING_NOISE = 0.02f;

  /** The share of white noise that a line's contrast keeps in the first octave, at least. */
  private static final float WHITE_GAIN = 0.15f;

  /** Noise that grows by more to the next octave is smooth. White noise halves. */
  private static final float FINE_GROWTH = 0.8f;

  /** More keeps out smoother noise, and loses short curves in blurred images. */
  private static final float MOST_REDUNDANCY = 2;

  private final BilinearSampler sharp;
  private final Grid spacing;
  private final Labels present;
  private final int size;
  private final double unit;
  private final List<Octave> octaves = new ArrayList<>();
  private final List<Texture> textures = new ArrayList<>();

  /**
   * Reads a plane that may have gaps.
   *
   * @param whole whether the values are integers
   */
  public EventSpace(Pixels plane, boolean whole) {
    Grid grid = Grid.of(plane.grid().width(), plane.grid().height(), 1);
    Field field = Field.copyOf(plane.on(grid));
    Digitized image = Digitized.inPlace(field, plane.mayHaveGaps(), Noise.of(field));
    spacing = plane.grid();
    present = image.present();
    unit = image.unit();
    sharp = new BilinearSampler(image.field().values(), grid, 0, 1);
    size = present.size();
    float rounding = whole ? (float) Math.min(ROUNDING_NOISE / unit, MOST_ROUNDING_NOISE) : 0;
    Pixels next = Neighbourhood.gaussian(image.field(), SIGMA);
    do {
      Octave octave = new Octave(octaves.size(), next);
      float white = (float) image.noise().spread() * WHITE_GAIN / octave.pixel();
      float floor = Math.max(Math.max(LEAST_NOISE, rounding), white);
      octaves.add(octave);
      textures.add(new Texture(octave, octave.mask(present, (byte) 1), floor));
      next = Neighbourhood.gaussian(octave.halved(), LATER_SIGMA);
    } while (octaves.size() < MOST_OCTAVES
        && Math.min(next.grid().width(), next.grid().height()) >= LEAST_SIDE);
  }

  public int width() {
    return spacing.width();
  }

  public int height() {
    return spacing.height();
  }

  /** The plane without smoothing. */
  public BilinearSampler sharp() {
    return sharp;
  }

  public int levels() {
    return octaves.size();
  }

  public Octave octave(int level) {
    return octaves.get(level);
  }

  public Texture texture(int level) {
    return textures.get(level);
  }

  /**
   * How many strides it takes to meet new noise. Noise that is stronger in the next octave is
   * smooth in this one, so that it forms short ridges of its own.
   */
  float redundancy(int level) {
    float growth = texture(Math.min(level + 1, levels() - 1)).usual() / texture(level).usual();
    return level + 1 == levels() ? 1 : Math.max(1, Math.min(MOST_REDUNDANCY, growth / FINE_GROWTH));
  }

  public Labels present() {
    return present;
  }

  /** The number of pixels that have a value. */
  public int size() {
    return size;
  }

  /** Whether a point lies on a pixel that has a value. */
  public boolean holds(float x, float y) {
    boolean inside = x >= 0 && y >= 0 && x < width() && y < height();
    return inside && (size == width() * height() || present.labelAt((int) x, (int) y) > 0);
  }

  /** The length of a line in the units of the plane's grid. */
  public double measure(Polyline line) {
    return line.scaled((float) spacing.pixelWidth(), (float) spacing.pixelHeight()).length();
  }

  /** The size of a value of 1 here in the values of the image. */
  public double unit() {
    return unit;
  }
}
