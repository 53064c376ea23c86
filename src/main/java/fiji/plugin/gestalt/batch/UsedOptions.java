package fiji.plugin.gestalt.batch;

import fiji.plugin.gestalt.command.adapter.MacroOptions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The options and the version behind the results of a folder, as {@code batch.json} has them.
 *
 * @param version of this format
 */
record UsedOptions(int version, List<Use> steps) {
  /** A command with one set of options, and the files that it was run on. */
  record Use(String command, String gestalt, Map<String, String> options, List<String> files) {
    /** As a macro would give it. */
    String text() {
      return options.entrySet().stream()
          .filter(option -> !option.getValue().isEmpty())
          .map(option -> option.getKey() + "=" + MacroOptions.quoted(option.getValue()))
          .collect(Collectors.joining(" "));
    }
  }

  static UsedOptions of(List<List<Receipt>> images) {
    Map<Use, Use> uses = new LinkedHashMap<>();
    images.stream()
        .flatMap(List::stream)
        .filter(Receipt::isDone)
        .map(Receipt::task)
        .forEach(
            task ->
                uses.computeIfAbsent(
                        new Use(task.command(), task.gestalt(), task.options(), List.of()),
                        key ->
                            new Use(key.command(), key.gestalt(), key.options(), new ArrayList<>()))
                    .files()
                    .add(task.file()));
    return new UsedOptions(1, List.copyOf(uses.values()));
  }

  /** Whether some command ran with more than one set of options, or version. */
  boolean isMixed() {
    return steps.stream().map(Use::command).distinct().count() < steps.size();
  }
}
