package fiji.plugin.gestalt.imagej.file;

import java.util.regex.Pattern;

/** The endings of the image files that Gestalt knows. */
final class Extensions {
  private static final String OWN = "tiff?|btf|tf[28]|svs|png|jpe?g|gif|bmp|p[bgp]m|dcm|fits?";

  /** Only Bio-Formats reads these. */
  private static final String VENDORS = "czi|lif|nd2|lsm|oi[bfr]|vsi|ims|dv|stk|zvi|ndpi";

  private static final Pattern IMAGE =
      Pattern.compile("(?i)[^.].*\\.(" + OWN + "|" + VENDORS + ")");
  private static final Pattern VENDORS_IMAGE = Pattern.compile("(?i)[^.].*\\.(" + VENDORS + ")");
  private static final Pattern ENDING =
      Pattern.compile("(?i)(?<=.)(\\.ome)?\\.(" + OWN + "|" + VENDORS + ")$");

  private Extensions() {}

  /** Whether a name is that of an image that is not hidden. */
  static boolean isImage(String fileName) {
    return IMAGE.matcher(fileName).matches();
  }

  static boolean isVendors(String fileName) {
    return VENDORS_IMAGE.matcher(fileName).matches();
  }

  /** Takes off a known ending only: "plate.A01" and "plate.A02" are different images. */
  static String without(String fileName) {
    return ENDING.matcher(fileName).replaceFirst("");
  }
}
