package fiji.plugin.gestalt.planted;

import fiji.plugin.gestalt.ops.Hyperstack;
import java.util.Random;
import net.imglib2.img.array.ArrayImgs;

/** A square image and its labels, into which nuclei are pasted. */
public final class Canvas {
  private static final double BACKGROUND = 10;
  private static final double NOISE = 2;

  private final int side;
  private final float[] pixels;
  private final float[] labels;

  Canvas(int side, Random random) {
    this.side = side;
    pixels = new float[side * side];
    labels = new float[pixels.length];
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] =
          (float) (BACKGROUND + NOISE * Math.sqrt(6) * (random.nextFloat() - random.nextFloat()));
    }
  }

  public int side() {
    return side;
  }

  public float[] pixels() {
    return pixels;
  }

  public float[] labelPixels() {
    return labels;
  }

  public Hyperstack image() {
    return Hyperstack.of(ArrayImgs.floats(pixels, side, side));
  }

  public Hyperstack labels() {
    return Hyperstack.of(ArrayImgs.floats(labels, side, side));
  }

  /** Whether a nucleus would lie inside the image and touch no other. */
  boolean fits(Nucleus nucleus, double x, double y) {
    for (int i = 0; i < nucleus.values().length; i++) {
      if (!Float.isNaN(nucleus.values()[i])) {
        int at = at(nucleus, i, x, y, 1);
        if (at < 0 || labels[at - 1] + labels[at + 1] + labels[at - side] + labels[at + side] > 0) {
          return false;
        }
      }
    }
    return true;
  }

  /** Covers no earlier nucleus. Label 0 leaves it out of the labels. */
  void paste(Nucleus nucleus, double x, double y, int label) {
    for (int i = 0; i < nucleus.values().length; i++) {
      int at = Float.isNaN(nucleus.values()[i]) ? -1 : at(nucleus, i, x, y, 0);
      if (at >= 0 && labels[at] == 0) {
        pixels[at] += nucleus.values()[i];
        labels[at] = label;
      }
    }
  }

  private int at(Nucleus nucleus, int i, double x, double y, int margin) {
    int column = (int) x + i % nucleus.side() - nucleus.side() / 2;
    int row = (int) y + i / nucleus.side() - nucleus.side() / 2;
    return Math.min(column, row) < margin || Math.max(column, row) >= side - margin
        ? -1
        : row * side + column;
  }
}
