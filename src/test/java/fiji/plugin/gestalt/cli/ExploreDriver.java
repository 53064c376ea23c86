package fiji.plugin.gestalt.cli;

import ij.IJ;
import ij.ImageJ;
import ij.ImagePlus;
import ij.gui.ImageWindow;
import ij.gui.Overlay;
import ij.gui.Roi;
import ij.plugin.frame.Recorder;
import java.awt.Color;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.TextField;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.JTextField;

/** Uses the Explore window with the real mouse, and prints what it sees. */
final class ExploreDriver extends ExploreWindow {
  private final ImagePlus image;
  private final Robot mouse = new Robot();

  ExploreDriver(ImagePlus image) throws Exception {
    this.image = image;
  }

  public static void main(String[] arguments) {
    try {
      new ImageJ(ImageJ.STANDALONE);
      edit(arguments[0] + "/discs.tif", arguments[1] + "/");
      follow(arguments[0] + "/channels.tif");
      System.exit(0);
    } catch (Exception e) {
      e.printStackTrace();
      System.exit(1);
    }
  }

  private static void edit(String file, String folder) throws Exception {
    Recorder recorder = new Recorder();
    recorder.setLocation(900, 600);
    ImagePlus image = IJ.openImage(file);
    Roi mine = new Roi(1, 1, 3, 3);
    mine.setName("mine");
    image.setOverlay(new Overlay(mine));
    ExploreDriver user = open(image);
    user.awaitCount(14);
    user.awaitOnScreen(Color.YELLOW, 24, 24);
    user.slide(-80);
    user.awaitCount(13);
    user.slide(0);
    user.awaitCount(14);

    inspectAndCorrect(user);
    JTextArea details = user.named(JTextArea.class, "Details");
    user.press("Clicks mark examples of", 12);
    user.mark("dim", 168, 24);
    user.mark("<html>a]; \"b\"", 120, 24);
    System.out.println(
        "classes: "
            + user.all(JButton.class)
                .map(JButton::getText)
                .filter(text -> text.contains(": "))
                .toList());

    user.press("Export...", 12);
    WindowDriver.accept(
        "Gestalt Explore",
        dialog -> ((TextField) dialog.getStringFields().lastElement()).setText(folder + "menu"));
    await(() -> details.getText().startsWith("Exported"));
    user.close();
    String call =
        recorder
            .getText()
            .lines()
            .filter(line -> line.contains("Gestalt"))
            .collect(Collectors.joining());
    recorder.close();
    System.out.println(
        call
            + "\noverlay "
            + (image.getOverlay().size() - 12)
            + " "
            + image.getOverlay().get(0).getName());
    IJ.runMacro(
        "run('Close All'); open('"
            + file
            + "');"
            + call.replace(folder + "menu", folder + "replay")
            + "run('Close All');");
  }

  private static void inspectAndCorrect(ExploreDriver user) throws Exception {
    JTable table = user.named(JTable.class, "Objects");
    JTextArea details = user.named(JTextArea.class, "Details");
    EventQueue.invokeAndWait(() -> table.setRowSelectionInterval(0, 0));
    await(() -> details.getText().startsWith("Object"));
    System.out.println("row 1 shows " + details.getText());
    user.click(80, 165, false);
    await(() -> table.getSelectedRow() > 0);
    System.out.println("clicked row " + (table.getSelectedRow() + 1) + "\n" + details.getText());
    user.awaitOnScreen(Color.MAGENTA, 97, 165);
    user.click(97, 165, true);
    user.press("Merge", 13);
    user.press("Split", 14);
    user.press("Undo", 13);
    user.click(24, 24, false);
    await(() -> details.getText().matches("(?s)Object [1-4]\n.*"));
    user.press("Delete", 12);
  }

  /** The first disc moves 5 pixels to the right in each frame. */
  private static void follow(String file) throws Exception {
    ImagePlus image = IJ.openImage(file);
    ExploreDriver user = open(image);
    JTable table = user.named(JTable.class, "Objects");
    user.awaitCount(2);
    image.setT(3);
    await(
        () ->
            onEventThread(
                () -> (Double) table.getValueAt(0, table.getColumn("X").getModelIndex()) > 29));
    image.close();
    await(() -> shown().isEmpty());
    System.out.println("followed the frame");
  }

  private static ExploreDriver open(ImagePlus image) throws Exception {
    ImageWindow.setNextLocation(20, 200);
    image.show();
    return new ExploreDriver(image);
  }

  private void click(int x, int y, boolean shift) {
    Point corner = image.getCanvas().getLocationOnScreen();
    if (shift) {
      // Without a window manager no window has the keyboard, so the key cannot be held.
      Component canvas = image.getCanvas();
      EventQueue.invokeLater(
          () ->
              canvas.dispatchEvent(
                  new MouseEvent(
                      canvas,
                      MouseEvent.MOUSE_PRESSED,
                      0,
                      InputEvent.SHIFT_DOWN_MASK | InputEvent.BUTTON1_DOWN_MASK,
                      x,
                      y,
                      1,
                      false,
                      MouseEvent.BUTTON1)));
    } else {
      mouse.mouseMove(corner.x + x, corner.y + y);
      mouse.mousePress(InputEvent.BUTTON1_DOWN_MASK);
      mouse.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    }
  }

  private void press(String text, int count) throws Exception {
    AbstractButton button =
        all(AbstractButton.class)
            .filter(own -> text.equals(own.getText()))
            .findFirst()
            .orElseThrow();
    await(button::isEnabled);
    EventQueue.invokeAndWait(button::doClick);
    awaitCount(count);
  }

  private void mark(String className, int x, int y) throws Exception {
    EventQueue.invokeAndWait(() -> named(JTextField.class, "Class").setText(className));
    click(x, y, false);
    await(
        () ->
            onEventThread(
                () ->
                    all(JButton.class)
                        .anyMatch(own -> own.getText().startsWith(className + ": "))));
  }

  private void awaitCount(int count) throws InterruptedException {
    JTable table = named(JTable.class, "Objects");
    JLabel status = named(JLabel.class, "Status");
    await(
        () ->
            onEventThread(
                () ->
                    status.getText().startsWith(count + " found")
                        && table.isEnabled()
                        && table.getRowCount() == count));
  }

  /** Until the outline of the disc at a pixel shows in a colour. */
  private void awaitOnScreen(Color colour, int x, int y) throws InterruptedException {
    Point corner = image.getCanvas().getLocationOnScreen();
    await(
        () -> {
          BufferedImage strip =
              mouse.createScreenCapture(new Rectangle(corner.x + x, corner.y + y, 14, 1));
          return IntStream.range(0, 14).anyMatch(i -> strip.getRGB(i, 0) == colour.getRGB());
        });
  }

  private void close() throws Exception {
    EventQueue.invokeAndWait(
        () -> window.dispatchEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSING)));
  }

  private static boolean onEventThread(BooleanSupplier condition) {
    return CompletableFuture.supplyAsync(condition::getAsBoolean, EventQueue::invokeLater).join();
  }
}
