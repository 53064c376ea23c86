package fiji.plugin.gestalt.planted;

import fiji.plugin.gestalt.ops.GraphsOp;
import fiji.plugin.gestalt.ops.GraphsOptions;
import fiji.plugin.gestalt.ops.GraphsResult;
import fiji.plugin.gestalt.ops.ObjectSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** Nuclei in planted groups. Lengths are counted in the diameters of the usual nucleus. */
public final class PlantedScene {
  private static final int TRIES = 2000;

  private final Random random;
  private final List<Nucleus> pool;
  private final double diameter;
  private final double side;
  private final Canvas canvas;
  private final List<Integer> groups = new ArrayList<>();

  /** A disc in which something is planted. */
  record Spot(double x, double y, double radius) {
    double gapTo(Spot other) {
      return Math.hypot(x - other.x, y - other.y) - radius - other.radius;
    }
  }

  PlantedScene(List<Nucleus> pool, double side, Random random) {
    this.pool = pool;
    this.side = side;
    this.random = random;
    diameter =
        2
            * Math.sqrt(
                pool.stream().mapToDouble(n -> Math.pow(n.radius(), 2)).average().orElseThrow());
    canvas = new Canvas((int) (side * diameter), random);
  }

  public Canvas canvas() {
    return canvas;
  }

  /** The planted group of each nucleus, by label; 0 for none. */
  public int[] truth() {
    return groups.stream().mapToInt(Integer::intValue).toArray();
  }

  /** At the default options, from the true labels. */
  public GraphsResult graphs() {
    return GraphsOp.graphs(
        canvas.image(), GraphsOptions.DEFAULTS.withObjects(ObjectSource.of(canvas.labels())));
  }

  Nucleus any() {
    return pool.get(random.nextInt(pool.size()));
  }

  /** A nucleus that is scaled to a width. */
  Nucleus sized(double width) {
    Nucleus nucleus = any();
    return nucleus.changed(width * diameter / 2 / nucleus.radius(), 0, 1);
  }

  /** Discs that keep a gap from each other; fewer if there is no room. */
  List<Spot> spots(int count, Supplier<Spot> place, double gap) {
    List<Spot> spots = new ArrayList<>();
    for (int i = 0; i < TRIES && spots.size() < count; i++) {
      Spot spot = place.get();
      if (spots.stream().allMatch(other -> other.gapTo(spot) >= gap)) {
        spots.add(spot);
      }
    }
    return spots;
  }

  Spot anywhere(double radius) {
    return new Spot(
        random.nextDouble(radius, side - radius), random.nextDouble(radius, side - radius), radius);
  }

  Spot within(Spot outer, double radius) {
    double away = (outer.radius - radius) * Math.sqrt(random.nextDouble());
    double angle = 2 * Math.PI * random.nextDouble();
    return new Spot(outer.x + away * Math.cos(angle), outer.y + away * Math.sin(angle), radius);
  }

  void plant(int count, int group, Supplier<Nucleus> source, Supplier<Spot> place) {
    for (int i = 0; i < count; i++) {
      Nucleus nucleus = source.get();
      int tries = 0;
      while (tries < TRIES && !plant(nucleus, place.get(), group)) {
        tries++;
      }
    }
  }

  boolean plant(Nucleus nucleus, Spot spot, int group) {
    boolean fits = canvas.fits(nucleus, spot.x * diameter, spot.y * diameter);
    if (fits) {
      groups.add(group);
      canvas.paste(nucleus, spot.x * diameter, spot.y * diameter, groups.size());
    }
    return fits;
  }

  /** Loners that keep a gap from some discs. */
  void scatter(int count, List<Spot> avoided, double gap) {
    plant(
        count,
        0,
        this::any,
        () -> {
          Spot spot = anywhere(0);
          return avoided.stream().allMatch(other -> other.gapTo(spot) >= gap)
              ? spot
              : new Spot(-9, -9, 0);
        });
  }
}
