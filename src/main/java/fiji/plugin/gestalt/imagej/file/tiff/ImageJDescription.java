package fiji.plugin.gestalt.imagej.file.tiff;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import ij.Prefs;
import ij.measure.Calibration;
import ij.util.Tools;
import java.io.IOException;
import java.io.StringReader;
import java.util.Properties;
import java.util.stream.IntStream;

/** Axes and calibration as ImageJ takes them from the resolution tags and its own description. */
public final class ImageJDescription {
  private static final int INCH = 2;
  private static final int CENTIMETRE = 3;

  /** Many programs write this where they know no scale. */
  private static final double SCREEN_DOTS_PER_INCH = 72;

  private static final double MICROMETRES_PER_CENTIMETRE = 1e4;

  private final Properties keys = new Properties();

  private ImageJDescription(TiffPage page) throws IOException {
    if (describes(page)) {
      keys.load(new StringReader(page.description()));
    }
  }

  public static boolean describes(TiffPage page) {
    return page.description().startsWith("ImageJ");
  }

  /** The number of pages that it claims. */
  static int images(TiffPage page) throws IOException {
    return (int) new ImageJDescription(page).number("images", 1);
  }

  public static TiffAxes axes(TiffPage first, int pages) throws IOException {
    ImageJDescription description = new ImageJDescription(first);
    int planes = pages * first.planes();
    int channels = Math.max(first.planes(), (int) description.number("channels", 1));
    int slices = (int) description.number("slices", 1);
    int frames = (int) description.number("frames", 1);
    if (images(first) > planes) {
      throw new IOException("Planes are missing.");
    }
    boolean fits = (long) channels * slices * frames == planes && slices > 0 && frames > 0;
    return new TiffAxes(
        fits ? channels : first.planes(),
        fits ? slices : pages,
        fits ? frames : 1,
        IntStream.range(0, planes).toArray(),
        description.calibration(first));
  }

  private Calibration calibration(TiffPage page) {
    Calibration calibration = new Calibration();
    double across = page.real(TIFF.TAG_X_RESOLUTION, 0);
    double down = page.real(TIFF.TAG_Y_RESOLUTION, across);
    int tagged = page.number(TIFF.TAG_RESOLUTION_UNIT, 1);
    String unit =
        keys.getProperty(
            "unit",
            tagged == CENTIMETRE
                ? "cm"
                : tagged == INCH && across != SCREEN_DOTS_PER_INCH ? "inch" : "");
    if (!unit.isBlank() && across > 0 && down > 0) {
      boolean tiny =
          Prefs.convertToMicrons && unit.equals("cm") && across >= MICROMETRES_PER_CENTIMETRE;
      double factor = tiny ? MICROMETRES_PER_CENTIMETRE : 1;
      calibration.setUnit(tiny ? "um" : unit);
      calibration.pixelWidth = factor / across;
      calibration.pixelHeight = factor / down;
      calibration.pixelDepth = Math.abs(number("spacing", 1 / factor)) * factor;
    }
    calibration.frameInterval = number("finterval", 0);
    calibration.setTimeUnit(keys.getProperty("tunit", "sec"));
    calibration.xOrigin = number("xorigin", 0);
    calibration.yOrigin = number("yorigin", 0);
    calibration.zOrigin = number("zorigin", 0);
    calibration.setInvertY(Boolean.parseBoolean(keys.getProperty("inverty")));
    double[] coefficients =
        IntStream.iterate(0, i -> keys.containsKey("c" + i), i -> i + 1)
            .mapToDouble(i -> number("c" + i, 0))
            .toArray();
    if (keys.containsKey("cf") && coefficients.length > 0) {
      calibration.setFunction(
          (int) number("cf", 0),
          coefficients,
          keys.getProperty("vunit", Calibration.DEFAULT_VALUE_UNIT),
          Boolean.parseBoolean(keys.getProperty("zeroclip")));
    }
    return calibration;
  }

  private double number(String key, double absent) {
    return Tools.parseDouble(keys.getProperty(key), absent);
  }
}
