package fiji.plugin.gestalt.batch;

import fiji.plugin.gestalt.command.adapter.Form;
import fiji.plugin.gestalt.command.adapter.LayerCommand;
import fiji.plugin.gestalt.command.adapter.Option;
import fiji.plugin.gestalt.imagej.file.Version;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * One command of a chain, with its options.
 *
 * @param settings each as "key=value" or the key of a switch
 * @param folder where it saves within the output folder; empty for the first step
 * @param taken for each key that the batch fills in, a path within the output folder
 */
record Step(Form form, List<String> settings, String folder, Map<String, String> taken)
    implements Serializable {
  /** These do not change a file of results. */
  private static final Set<String> UNRECORDED = Set.of("out", "overwrite", "outlines", "manager");

  String word() {
    return form.word();
  }

  Step taking(String key, String path) {
    Map<String, String> more = new LinkedHashMap<>(taken);
    more.put(key, path);
    return new Step(form, settings, folder, more);
  }

  /** Every key with its value, defaults included. */
  Map<String, String> options() {
    Map<String, String> options = form.values(settings);
    options.keySet().removeAll(UNRECORDED);
    return options;
  }

  /** Whether it saves a classifier, which is one file for all images. */
  boolean learns() {
    Map<String, String> options = options();
    return Boolean.parseBoolean(options.get("extend"))
        || !(options.getOrDefault("model", "").isEmpty()
            || options.getOrDefault("examples", "").isEmpty());
  }

  /** Whether the classifier that it saves holds the examples of one image alone. */
  boolean learnsAfresh() {
    return learns() && !Boolean.parseBoolean(options().get("extend"));
  }

  LayerCommand command(Path out, boolean overwrite) {
    List<String> all = new ArrayList<>(settings);
    all.removeIf(setting -> taken.containsKey(setting.split("=", 2)[0].toLowerCase(Locale.ROOT)));
    taken.forEach((key, from) -> all.add(key + "=" + out.resolve(from).toAbsolutePath()));
    all.add("out=" + out.resolve(folder).toAbsolutePath());
    all.add("overwrite=" + overwrite);
    return form.command(all);
  }

  /** The options as they bear on one image: a file that a key names counts by what it holds. */
  String fingerprint(Path out, String id) {
    Map<String, String> options = options();
    taken.forEach((key, from) -> options.put(key, out.resolve(from).toAbsolutePath().toString()));
    boolean learns = learns();
    StringBuilder text = new StringBuilder(Version.TEXT + "\n" + word());
    options.forEach(
        (key, value) -> {
          boolean reads =
              form.find(key).orElseThrow().kind() == Option.Kind.TEXT
                  && !(learns && key.equals("model"));
          List<String> digests =
              reads
                  ? NamedFiles.of(key, value, id).stream()
                      .map(file -> Digest.of(file.toPath()))
                      .toList()
                  : List.of();
          text.append('\n').append(key).append('=').append(digests.isEmpty() ? value : digests);
        });
    return Digest.of(text.toString());
  }
}
