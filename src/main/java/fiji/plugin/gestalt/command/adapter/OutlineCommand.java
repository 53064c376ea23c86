package fiji.plugin.gestalt.command.adapter;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Outlines;
import fiji.plugin.gestalt.imagej.Outputs;
import ij.ImagePlus;
import ij.gui.Overlay;
import ij.plugin.frame.RoiManager;
import java.awt.GraphicsEnvironment;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.scijava.ItemIO;
import org.scijava.plugin.Parameter;

/** A command whose result also comes as an overlay and as ROIs. */
public abstract class OutlineCommand extends LayerCommand {
  static final List<String> KEYS = List.of("outlines", "manager");

  private enum Target {
    IMAGE,
    LABELS,
    NONE
  }

  @Parameter(
      label = "Draw outlines on",
      description = "Which image gets the outlines in its overlay. What you drew there stays.",
      choices = {"image", "labels", "none"},
      required = false,
      persist = false)
  private String outlines = "image";

  @Parameter(
      label = "Add to ROI Manager",
      description = "Add the ROIs to the ROI Manager, which needs a screen.",
      required = false,
      persist = false)
  private boolean manager;

  @Parameter(type = ItemIO.OUTPUT)
  private @Nullable Overlay overlay;

  @Override
  public void validate() {
    choice("outlines", outlines, Target.class);
    if (manager && GraphicsEnvironment.isHeadless()) {
      throw new InputException(
          "The ROI Manager needs a screen. Without one, save the ROIs with out=.");
    }
  }

  @Override
  protected final void deliver(Outputs outputs, ImagePlus source, @Nullable ImagePlus layer) {
    Optional<Outlines> found = outputs.outlines();
    Target target = choice("outlines", outlines, Target.class);
    if (target != Target.NONE && (found.isPresent() || outputs.drawing().isPresent())) {
      ImagePlus drawnOn = target == Target.LABELS && layer != null ? layer : source;
      overlay =
          found.isPresent()
              ? found.get().toOverlay(drawnOn)
              : outputs.drawing().orElseThrow().toOverlay(drawnOn);
      Outlines.addTo(drawnOn, overlay);
    }
    if (manager) {
      RoiManager rois = RoiManager.getRoiManager();
      found.ifPresent(own -> own.forEach(source, roi -> rois.add(Outlines.managed(roi), -1)));
      outputs
          .drawing()
          .ifPresent(own -> own.forEach(source, roi -> rois.add(Outlines.managed(roi), -1)));
    }
  }
}
