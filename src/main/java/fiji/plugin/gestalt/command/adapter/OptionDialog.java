package fiji.plugin.gestalt.command.adapter;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Product;
import ij.ImagePlus;
import ij.Prefs;
import ij.gui.GenericDialog;
import java.awt.Checkbox;
import java.awt.Choice;
import java.awt.Label;
import java.awt.TextField;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A command's dialog, with a live preview. */
public final class OptionDialog {
  private static final int NUMBER_COLUMNS = 9;
  private static final int TEXT_COLUMNS = 24;

  /** A path or a permission from last time would be a trap; the other options are remembered. */
  private static final Set<String> FORGOTTEN =
      Set.of(
          "out",
          "overwrite",
          "labels",
          "rois",
          "channel",
          "examples",
          "filters",
          "children",
          "model",
          "extend",
          "roi",
          "plane",
          "classes",
          "object",
          "marked",
          "compare");

  private final Form form;
  private final List<String> given;
  private final GenericDialog dialog;
  private final Map<Option, Supplier<String>> fields = new LinkedHashMap<>();

  private OptionDialog(Form form, List<String> given) {
    this.given = given;
    this.form = form;
    dialog = new GenericDialog(form.title());
  }

  /** The settings that the user accepted. */
  static Optional<List<String>> ask(Form form, ImagePlus image) {
    LayerCommand defaults = form.command(List.of());
    // A selection that cannot be used is better refused before the dialog is filled in.
    if (defaults instanceof OutlineCommand) {
      defaults.input(image);
    }
    boolean previews = defaults.products().stream().anyMatch(Product::isImage);
    return new OptionDialog(form, List.of())
        .show(image.getNSlices() > 1 ? Set.of() : Set.of("axis"), previews ? image : null);
  }

  /** For a step of a batch: the options that differ from the defaults, as a macro gives them. */
  public static Optional<String> askForFiles(Form form, Set<String> hidden) {
    Set<String> all = new HashSet<>(hidden);
    all.addAll(List.of("out", "overwrite"));
    all.addAll(OutlineCommand.KEYS);
    List<String> defaults =
        form.options().stream().map(option -> option.key() + "=" + option.defaultText()).toList();
    return new OptionDialog(form, List.of())
        .show(all, null)
        .map(
            settings ->
                MacroOptions.join(
                    form, settings.stream().filter(own -> !defaults.contains(own)).toList()));
  }

  /** Some settings, with those that the user accepted for some more keys. */
  static Optional<List<String>> askFor(Form form, Set<String> keys, List<String> given) {
    Set<String> hidden =
        form.options().stream()
            .map(Option::key)
            .filter(key -> !keys.contains(key))
            .collect(Collectors.toSet());
    return new OptionDialog(form, given).show(hidden, null);
  }

  private Optional<List<String>> show(Set<String> hidden, @Nullable ImagePlus previewed) {
    form.options().stream().filter(option -> !hidden.contains(option.key())).forEach(this::add);
    Checkbox live = null;
    if (previewed != null) {
      dialog.addCheckbox("Preview", false);
      live = (Checkbox) dialog.getCheckboxes().lastElement();
    }
    dialog.addMessage(" ".repeat(100));
    Label status = (Label) dialog.getMessage();
    dialog.addHelp(Help.page(form));
    try (Preview preview = previewed == null ? null : new Preview(previewed, status::setText)) {
      Checkbox wanted = live;
      dialog.addDialogListener(
          (source, event) ->
              changed(event == null ? null : preview, wanted != null && wanted.getState(), status));
      dialog.showDialog();
    }
    if (!dialog.wasOKed()) {
      return Optional.empty();
    }
    remember();
    return Optional.of(settings());
  }

  /** Whether the settings are valid, which enables OK. */
  private boolean changed(@Nullable Preview preview, boolean wanted, Label status) {
    try {
      LayerCommand command = form.command(settings());
      status.setText("");
      if (preview != null) {
        preview.show(wanted ? command : null);
      }
      return true;
    } catch (InputException e) {
      status.setText(e.getMessage());
      return false;
    }
  }

  private void add(Option option) {
    String text =
        FORGOTTEN.contains(option.key())
            ? option.defaultText()
            : Prefs.get(preference(option), option.defaultText());
    String label = option.label() + ":";
    switch (option.kind()) {
      case SWITCH -> {
        dialog.addCheckbox(option.label(), Boolean.parseBoolean(text));
        Checkbox box = (Checkbox) dialog.getCheckboxes().lastElement();
        fields.put(option, () -> Boolean.toString(box.getState()));
      }
      case CHOICE -> {
        dialog.addChoice(label, option.choices().toArray(String[]::new), text);
        fields.put(option, ((Choice) dialog.getChoices().lastElement())::getSelectedItem);
      }
      case FOLDER, TEXT, NUMBER, WHOLE_NUMBER -> {
        if (option.kind() == Option.Kind.FOLDER) {
          dialog.addDirectoryField(label, text, TEXT_COLUMNS);
        } else if (option.kind() == Option.Kind.TEXT) {
          dialog.addFileField(label, text, TEXT_COLUMNS);
        } else {
          dialog.addStringField(label, text, NUMBER_COLUMNS);
        }
        fields.put(option, ((TextField) dialog.getStringFields().lastElement())::getText);
      }
    }
  }

  private List<String> settings() {
    List<String> settings = new ArrayList<>(given);
    fields.forEach((option, field) -> settings.add(option.key() + "=" + field.get()));
    return settings;
  }

  private void remember() {
    fields.forEach(
        (option, field) -> {
          String text = field.get();
          if (!FORGOTTEN.contains(option.key())) {
            Prefs.set(preference(option), text);
          }
        });
  }

  private String preference(Option option) {
    return "gestalt." + form.word() + "." + option.key();
  }
}
