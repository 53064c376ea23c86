package fiji.plugin.gestalt.imagej;

import fiji.plugin.gestalt.image.InputException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The checks and messages that all readers of files share. */
public final class ReadErrors {
  private ReadErrors() {}

  public static InputException damaged(Path file, Exception cause) {
    return new InputException("Cannot read " + file + ": it is cut short or damaged.", cause);
  }

  public static void requireReadable(Path file) {
    if (!Files.isRegularFile(file)) {
      throw unreadable(file, "there is no such file");
    } else if (!Files.isReadable(file)) {
      throw unreadable(file, "no permission");
    }
  }

  public static InputException unreadable(Path file, String cause) {
    return new InputException("Cannot read " + file + ": " + cause + ".");
  }
}
