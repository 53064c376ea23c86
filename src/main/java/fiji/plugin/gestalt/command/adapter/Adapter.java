package fiji.plugin.gestalt.command.adapter;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Memory;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.file.OutputFolder;
import ij.IJ;
import ij.ImagePlus;
import ij.Macro;
import ij.WindowManager;
import ij.macro.Interpreter;
import ij.plugin.PlugIn;
import ij.plugin.frame.Recorder;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/** Runs any of Gestalt's commands from a menu or a macro. Its argument is the command's class. */
public final class Adapter implements PlugIn {
  @Override
  public void run(String className) {
    Form form = Form.named(className);
    String options = Macro.getOptions();
    boolean asks = options == null && !isScripted() && !GraphicsEnvironment.isHeadless();
    guarded(
        form,
        () -> {
          List<String> settings = MacroOptions.split(Objects.requireNonNullElse(options, ""));
          if (form.isTool()) {
            runTool(form, settings, asks);
          } else {
            runOnImage(form, settings, asks);
          }
        });
  }

  /** For a window: asks for the keys that it leaves open, runs, and gives the macro's line. */
  public static Optional<String> askAndRun(
      Form form, List<String> given, Set<String> keys, ImagePlus image) {
    List<String> settings = new ArrayList<>();
    guarded(
        form,
        () ->
            ask(form, () -> OptionDialog.askFor(form, keys, given))
                .ifPresent(
                    all -> {
                      run(form, all, image);
                      settings.addAll(all);
                    }));
    return settings.isEmpty()
        ? Optional.empty()
        : Optional.of(MacroOptions.call(form, settings, false));
  }

  private static void guarded(Form form, Runnable work) {
    try {
      work.run();
    } catch (InputException e) {
      fail(form, Objects.requireNonNull(e.getMessage()));
    } catch (OutOfMemoryError e) {
      fail(form, "There is too little memory to show the results. " + Memory.ADVICE);
    } catch (CancellationException e) {
      IJ.showStatus(form.title() + " was cancelled");
      Recorder.setCommand(null);
      Interpreter macro = Interpreter.getInstance();
      if (macro != null && isScripted()) {
        // Without a message this ends the macro and shows nothing.
        macro.abort((String) null);
      }
      Macro.abort();
    } catch (HeadlessException e) {
      fail(form, "These options need a screen, as the ROI Manager does. Name a file instead.");
    } catch (RuntimeException e) {
      if (Macro.MACRO_CANCELED.equals(e.getMessage())) {
        throw e;
      }
      // Left to ImageJ, it would be shown and the macro would go on without the result.
      IJ.handleException(e);
      fail(form, "Gestalt met an error of its own: " + e + ".");
    }
  }

  private static void runTool(Form form, List<String> settings, boolean asks) {
    Tool tool = form.make(Tool.class, settings);
    if (asks) {
      ask(form, tool::ask)
          .ifPresent(own -> Escape.cancelling(form.make(Tool.class, own)::runAndShow));
    } else {
      Escape.cancelling(tool);
    }
  }

  private static void runOnImage(Form form, List<String> settings, boolean asks) {
    ImagePlus image = WindowManager.getCurrentImage();
    if (image == null) {
      throw new InputException("There is no image open.");
    } else if (form.opensWindow() && settings.isEmpty() && image.getWindow() != null) {
      Recorder.setCommand(null);
      form.make(Interactive.class, settings).open(image);
    } else if (asks) {
      ask(form, () -> OptionDialog.ask(form, image)).ifPresent(own -> run(form, own, image));
    } else {
      run(form, settings, image);
    }
  }

  /** Records the call before the run, whose new window records a line of its own. */
  private static Optional<List<String>> ask(Form form, Supplier<Optional<List<String>>> dialog) {
    // ImageJ's recorder cannot quote every value, so the call is recorded here.
    Recorder.setCommand(null);
    Optional<List<String>> settings = dialog.get();
    if (settings.isPresent() && IJ.recording()) {
      Recorder.recordString(MacroOptions.call(form, settings.get(), Recorder.scriptMode()));
    }
    return settings;
  }

  /**
   * ImageJ renames a thread on which a macro or a script calls run; a menu's thread it does not.
   */
  private static boolean isScripted() {
    return Thread.currentThread().getName().startsWith("Run$_");
  }

  private static void run(Form form, List<String> settings, ImagePlus image) {
    LayerCommand command = form.command(settings);
    IJ.showStatus(form.title() + "... (Esc cancels)");
    Outputs outputs = Escape.cancelling(() -> command.runOn(image));
    Display.show(outputs, command.result(), OutputFolder.idOf(image.getTitle()));
    String count = outputs.facts().get("Count");
    IJ.showStatus(form.title() + ": " + (count == null ? "done" : count + " found"));
  }

  private static void fail(Form form, String message) {
    Recorder.setCommand(null);
    IJ.showStatus("");
    // This also aborts a macro that is running.
    IJ.error(form.title(), Help.wrapped(message));
  }
}
