package fiji.plugin.gestalt.cli;

import ij.IJ;
import ij.ImageJ;
import ij.ImagePlus;
import ij.VirtualStack;
import ij.WindowManager;
import ij.gui.GenericDialog;
import ij.plugin.filter.Analyzer;
import ij.plugin.frame.Recorder;
import ij.process.ImageProcessor;
import java.awt.Button;
import java.awt.Checkbox;
import java.awt.Choice;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.TextField;
import java.awt.event.ActionEvent;
import java.awt.event.ItemEvent;
import java.awt.event.KeyEvent;
import java.io.File;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** Uses ImageJ's windows as a user would, and prints what it sees. It knows no class of Gestalt. */
final class WindowDriver {

  private WindowDriver() {}

  public static void main(String[] arguments) {
    try {
      new ImageJ(ImageJ.STANDALONE);
      String folder = arguments[2] + "/";
      switch (arguments[0]) {
        case "sameJob" -> sameJob(arguments[1], folder);
        case "batch" -> batch(arguments[1], folder);
        case "survival" -> survival(arguments[1]);
        default -> escape(arguments[1], folder);
      }
      System.exit(0);
    } catch (Exception e) {
      e.printStackTrace();
      System.exit(1);
    }
  }

  private static void sameJob(String file, String folder) throws Exception {
    ImagePlus image = IJ.openImage(file);
    image.show();
    Recorder recorder = new Recorder();
    IJ.doCommand("Gestalt Segment");
    ExploreWindow.await(() -> dialog().isPresent());
    GenericDialog dialog = dialog().orElseThrow();
    EventQueue.invokeAndWait(
        () -> {
          ((TextField) dialog.getStringFields().get(1)).setText("20");
          ((TextField) dialog.getStringFields().lastElement()).setText(folder + "menu [1]");
          tick(dialog, true);
        });
    ExploreWindow.await(() -> image.getOverlay() != null);
    int previewed = image.getOverlay().size();
    EventQueue.invokeAndWait(() -> tick(dialog, false));
    System.out.println("preview " + previewed + ", after " + (image.getOverlay() == null ? 0 : 1));
    Button ok = dialog.getButtons()[0];
    EventQueue.invokeAndWait(() -> dialog.actionPerformed(new ActionEvent(ok, 0, "")));
    ExploreWindow.await(() -> WindowManager.getImage("channels.labels") != null);
    ExploreWindow.await(() -> Analyzer.getResultsTable().size() > 0);
    IJ.run(image, "Measure", "");
    System.out.println("menu " + (Analyzer.getResultsTable().size() - 1));

    String recorded = recorder.getText().replace("selectImage(\"channels.tif\");", "");
    recorder.close();
    String open = "open('" + file + "');";
    String run = "run('Gestalt Segment', 'min_size=20 out=[" + folder + "%s]');";
    Map<String, String> ways = new LinkedHashMap<>();
    ways.put("replay", open + recorded.replace("menu [1]", "replay [1]"));
    ways.put(
        "batch",
        "setBatchMode(true); newImage('other', '8-bit', 9, 9, 1);" + open + run.formatted("batch"));
    ways.put(
        "virtual",
        "run('TIFF Virtual Stack...', 'open=[" + file + "]');" + run.formatted("virtual"));
    ways.forEach(
        (way, code) -> {
          image.changes = false;
          String count =
              IJ.runMacro(
                  "run('Close All'); run('Clear Results');" + code + "return '' + nResults;");
          System.out.println(way + " " + count);
        });
  }

  private static void batch(String input, String folder) throws Exception {
    Recorder recorder = new Recorder();
    IJ.doCommand("Gestalt Batch");
    accept(
        "Gestalt Batch",
        dialog -> {
          ((TextField) dialog.getStringFields().firstElement()).setText(input);
          ((TextField) dialog.getStringFields().lastElement()).setText(folder + "menu [1]");
          ((Choice) dialog.getChoices().get(1)).select("Graphs");
        });
    accept(
        "Gestalt Segment", dialog -> ((TextField) dialog.getStringFields().get(1)).setText("20"));
    accept("Gestalt Graphs", dialog -> {});
    ExploreWindow.await(
        () -> dialog().filter(own -> own.getTitle().equals("Gestalt Batch")).isPresent());
    EventQueue.invokeAndWait(() -> dialog().orElseThrow().windowClosing(null));
    String recorded = recorder.getText();
    recorder.close();
    IJ.runMacro(recorded.replace("menu [1]", "replay [1]"));
    System.out.println(recorded + IJ.getLog());
  }

  static void accept(String title, Consumer<GenericDialog> fill) throws Exception {
    ExploreWindow.await(() -> dialog().filter(own -> own.getTitle().equals(title)).isPresent());
    GenericDialog dialog = dialog().orElseThrow();
    EventQueue.invokeAndWait(() -> fill.accept(dialog));
    ExploreWindow.await(dialog.getButtons()[0]::isEnabled);
    EventQueue.invokeAndWait(
        () -> dialog.actionPerformed(new ActionEvent(dialog.getButtons()[0], 0, "")));
  }

  private static void survival(String file) {
    System.out.println(
        IJ.runMacro(
            """
            open(getArgument());
            source = getImageID();
            for (i = 0; i < 3; i++) { makeOval(9 * i, 5, 8, 8); Roi.setName("mine"); roiManager("add"); }
            Overlay.addSelection();
            run("Select None");
            run("Measure"); run("Measure"); setResult("Mine", 0, 42); updateResults();
            run("Gestalt Segment");
            before = roiManager("count");
            selectImage(source);
            run("Gestalt Segment", "manager");
            selectImage(source);
            run("Measure");
            text = "manager " + before + " then " + roiManager("count") + " " + RoiManager.getName(0);
            size = Overlay.size;
            Overlay.activateSelection(0);
            return text + ", overlay " + size + " " + Roi.getName + ", rows " + nResults + " " + getResult("Mine", 0);
            """,
            file));
  }

  private static void escape(String file, String folder) throws Exception {
    ImageProcessor plane = IJ.openImage(file).getProcessor();
    AtomicBoolean armed = new AtomicBoolean();
    // The key goes down while the third frame is read, and that read waits until it takes effect.
    VirtualStack movie =
        new VirtualStack(plane.getWidth(), plane.getHeight(), 50) {
          @Override
          public ImageProcessor getProcessor(int number) {
            if (number == 3 && armed.get()) {
              IJ.setKeyDown(KeyEvent.VK_ESCAPE);
              for (int i = 0;
                  i < ExploreWindow.PATIENCE_POLLS && !Thread.currentThread().isInterrupted();
                  i++) {
                LockSupport.parkNanos(10_000_000);
              }
            }
            return plane;
          }
        };
    new ImagePlus("movie", movie).show();
    armed.set(true);
    String[] end = new String[1];
    Thread macro =
        new Thread(
            () ->
                end[0] =
                    IJ.runMacro(
                        "run('Gestalt Segment', 'axis=time out=["
                            + folder
                            + "out]'); return 'on';"),
            "Macro$");
    macro.start();
    macro.join();
    System.out.printf(
        "images %d, rows %d, saved %b, went on %b%n",
        WindowManager.getImageCount(),
        Analyzer.getResultsTable().size(),
        new File(folder + "out").exists(),
        "on".equals(end[0]));
  }

  private static void tick(GenericDialog dialog, boolean state) {
    Checkbox preview = (Checkbox) dialog.getCheckboxes().lastElement();
    preview.setState(state);
    dialog.itemStateChanged(new ItemEvent(preview, 0, preview, ItemEvent.SELECTED));
  }

  private static Optional<GenericDialog> dialog() {
    return Arrays.stream(GenericDialog.getWindows())
        .filter(Component::isShowing)
        .filter(GenericDialog.class::isInstance)
        .map(GenericDialog.class::cast)
        .findFirst();
  }
}
