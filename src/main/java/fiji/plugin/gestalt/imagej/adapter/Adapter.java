package fiji.plugin.gestalt.imagej.adapter;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Memory;
import fiji.plugin.gestalt.imagej.Outputs;
import fiji.plugin.gestalt.imagej.file.OutputFolder;
import ij.IJ;
import ij.ImagePlus;
import ij.Macro;
import ij.WindowManager;
import ij.plugin.PlugIn;
import ij.plugin.frame.Recorder;
import java.awt.GraphicsEnvironment;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** Runs any of Gestalt's commands from a menu or a macro. Its argument is the command's class. */
public final class Adapter implements PlugIn {
  @Override
  public void run(String className) {
    Form form = Form.named(className);
    try {
      ImagePlus image = WindowManager.getCurrentImage();
      if (image == null) {
        throw new InputException("There is no image open.");
      }
      settings(form, image).ifPresent(settings -> run(form.command(settings), form, image));
    } catch (InputException e) {
      fail(form, Objects.requireNonNull(e.getMessage()));
    } catch (OutOfMemoryError e) {
      fail(form, "There is too little memory to show the results. " + Memory.ADVICE);
    } catch (CancellationException e) {
      IJ.showStatus(form.title() + " was cancelled");
      Recorder.setCommand(null);
      Macro.abort();
    }
  }

  /** Empty where the user cancels the dialog. */
  private static Optional<List<String>> settings(Form form, ImagePlus image) {
    String options = Macro.getOptions();
    if (options != null || GraphicsEnvironment.isHeadless()) {
      return Optional.of(MacroOptions.split(Objects.requireNonNullElse(options, "")));
    }
    return new OptionDialog(form, image).ask();
  }

  private static void run(LayerCommand command, Form form, ImagePlus image) {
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
