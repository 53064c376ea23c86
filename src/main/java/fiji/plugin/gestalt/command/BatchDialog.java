package fiji.plugin.gestalt.command;

import fiji.plugin.gestalt.batch.Chain;
import fiji.plugin.gestalt.command.adapter.Form;
import fiji.plugin.gestalt.command.adapter.Help;
import fiji.plugin.gestalt.command.adapter.MenuLine;
import fiji.plugin.gestalt.command.adapter.OptionDialog;
import fiji.plugin.gestalt.image.InputException;
import ij.Prefs;
import ij.gui.GenericDialog;
import ij.plugin.BrowserLauncher;
import java.awt.TextField;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Asks for a batch's folders and commands, and then shows each command's own dialog. */
final class BatchDialog {
  private static final int STEPS = 4;
  private static final int COLUMNS = 30;
  private static final String NONE = "(none)";

  private final Form form;
  private final Map<String, Form> commands = new LinkedHashMap<>();

  BatchDialog(Form form) {
    this.form = form;
    for (MenuLine line : MenuLine.all()) {
      Form own = line.form();
      if (!own.isTool() && !own.opensWindow()) {
        commands.put(line.title().substring(line.title().indexOf(' ') + 1), own);
      }
    }
  }

  /** Says how a run ended, and offers its report. */
  static void tell(String text, Path report) {
    GenericDialog dialog = new GenericDialog("Gestalt Batch");
    dialog.addMessage(Help.wrapped(text));
    dialog.setOKLabel("Open report");
    dialog.setCancelLabel("Close");
    dialog.showDialog();
    try {
      if (dialog.wasOKed()) {
        BrowserLauncher.openURL(report.toUri().toString());
      }
    } catch (IOException e) {
      throw new InputException("No browser would start. Open " + report + " in one.", e);
    }
  }

  Optional<List<String>> ask() {
    GenericDialog dialog = dialog();
    dialog.showDialog();
    if (!dialog.wasOKed()) {
      return Optional.empty();
    }
    List<String> settings = new ArrayList<>();
    Stream.of("input", "names", "out")
        .forEach(key -> settings.add(key + "=" + dialog.getNextString()));
    Stream.of("subfolders", "overwrite")
        .forEach(key -> settings.add(key + "=" + dialog.getNextBoolean()));
    Set<String> chosen = new LinkedHashSet<>();
    for (int i = 0; i < STEPS; i++) {
      String name = dialog.getNextChoice();
      Prefs.set(preference(i), name);
      chosen.add(name);
    }
    StringJoiner steps = new StringJoiner(" ");
    for (Form command : chosen.stream().map(commands::get).filter(Objects::nonNull).toList()) {
      Set<String> filled =
          new HashSet<>(
              steps.length() == 0 ? Set.of() : Chain.parse(steps.toString()).fills(command));
      if (filled.contains("labels")) {
        filled.addAll(List.of("find", "channel", "rois"));
      }
      Optional<String> options = OptionDialog.askForFiles(command, filled);
      if (options.isEmpty()) {
        return Optional.empty();
      }
      steps.add((command.word() + " " + options.get()).strip());
    }
    settings.add(1, "steps=" + steps);
    return Optional.of(settings);
  }

  private GenericDialog dialog() {
    GenericDialog dialog = new GenericDialog(form.title());
    dialog.addDirectoryField(label("input") + ":", "", COLUMNS);
    dialog.addStringField(label("names") + ":", "", COLUMNS / 2);
    dialog.addCheckbox(label("subfolders"), false);
    for (int i = 0; i < STEPS; i++) {
      String[] names =
          Stream.concat(Stream.of(NONE).limit(i), commands.keySet().stream())
              .toArray(String[]::new);
      dialog.addChoice(i == 0 ? "Command:" : "Then:", names, Prefs.get(preference(i), names[0]));
    }
    dialog.addDirectoryField(label("out") + ":", "", COLUMNS);
    dialog.addCheckbox(label("overwrite"), false);
    dialog.addMessage(
        "Each command's options come next. A run that was stopped goes on where it was.");
    dialog.addHelp(Help.page(form));
    dialog.setOKLabel("Next");
    TextField input = (TextField) dialog.getStringFields().firstElement();
    TextField out = (TextField) dialog.getStringFields().lastElement();
    dialog.addDialogListener(
        (source, event) -> new File(input.getText()).exists() && !out.getText().isBlank());
    dialog.getButtons()[0].setEnabled(false);
    return dialog;
  }

  private String label(String key) {
    return form.find(key).orElseThrow().label();
  }

  private static String preference(int step) {
    return "gestalt.batch.step" + (step + 1);
  }
}
