package fiji.plugin.gestalt.explorer;

import ij.ImagePlus;
import ij.gui.ImageCanvas;
import ij.gui.Toolbar;
import ij.plugin.tool.PlugInTool;
import java.awt.event.MouseEvent;
import javax.swing.SwingUtilities;

/** The tool in ImageJ's toolbar that picks objects. Any other tool works as it always does. */
final class ClickTool extends PlugInTool {
  /** The property by which an image names the window that explores it. */
  static final String WINDOW = "gestalt.explore";

  /** Makes it the current tool, and returns what undoes that. */
  static Runnable choose() {
    int before = Toolbar.getToolId();
    Toolbar.addPlugInTool(new ClickTool());
    return () -> {
      if (Toolbar.getPlugInTool() instanceof ClickTool) {
        Toolbar.getInstance().setTool(before);
      }
    };
  }

  @Override
  public void mousePressed(ImagePlus image, MouseEvent event) {
    if (!event.isPopupTrigger()
        && SwingUtilities.isLeftMouseButton(event)
        && image.getProperty(WINDOW) instanceof Explorer explorer) {
      ImageCanvas canvas = image.getCanvas();
      Spot spot =
          new Spot(
              canvas.offScreenX(event.getX()),
              canvas.offScreenY(event.getY()),
              LiveOutlines.plane(image));
      explorer.click(spot, event.isShiftDown());
      event.consume();
    }
  }

  @Override
  public String getToolName() {
    return "Gestalt Explore Tool";
  }

  /** Two rings that touch, in the toolbar's own language. */
  @Override
  public String getToolIcon() {
    return "C037O0199C037O6699";
  }
}
