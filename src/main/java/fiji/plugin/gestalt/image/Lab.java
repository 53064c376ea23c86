package fiji.plugin.gestalt.image;

import java.util.List;

/** CIE L*a*b* from 8-bit sRGB, where equal steps look about equally different. */
public final class Lab {
  /** Table steps of the cube root: fine enough that its error stays under a tenth of an L unit. */
  private static final int STEPS = 1 << 13;

  private static final float[] LINEAR = new float[256];
  private static final float[] ROOT = new float[STEPS + 2];

  static {
    for (int i = 0; i < LINEAR.length; i++) {
      double value = i / 255.0;
      double linear = value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
      LINEAR[i] = (float) (linear * STEPS);
    }
    for (int i = 0; i < ROOT.length; i++) {
      double value = (double) i / STEPS;
      ROOT[i] = (float) (value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116.0);
    }
  }

  private Lab() {}

  /** L, a and b, with gaps where red has them. */
  public static List<Field> of(List<Pixels> rgb) {
    Grid grid = rgb.get(0).grid();
    List<Field> lab = List.of(new Field(grid), new Field(grid), new Field(grid));
    Workers.forRows(
        grid,
        (from, to) -> {
          List<Pixels.RowReader> readers = rgb.stream().map(Pixels::reader).toList();
          float[][] rows = new float[3][grid.width()];
          for (int row = from; row < to; row++) {
            for (int channel = 0; channel < 3; channel++) {
              readers.get(channel).read(row, rows[channel]);
            }
            convert(rows[0], rows[1], rows[2]);
            for (int channel = 0; channel < 3; channel++) {
              lab.get(channel).setRow(row, rows[channel]);
            }
          }
        });
    return lab;
  }

  private static void convert(float[] first, float[] second, float[] third) {
    for (int i = 0; i < first.length; i++) {

      float gap = Float.isNaN(first[i]) ? Float.NaN : 0;
      float red = LINEAR[(int) first[i] & 0xff];
      float green = LINEAR[(int) second[i] & 0xff];
      float blue = LINEAR[(int) third[i] & 0xff];
      float x = ROOT[(int) (0.433953f * red + 0.376219f * green + 0.189828f * blue + 0.5f)];
      float y = ROOT[(int) (0.212671f * red + 0.715160f * green + 0.072169f * blue + 0.5f)] + gap;
      float z = ROOT[(int) (0.017758f * red + 0.109477f * green + 0.872765f * blue + 0.5f)];
      first[i] = 116 * y - 16;
      second[i] = 500 * (x - y);
      third[i] = 200 * (y - z);
    }
  }
}
