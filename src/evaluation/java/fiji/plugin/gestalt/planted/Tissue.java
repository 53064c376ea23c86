package fiji.plugin.gestalt.planted;

import java.util.Random;

/** Kinds of cell on a lattice, each of which differs from the plain one in a single respect. */
public enum Tissue {
  PLAIN,
  BRIGHT,
  LARGE,
  LONG,
  SPOTTED,
  RING;

  public static final int PITCH = 40;

  /** So many cells by so many, whose kinds take turns. Size and brightness vary by about 7%. */
  public static Scene scene(int across, long seed, Tissue... kinds) {
    Random random = new Random(seed);
    Scene scene = Scene.blank(across * PITCH);
    for (int cell = 0; cell < across * across; cell++) {
      kinds[cell % kinds.length].draw(scene, x(cell, across), y(cell, across), random);
    }
    return scene;
  }

  /** The true labels of a {@link #scene} without noise: each cell's number from 1. */
  public static Scene labels(Scene scene, int across) {
    float[] values = scene.values();
    int side = across * PITCH;
    return new Scene(side, side, 1, 0)
        .add(
            (x, y, z) ->
                values[y * side + x] > 100
                    ? Math.floorDiv(y, PITCH) * across + Math.floorDiv(x, PITCH) + 1
                    : 0);
  }

  public static int x(int cell, int across) {
    return cell % across * PITCH + PITCH / 2;
  }

  public static int y(int cell, int across) {
    return cell / across * PITCH + PITCH / 2;
  }

  private void draw(Scene scene, int x, int y, Random random) {
    double radius = (this == LARGE ? 13 : 9) * (1 + 0.035 * random.nextGaussian());
    double rise = (this == BRIGHT ? 160 : 80) * (1 + 0.07 * random.nextGaussian());
    double stretch = (this == LONG ? 1.45 : 1) * (1 + 0.03 * random.nextGaussian());
    scene.ellipse(x, y, radius * stretch, radius / stretch, rise);
    if (this == RING) {
      scene.disc(x, y, radius / 2, rise / 2);
    }
    for (int spot = 0; spot < 3 && this == SPOTTED; spot++) {
      scene.disc(x + random.nextInt(-4, 5), y + random.nextInt(-4, 5), 1.5, 2 * rise);
    }
  }
}
