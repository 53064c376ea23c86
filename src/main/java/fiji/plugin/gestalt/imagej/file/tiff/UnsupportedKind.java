package fiji.plugin.gestalt.imagej.file.tiff;

import java.io.IOException;

/** A file that is sound, and of a kind that is left to Bio-Formats. The message says which. */
public final class UnsupportedKind extends IOException {
  private static final long serialVersionUID = 1;

  UnsupportedKind(String cause) {
    super(cause);
  }
}
