package fiji.plugin.gestalt.testing;

import fiji.plugin.gestalt.image.Grid;
import java.util.Random;

/** Seeded label images for comparing fast code with naive code. */
public final class RandomLabels {
  private RandomLabels() {}

  /** Small and uneven, and one time in two a stack. */
  public static Grid grid(Random random) {
    int depth = random.nextBoolean() ? 1 : 2 + random.nextInt(5);
    return new Grid(
        1 + random.nextInt(24),
        1 + random.nextInt(24),
        depth,
        1,
        1 + random.nextInt(2),
        1 + random.nextInt(3));
  }

  /** Classes from 0 up to a bound, in clumps of any size. */
  public static int[] classes(Grid grid, int bound, Random random) {
    int[] pixels = new int[grid.size()];
    double change = random.nextDouble();
    for (int i = 0; i < pixels.length; i++) {
      int earlier = i - (random.nextBoolean() ? 1 : grid.width());
      pixels[i] =
          earlier < 0 || random.nextDouble() < change ? random.nextInt(bound) : pixels[earlier];
    }
    return pixels;
  }

  /** A pixel's x, y and z. */
  public static int[] position(Grid grid, int pixel) {
    return new int[] {
      pixel % grid.width(),
      pixel / grid.width() % grid.height(),
      pixel / grid.width() / grid.height()
    };
  }

  /** The pixel at an offset from another, or -1 beyond the border. */
  public static int neighbour(Grid grid, int pixel, int dx, int dy, int dz) {
    int[] at = position(grid, pixel);
    int x = at[0] + dx;
    int y = at[1] + dy;
    int z = at[2] + dz;
    boolean inside =
        x >= 0 && y >= 0 && z >= 0 && x < grid.width() && y < grid.height() && z < grid.depth();
    return inside ? (z * grid.height() + y) * grid.width() + x : -1;
  }
}
