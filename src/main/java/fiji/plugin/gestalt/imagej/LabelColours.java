package fiji.plugin.gestalt.imagej;

import ij.process.LUT;
import java.awt.Color;

/** The LUT of label images: black for 0, then bright colours that differ from their neighbours. */
final class LabelColours {
  /** The golden ratio keeps any few hues in a row far apart. */
  private static final float HUE_STEP = 0.618034f;

  private LabelColours() {}

  static LUT lut() {
    byte[] red = new byte[256];
    byte[] green = new byte[256];
    byte[] blue = new byte[256];
    for (int i = 1; i < red.length; i++) {
      int rgb = Color.HSBtoRGB(i * HUE_STEP, 0.9f - 0.2f * (i % 3), 1 - 0.2f * (i / 3 % 2));
      red[i] = (byte) (rgb >> 16);
      green[i] = (byte) (rgb >> 8);
      blue[i] = (byte) rgb;
    }
    return new LUT(red, green, blue);
  }
}
