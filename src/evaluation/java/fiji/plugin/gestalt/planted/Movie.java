package fiji.plugin.gestalt.planted;

import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.ObjectSource;
import fiji.plugin.gestalt.ops.TrackOp;
import fiji.plugin.gestalt.ops.TrackOptions;
import fiji.plugin.gestalt.ops.TrackResult;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import net.imglib2.img.array.ArrayImgs;
import net.imglib2.view.Views;

/**
 * Nuclei that move by up to a diameter a frame, turn, flicker, bleach and divide, on a stage that
 * drifts. One in twenty is left out of each frame's labels, and the labels are shuffled.
 */
public final class Movie {
  private static final int FRAMES = 24;
  private static final int NUCLEI = 70;
  private static final double MISSED = 0.05;
  private static final double DIVIDING = 0.012;
  private static final double BLEACHING = 0.97;
  private static final double DRIFT = 0.3;

  /**
   * The ways to make a movie.
   *
   * <p>The room is the side of the field in diameters, inertia the share of a step that the next
   * repeats, flicker the noise in a nucleus's width and brightness, and a jolt the stage's jump in
   * every eighth frame in diameters.
   */
  public enum Style {
    RANDOM_WALK(40, 0, 0.02, 0),
    DIRECTED(40, 0.9, 0.02, 0),
    JOLTED(40, 0.5, 0.02, 3),
    CROWDED(22, 0, 0.02, 0),
    FLICKERING(40, 0, 0.07, 0),
    CROWDED_AND_FLICKERING(22, 0, 0.07, 0);

    private final double room;
    private final double inertia;
    private final double flicker;
    private final double jolt;

    Style(double room, double inertia, double flicker, double jolt) {
      this.room = room;
      this.inertia = inertia;
      this.flicker = flicker;
      this.jolt = jolt;
    }
  }

  /** A nucleus in one frame, in pixels. */
  private record Cell(
      int track,
      Nucleus nucleus,
      double scale,
      int age,
      double turn,
      double[] place,
      double[] step) {}

  private final Style style;
  private final Random random;
  private final double diameter;
  private final double side;
  private final List<Canvas> frames = new ArrayList<>();
  private final List<List<Integer>> trackOfLabel = new ArrayList<>();
  private final Map<Integer, Integer> parents = new HashMap<>();
  private final List<Cell> cells = new ArrayList<>();
  private int tracks;

  /** Odd seeds mix the nuclei of all images, and even ones take those of one, with repeats. */
  public Movie(Nuclei nuclei, Style style, int seed) {
    this.style = style;
    random = new Random(new Random(seed).nextLong());
    List<Nucleus> pool = nuclei.pool(seed % 2 == 1, random);
    diameter = 2 * pool.stream().mapToDouble(Nucleus::radius).average().orElseThrow();
    side = style.room * diameter;
    while (cells.size() < NUCLEI) {
      double[] place = {side * random.nextDouble(), side * random.nextDouble()};
      Cell cell =
          new Cell(
              tracks + 1,
              pool.get(random.nextInt(pool.size())),
              1,
              FRAMES,
              random.nextDouble(7),
              place,
              step());
      if (isFree(cell)) {
        cells.add(cell);
        tracks++;
      }
    }
    double heading = random.nextDouble(7);
    double[] stage = new double[2];
    for (int frame = 0; frame < FRAMES; frame++) {
      film(stage, Math.pow(BLEACHING, frame));
      double jolt = frame % 8 == 7 ? style.jolt : 0;
      stage[0] += diameter * (DRIFT * Math.cos(heading) + jolt * Math.cos(frame));
      stage[1] += diameter * (DRIFT * Math.sin(heading) + jolt * Math.sin(frame));
      for (Cell cell : List.copyOf(cells)) {
        cells.remove(cell);
        if (cell.age < 8 || random.nextDouble() > DIVIDING || !divide(cell)) {
          cells.add(moved(cell));
        }
      }
    }
  }

  public List<Canvas> frames() {
    return frames;
  }

  /** At the default options, from the labels. */
  public TrackResult tracked() {
    return TrackOp.track(
        stack(Canvas::pixels),
        TrackOptions.DEFAULTS.withObjects(ObjectSource.of(stack(Canvas::labelPixels))));
  }

  /** Both from 1. */
  int trackOf(int frame, int label) {
    return trackOfLabel.get(frame - 1).get(label - 1);
  }

  int parentOf(int track) {
    return parents.getOrDefault(track, 0);
  }

  double diameter() {
    return diameter;
  }

  private Hyperstack stack(Function<Canvas, float[]> pixels) {
    return Hyperstack.of(
        Views.stack(
            frames.stream()
                .map(frame -> ArrayImgs.floats(pixels.apply(frame), frame.side(), frame.side()))
                .toList()),
        "XYT");
  }

  private void film(double[] stage, double light) {
    Canvas canvas = new Canvas((int) side, random);
    List<Integer> seen = new ArrayList<>();
    Collections.shuffle(cells, random);
    for (Cell cell : cells) {
      double x = cell.place[0] + stage[0];
      double y = cell.place[1] + stage[1];
      if (Math.min(x, y) > 2 && Math.max(x, y) < side - 3) {
        boolean missed = random.nextDouble() < MISSED;
        if (!missed) {
          seen.add(cell.track);
        }
        Nucleus look =
            cell.nucleus.changed(
                cell.scale * random.nextGaussian(1, style.flicker),
                cell.turn,
                light * random.nextGaussian(1, style.flicker));
        canvas.paste(look, x, y, missed ? 0 : seen.size());
      }
    }
    frames.add(canvas);
    trackOfLabel.add(seen);
  }

  private double[] step() {
    double length = diameter * random.nextDouble();
    double angle = 2 * Math.PI * random.nextDouble();
    return new double[] {length * Math.cos(angle), length * Math.sin(angle)};
  }

  private Cell moved(Cell cell) {
    double scale = Math.min(1, cell.scale * 1.02);
    double turn = random.nextGaussian(cell.turn, 5 * style.flicker);
    for (int tries = 0; tries < 20; tries++) {
      double inertia = tries == 0 ? style.inertia : 0;
      double[] step = step();
      for (int axis = 0; axis < 2; axis++) {
        step[axis] = inertia * cell.step[axis] + Math.sqrt(1 - inertia * inertia) * step[axis];
      }
      double[] place = {cell.place[0] + step[0], cell.place[1] + step[1]};
      Cell moved = new Cell(cell.track, cell.nucleus, scale, cell.age + 1, turn, place, step);
      if (Math.hypot(step[0], step[1]) <= diameter && isFree(moved)) {
        return moved;
      }
    }
    return new Cell(
        cell.track, cell.nucleus, cell.scale, cell.age + 1, turn, cell.place, new double[2]);
  }

  /** Into two of 45% to 60% of her area each, on opposite sides of her. */
  private boolean divide(Cell mother) {
    double angle = 2 * Math.PI * random.nextDouble();
    double away = mother.nucleus.radius() * random.nextDouble(0.9, 1.6);
    List<Cell> daughters = new ArrayList<>();
    for (int sign : new int[] {-1, 1}) {
      double[] place = {
        mother.place[0] + sign * away * Math.cos(angle),
        mother.place[1] + sign * away * Math.sin(angle)
      };
      double scale = mother.scale * Math.sqrt(random.nextDouble(0.45, 0.6));
      daughters.add(
          new Cell(
              tracks + daughters.size() + 1,
              mother.nucleus,
              scale,
              0,
              random.nextDouble(7),
              place,
              step()));
    }
    if (!daughters.stream().allMatch(this::isFree)) {
      return false;
    }
    cells.addAll(daughters);
    daughters.forEach(daughter -> parents.put(daughter.track, mother.track));
    tracks += 2;
    return true;
  }

  private boolean isFree(Cell cell) {
    double radius = cell.nucleus.radius() * cell.scale;
    for (Cell other : cells) {
      double distance = Math.hypot(cell.place[0] - other.place[0], cell.place[1] - other.place[1]);
      if (distance < 4 * diameter
          && distance < 1.1 * (radius + other.nucleus.radius() * other.scale)) {
        return false;
      }
    }
    return true;
  }
}
