package fiji.plugin.gestalt.command;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Outlines;
import fiji.plugin.gestalt.imagej.file.RoiFiles;
import ij.ImagePlus;
import ij.gui.Roi;
import ij.macro.Interpreter;
import ij.plugin.frame.RoiManager;
import java.awt.GraphicsEnvironment;
import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the ROIs that a key names: the selection, the manager's, the overlay's or a file's. */
final class RoiSets {
  static final String SELECTION = "selection";
  static final String MANAGER = "manager";
  static final String OVERLAY = "overlay";

  private static final Pattern SOURCE =
      Pattern.compile("(?is)selection|manager|overlay|.*\\.(zip|roi)");

  private RoiSets() {}

  static boolean isNamedBy(String given) {
    return SOURCE.matcher(given).matches();
  }

  /** At least one ROI, and none that is an outline as Gestalt drew it in the overlay. */
  static List<Roi> named(String key, String given, ImagePlus image) {
    List<Roi> rois = orNone(given, image);
    if (rois.isEmpty()) {
      throw new InputException(key + "=" + given + ", but there is no ROI of yours in it.");
    }
    return rois;
  }

  static List<Roi> orNone(String given, ImagePlus image) {
    return switch (given.toLowerCase(Locale.ROOT)) {
      case SELECTION -> Stream.ofNullable(image.getRoi()).toList();
      case MANAGER -> usersIfAny(managed());
      case OVERLAY ->
          image.getOverlay() == null
              ? List.of()
              : List.of(Outlines.withoutOwn(image.getOverlay()).toArray());
      default -> RoiFiles.read(new File(given).toPath());
    };
  }

  /** All that the ROI Manager holds. */
  static List<Roi> managed() {
    return Stream.of(RoiManager.getRawInstance(), hiddenManager())
        .filter(Objects::nonNull)
        .limit(1)
        .flatMap(manager -> Arrays.stream(manager.getRoisAsArray()))
        .toList();
  }

  /** Gestalt's own count where they are alone, since the user may have deleted all but a few. */
  static List<Roi> usersIfAny(List<Roi> managed) {
    List<Roi> users = managed.stream().filter(roi -> !Outlines.isManaged(roi)).toList();
    return users.isEmpty() ? managed : users;
  }

  /** Asked for in batch mode, ImageJ makes one, and that is a window even though it never shows. */
  private static @Nullable RoiManager hiddenManager() {
    return GraphicsEnvironment.isHeadless() ? null : Interpreter.getBatchModeRoiManager();
  }
}
