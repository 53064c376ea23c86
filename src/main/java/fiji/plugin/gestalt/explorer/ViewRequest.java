package fiji.plugin.gestalt.explorer;

import fiji.plugin.gestalt.imagej.Inputs;
import ij.gui.Roi;
import ij.io.RoiEncoder;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the window should show.
 *
 * @param selection the area that limits the work, as a copy
 * @param plane the one that the image shows, counted as in a {@link Spot}
 */
record ViewRequest(
    Plan plan, Inputs.Axis axis, @Nullable Roi selection, int plane, List<Spot> clicked) {
  /** Whether the same trees serve both. */
  boolean sharesTrees(ViewRequest other) {
    return plan.options().find() == other.plan.options().find()
        && plan.options().channel() == other.plan.options().channel()
        && axis == other.axis
        && Arrays.equals(outline(selection), outline(other.selection));
  }

  /** ImageJ takes two ROIs for equal if their bounds and lengths are. */
  private static byte[] outline(@Nullable Roi roi) {
    return roi == null ? new byte[0] : RoiEncoder.saveAsByteArray(roi);
  }
}
