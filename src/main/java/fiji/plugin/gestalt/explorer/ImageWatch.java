package fiji.plugin.gestalt.explorer;

import ij.ImageListener;
import ij.ImagePlus;
import ij.gui.Roi;
import ij.gui.RoiListener;
import java.awt.EventQueue;
import org.jspecify.annotations.Nullable;

/** Tells, on the event thread, when an image shows something else or closes. */
record ImageWatch(ImagePlus image, Runnable changed, Runnable closed)
    implements ImageListener, RoiListener {
  void start() {
    ImagePlus.addImageListener(this);
    Roi.addRoiListener(this);
  }

  void stop() {
    ImagePlus.removeImageListener(this);
    Roi.removeRoiListener(this);
  }

  @Override
  public void imageOpened(ImagePlus other) {}

  @Override
  public void imageClosed(ImagePlus other) {
    tell(other, closed);
  }

  @Override
  public void imageUpdated(ImagePlus other) {
    tell(other, changed);
  }

  @Override
  public void roiModified(@Nullable ImagePlus other, int change) {
    tell(other, changed);
  }

  private void tell(@Nullable ImagePlus other, Runnable news) {
    if (image.equals(other)) {
      EventQueue.invokeLater(news);
    }
  }
}
