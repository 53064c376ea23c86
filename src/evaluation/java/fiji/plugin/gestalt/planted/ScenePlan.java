package fiji.plugin.gestalt.planted;

import fiji.plugin.gestalt.planted.PlantedScene.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;

/** The ways to plant a scene. Odd seeds mix the nuclei of all images, and even ones take one. */
public enum ScenePlan {
  COLONIES("Graph", 70),
  COLONIES_AMONG_LONERS("Graph", 70),
  CLOSE_COLONIES("Graph", 45),
  LOOSE_COLONIES("Graph", 90),
  TOUCHING_COLONIES("Graph", 60),
  COLONIES_IN_COLONIES("Graph", 120),
  COLONIES_OF_COLONIES("Graph2", 120),
  KINDS_BY_SIZE("Kind", 45),
  KINDS_BY_BRIGHTNESS("Kind", 45),
  OVERLAPPING_KINDS("Kind", 45),
  GRADIENT_CHAINS("Gradient", 70),
  GRADIENT_CHAINS_IN_A_CROWD("Gradient", 50),
  GRADIENT_COLONIES("Gradient", 70),
  GRADIENT_PATCH_IN_A_CROWD("Gradient", 45),
  RANDOM_SPARSE("Graph", 80),
  RANDOM_DENSE("Graph", 35);

  /** The share of a colony's disc that its nuclei cover. */
  private static final double PACKING = 0.3;

  /** More than the colonies in any colony, so that a group's number tells both. */
  private static final int PER_COLONY = 10;

  private final String column;
  private final double side;

  ScenePlan(String column, double side) {
    this.column = column;
    this.side = side;
  }

  /** The column of the object table that should recover what is planted. */
  public String column() {
    return column;
  }

  public PlantedScene scene(Nuclei nuclei, int seed) {
    Random random = new Random(new Random(seed).nextLong());
    boolean mixed = seed % 2 == 1 && this != OVERLAPPING_KINDS && this != TOUCHING_COLONIES;
    PlantedScene scene = new PlantedScene(nuclei.pool(mixed, random), side, random);
    plant(scene, random);
    return scene;
  }

  private void plant(PlantedScene scene, Random random) {
    switch (this) {
      case COLONIES -> colonies(scene, random, 4);
      case COLONIES_AMONG_LONERS -> scene.scatter(50, colonies(scene, random, 4), 3);
      case CLOSE_COLONIES -> colonies(scene, random, 2);
      case LOOSE_COLONIES -> loose(scene, random);
      case TOUCHING_COLONIES -> touching(scene, random);
      case COLONIES_IN_COLONIES, COLONIES_OF_COLONIES -> nested(scene, random);
      case KINDS_BY_SIZE ->
          kinds(
              scene,
              random,
              kind -> scene.sized(Math.exp(random.nextGaussian(0.4 * kind - 0.2, 0.07))));
      case KINDS_BY_BRIGHTNESS ->
          kinds(
              scene,
              random,
              kind -> scene.any().lit(60 * Math.exp(random.nextGaussian(0.8 * kind, 0.14))));
      case OVERLAPPING_KINDS ->
          kinds(scene, random, kind -> scene.any().changed(Math.pow(3, kind / 2.0), 0, 1));
      case GRADIENT_CHAINS -> scene.scatter(40, chains(scene, random), 2);
      case GRADIENT_CHAINS_IN_A_CROWD -> scene.scatter(300, chains(scene, random), 0);
      case GRADIENT_COLONIES -> sloped(scene, random);
      case GRADIENT_PATCH_IN_A_CROWD -> patch(scene, random);
      case RANDOM_SPARSE, RANDOM_DENSE -> scene.scatter(100 + random.nextInt(300), List.of(), 0);
    }
  }

  private static double radius(int members) {
    return Math.sqrt(members / PACKING) / 2;
  }

  private static int members(Spot spot) {
    return (int) Math.round(4 * spot.radius() * spot.radius() * PACKING);
  }

  private static List<Spot> colonies(PlantedScene scene, Random random, double gap) {
    List<Spot> spots = scene.spots(8, () -> scene.anywhere(radius(random.nextInt(10, 50))), gap);
    for (Spot spot : spots) {
      scene.plant(members(spot), spots.indexOf(spot) + 1, scene::any, () -> scene.within(spot, 0));
    }
    return spots;
  }

  /** Gaussian clouds, which have no edge. */
  private static void loose(PlantedScene scene, Random random) {
    List<Spot> spots = scene.spots(6, () -> scene.anywhere(random.nextDouble(6, 10)), 4);
    for (Spot spot : spots) {
      double spread = spot.radius() / 3;
      scene.plant(
          random.nextInt(15, 40),
          spots.indexOf(spot) + 1,
          scene::any,
          () ->
              new Spot(
                  random.nextGaussian(spot.x(), spread), random.nextGaussian(spot.y(), spread), 0));
    }
  }

  /** Pairs of colonies without a gap, of which one is three times as bright. */
  private static void touching(PlantedScene scene, Random random) {
    List<Spot> spots = scene.spots(3, () -> scene.anywhere(2 * radius(30)), 4);
    for (Spot pair : spots) {
      for (int half = 0; half < 2; half++) {
        Spot spot = new Spot(pair.x() + (2 * half - 1) * radius(30), pair.y(), radius(30));
        double gain = 1 + 2 * half;
        scene.plant(
            random.nextInt(25, 35),
            2 * spots.indexOf(pair) + half + 1,
            () -> scene.any().changed(1, 0, gain),
            () -> scene.within(spot, 0));
      }
    }
  }

  private void nested(PlantedScene scene, Random random) {
    List<Spot> outer = scene.spots(4, () -> scene.anywhere(13), 25);
    for (Spot cluster : outer) {
      List<Spot> inner =
          scene.spots(
              random.nextInt(3, 6), () -> scene.within(cluster, radius(random.nextInt(8, 20))), 3);
      for (Spot spot : inner) {
        int group =
            (outer.indexOf(cluster) + 1) * PER_COLONY
                + (this == COLONIES_IN_COLONIES ? inner.indexOf(spot) : 0);
        scene.plant(members(spot), group, scene::any, () -> scene.within(spot, 0));
      }
    }
  }

  private static void kinds(PlantedScene scene, Random random, IntFunction<Nucleus> ofKind) {
    scene.plant(random.nextInt(40, 100), 2, () -> ofKind.apply(1), () -> scene.anywhere(0));
    scene.plant(100, 1, () -> ofKind.apply(0), () -> scene.anywhere(0));
  }

  /** Bent rows of twelve, along which the width doubles. */
  private static List<Spot> chains(PlantedScene scene, Random random) {
    List<Spot> taken = new ArrayList<>();
    List<Spot> spots = scene.spots(3, () -> scene.anywhere(10), 1);
    for (Spot spot : spots) {
      double angle = 2 * Math.PI * random.nextDouble();
      double bend = random.nextDouble(-0.06, 0.06);
      double x = spot.x() - 9 * Math.cos(angle);
      double y = spot.y() - 9 * Math.sin(angle);
      for (int i = 0; i < 12; i++) {
        double width = 0.7 * Math.pow(2, i / 11.0);
        Spot place =
            new Spot(random.nextGaussian(x, 0.07), random.nextGaussian(y, 0.07), width / 2);
        int tries = 0;
        while (tries < 20
            && !scene.plant(
                scene.sized(width * random.nextGaussian(1, 0.01)),
                place,
                spots.indexOf(spot) + 1)) {
          tries++;
        }
        taken.add(place);
        x += (width + 0.7) * Math.cos(angle + bend * (i - 6));
        y += (width + 0.7) * Math.sin(angle + bend * (i - 6));
      }
    }
    return taken;
  }

  /** An even crowd, with a disc across which the width triples, with 3% of noise. */
  private static void patch(PlantedScene scene, Random random) {
    Spot patch = scene.anywhere(12);
    for (int tries = 0; tries < 400; tries++) {
      Spot place = scene.anywhere(0);
      boolean inside = place.gapTo(patch) < 0;
      double width =
          Math.pow(3, (place.x() - patch.x()) / (2 * patch.radius()))
              * random.nextGaussian(1, 0.03);
      scene.plant(inside ? scene.sized(width) : scene.any(), place, inside ? 1 : 0);
    }
  }

  /** In every other colony the width doubles from side to side, with 5% of noise. */
  private static void sloped(PlantedScene scene, Random random) {
    List<Spot> spots = scene.spots(6, () -> scene.anywhere(radius(40)), 4);
    for (int i = 0; i < spots.size(); i++) {
      Spot spot = spots.get(i);
      double angle = 2 * Math.PI * random.nextDouble();
      int planted = 0;
      for (int tries = 0; tries < 500 && planted < members(spot); tries++) {
        Spot place = scene.within(spot, 0);
        double along =
            (place.x() - spot.x()) * Math.cos(angle) + (place.y() - spot.y()) * Math.sin(angle);
        double width = Math.pow(2, along / (2 * spot.radius())) * random.nextGaussian(1, 0.05);
        planted +=
            scene.plant(
                    i % 2 == 0 ? scene.sized(width) : scene.any(), place, i % 2 == 0 ? i + 1 : 0)
                ? 1
                : 0;
      }
    }
  }
}
