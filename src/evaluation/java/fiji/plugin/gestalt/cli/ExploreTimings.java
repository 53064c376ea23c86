package fiji.plugin.gestalt.cli;

import ij.IJ;
import ij.ImagePlus;
import ij.gui.ImageCanvas;
import ij.gui.ImageWindow;
import ij.process.ImageProcessor;
import java.awt.Graphics;
import java.awt.Toolkit;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.Semaphore;
import javax.swing.JLabel;
import javax.swing.JTable;

/**
 * Times steps of Explore's slider in a real window, from the move until the screen has the new
 * outlines. It takes an image, which it repeats to fill 2048 by 2048 pixels.
 */
public final class ExploreTimings {
  private static final int SIDE = 2048;

  private ExploreTimings() {}

  public static void main(String[] arguments) throws Exception {
    ImageJWindow.open();
    ImageProcessor tile = IJ.openImage(arguments[0]).getProcessor();
    ImageProcessor whole = tile.createProcessor(SIDE, SIDE);
    for (int y = 0; y < SIDE; y += tile.getHeight()) {
      for (int x = 0; x < SIDE; x += tile.getWidth()) {
        whole.insert(tile, x, y);
      }
    }
    ImagePlus image = new ImagePlus("timed", whole);
    Semaphore painted = new Semaphore(0);
    new ImageWindow(
        image,
        new ImageCanvas(image) {
          @Override
          public void paint(Graphics graphics) {
            super.paint(graphics);
            Toolkit.getDefaultToolkit().sync();
            painted.release();
          }
        });
    ExploreWindow user = new ExploreWindow();
    JTable table = user.named(JTable.class, "Objects");
    ExploreWindow.await(() -> table.getRowCount() > 0);
    String found = user.named(JLabel.class, "Status").getText();
    Thread.sleep(1000);
    double[] times = new double[160];
    for (int step = 0; step < times.length; step++) {
      painted.drainPermits();
      long start = System.nanoTime();
      user.slide(Math.abs(step - 80) - 40);
      painted.acquire();
      times[step] = (System.nanoTime() - start) / 1e6;
    }
    Arrays.sort(times);
    System.out.printf(
        Locale.ROOT,
        "%s, shown %d pixels wide: median %.0f ms, 95%% %.0f ms, slowest %.0f ms%n",
        found,
        image.getCanvas().getWidth(),
        times[80],
        times[152],
        times[159]);
    System.exit(0);
  }
}
