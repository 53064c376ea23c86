package fiji.plugin.gestalt.batch;

import fiji.plugin.gestalt.Internal;
import fiji.plugin.gestalt.command.adapter.Form;
import fiji.plugin.gestalt.command.adapter.MacroOptions;
import fiji.plugin.gestalt.command.adapter.MenuLine;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.Product;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The commands that each file goes through, written as their words, each followed by its keys:
 * {@code segment find=bright classify model=cells.json graphs}. A later step works on the labels,
 * the classes and the axis of those before it, and saves in a folder named after it.
 */
public final class Chain implements Serializable {
  /** The keys that belong to a run as a whole. */
  private static final Set<String> OF_THE_RUN = Set.of("out", "overwrite");

  private final List<Step> steps = new ArrayList<>();

  /** The folder of the step that last made labels, and classes, by the key that takes them. */
  private final Map<String, String> made = new LinkedHashMap<>();

  private Chain() {}

  /** From a text as a macro would give it, with values in brackets where they have spaces. */
  public static Chain parse(String text) {
    return of(MacroOptions.split(text));
  }

  /** From words and settings that are already apart. */
  public static Chain of(List<String> words) {
    Map<String, MenuLine> commands = new LinkedHashMap<>();
    MenuLine.all().forEach(line -> commands.put(line.word(), line));
    commands.remove("batch");
    Chain chain = new Chain();
    MenuLine command = null;
    List<String> settings = new ArrayList<>();
    for (String word : words.stream().flatMap(Chain::apart).toList()) {
      MenuLine next = commands.get(word.toLowerCase(Locale.ROOT));
      if (next != null) {
        if (command != null) {
          chain.add(command.form(), settings);
        }
        command = next;
        settings = new ArrayList<>();
      } else if (command == null) {
        break;
      } else {
        settings.add(word);
      }
    }
    if (command == null) {
      throw new InputException(
          "steps must start with one of " + String.join(", ", commands.keySet()) + ".");
    }
    chain.add(command.form(), settings);
    return chain;
  }

  /** The keys of a command that it would take from this chain, if it came next. */
  @Internal
  public Set<String> fills(Form next) {
    return Stream.concat(made.keySet().stream(), Stream.of("axis"))
        .filter(key -> next.find(key).isPresent())
        .collect(Collectors.toSet());
  }

  /** Whether a step saves a classifier, so that the files must go through it one by one. */
  public boolean learns() {
    return steps.stream().anyMatch(Step::learns);
  }

  List<Step> steps() {
    return Collections.unmodifiableList(steps);
  }

  Chain mapped(UnaryOperator<Step> change) {
    Chain changed = new Chain();
    steps.stream().map(change).forEach(changed.steps::add);
    changed.made.putAll(made);
    return changed;
  }

  private static Stream<String> apart(String word) {
    return word.contains("=")
        ? Stream.of(word)
        : Stream.of(word.split(",", -1)).filter(part -> !part.isEmpty());
  }

  private void add(Form form, List<String> own) {
    Set<String> given =
        own.stream()
            .map(setting -> setting.split("=", 2)[0].toLowerCase(Locale.ROOT))
            .collect(Collectors.toSet());
    if (steps.stream().anyMatch(step -> step.word().equals(form.word()))) {
      throw new InputException(
          "steps has " + form.word() + " twice. Run the second into a folder of its own.");
    } else if (!Collections.disjoint(given, OF_THE_RUN)) {
      throw new InputException("out and overwrite belong to the run, and not to one of its steps.");
    }
    List<String> settings = new ArrayList<>(own);
    if (!steps.isEmpty() && !given.contains("axis")) {
      settings.add("axis=" + steps.get(0).options().get("axis"));
    }
    Map<String, String> taken = new LinkedHashMap<>(made);
    if (given.contains("object") && taken.containsKey("labels")) {
      // Only a track keeps its number from frame to frame.
      steps.stream()
          .filter(step -> step.word().equals("track"))
          .forEach(step -> taken.put("labels", step.folder()));
    }
    boolean hasObjects = given.contains("labels") || given.contains("rois");
    taken.keySet().removeIf(key -> hasObjects || given.contains(key) || form.find(key).isEmpty());
    Step step = new Step(form, List.copyOf(settings), steps.isEmpty() ? "" : form.word(), taken);
    List<Product> products = step.command(Path.of(""), false).products();
    if (products.contains(Product.LABELS) && !taken.containsKey("labels")) {
      made.clear();
      made.put("labels", step.folder());
    }
    if (products.contains(Product.CLASSES) && taken.containsKey("labels")) {
      made.put("classes", step.folder());
    }
    steps.add(step);
  }
}
