package fiji.plugin.gestalt.command.adapter;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.file.text.Csv;
import ij.ImagePlus;
import java.io.File;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.scijava.command.Command;
import org.scijava.command.CommandInfo;
import org.scijava.module.Module;
import org.scijava.module.ModuleException;
import org.scijava.module.ModuleItem;
import org.scijava.plugin.Plugin;

/**
 * A command's keys, read from its SciJava parameters: the one source for dialogs, macros and the
 * command line. A field named {@code minSize} has the key {@code min_size}.
 */
public final class Form implements Serializable {
  /** The keys that every command shares come after its own. */
  private static final List<String> LAST = List.of("axis", "out", "overwrite");

  private final CommandInfo info;
  private final Map<String, Option> options = new LinkedHashMap<>();
  private final Map<String, String> fieldOfKey = new HashMap<>();

  private Form(Class<? extends Command> type) {
    info = new CommandInfo(type, type.getAnnotation(Plugin.class));
    Module defaults = module();
    List<ModuleItem<?>> items = new ArrayList<>();
    info.inputs().forEach(items::add);
    items.removeIf(item -> item.getType() == ImagePlus.class);
    items.sort(Comparator.comparingInt(Form::rank));
    for (ModuleItem<?> item : items) {
      String key = item.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);
      List<String> choices =
          item.getChoices() == null
              ? List.of()
              : item.getChoices().stream().map(String::valueOf).toList();
      String text = text(defaults.getInput(item.getName()));
      options.put(
          key,
          new Option(
              key, kind(item, choices), item.getLabel(), item.getDescription(), choices, text));
      fieldOfKey.put(key, item.getName());
    }
  }

  public static Form of(Class<? extends Command> type) {
    return new Form(type);
  }

  /** The form of the command that a class name stands for. */
  public static Form named(String className) {
    try {
      return of(
          Class.forName(className, false, Form.class.getClassLoader()).asSubclass(Command.class));
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("plugins.config names a missing command: " + className, e);
    }
  }

  /** Another process reads the form anew. */
  private Object writeReplace() {
    return new Named(info.getClassName());
  }

  private record Named(String className) implements Serializable {
    private Object readResolve() {
      return named(className);
    }
  }

  /** As in the menu, such as "Gestalt Segment". */
  public String title() {
    return info.getLabel();
  }

  /** As on the command line, such as "segment". */
  public String word() {
    return word(title());
  }

  static String word(String title) {
    return title.substring(title.indexOf(' ') + 1).toLowerCase(Locale.ROOT);
  }

  /** Whether it is a {@link Tool}, and not a {@link LayerCommand}. */
  public boolean isTool() {
    return Tool.class.isAssignableFrom(info.getPluginClass());
  }

  public boolean opensWindow() {
    return Interactive.class.isAssignableFrom(info.getPluginClass());
  }

  public String description() {
    return info.getDescription();
  }

  public Collection<Option> options() {
    return Collections.unmodifiableCollection(options.values());
  }

  /** The option of a key in any letter case. */
  public Optional<Option> find(String key) {
    return Optional.ofNullable(options.get(key.toLowerCase(Locale.ROOT)));
  }

  /** A command with its defaults, changed by settings, each "key=value" or the key of a switch. */
  public LayerCommand command(List<String> settings) {
    LayerCommand command = make(LayerCommand.class, settings);
    command.validate();
    return command;
  }

  /** The same for any kind of command, with nothing checked but each value on its own. */
  public <C> C make(Class<C> type, List<String> settings) {
    return type.cast(filled(settings).getDelegateObject());
  }

  /** Every key with its value, written in one way however it was typed. */
  public Map<String, String> values(List<String> settings) {
    Module module = filled(settings);
    Map<String, String> values = new LinkedHashMap<>();
    options.keySet().forEach(key -> values.put(key, text(module.getInput(fieldOfKey.get(key)))));
    return values;
  }

  private static String text(@Nullable Object value) {
    return value instanceof Double number ? Csv.number(number) : Objects.toString(value, "");
  }

  private Module filled(List<String> settings) {
    Module module = module();
    Set<String> given = new HashSet<>();
    for (String setting : settings) {
      String[] parts = setting.split("=", 2);
      Option option =
          find(parts[0])
              .orElseThrow(
                  () ->
                      new InputException(
                          "There is no key \""
                              + parts[0]
                              + "\". The keys are "
                              + String.join(", ", options.keySet())
                              + "."));
      if (parts.length == 1 && option.kind() != Option.Kind.SWITCH) {
        throw new InputException(option.key() + " needs a value, as in " + option.key() + "=...");
      } else if (!given.add(option.key())) {
        throw new InputException(option.key() + " is given twice.");
      }
      String field = fieldOfKey.get(option.key());
      Object value = option.parse(parts.length == 1 ? "true" : parts[1]);
      module.setInput(
          field,
          module.getInput(field) instanceof LabelInput ? new LabelInput(value.toString()) : value);
    }
    return module;
  }

  private Module module() {
    try {
      return info.createModule();
    } catch (ModuleException e) {
      throw new IllegalStateException("Cannot make " + info.getLabel(), e);
    }
  }

  /** A command's own keys, then those on outlines, then the shared ones. */
  private static int rank(ModuleItem<?> item) {
    return LAST.contains(item.getName()) ? 2 : OutlineCommand.KEYS.contains(item.getName()) ? 1 : 0;
  }

  private static Option.Kind kind(ModuleItem<?> item, List<String> choices) {
    Class<?> type = item.getType();
    if (type == boolean.class) {
      return Option.Kind.SWITCH;
    } else if (type == int.class) {
      return Option.Kind.WHOLE_NUMBER;
    } else if (type == double.class) {
      return Option.Kind.NUMBER;
    } else if (type == File.class) {
      return Option.Kind.FOLDER;
    }
    return choices.isEmpty() ? Option.Kind.TEXT : Option.Kind.CHOICE;
  }
}
