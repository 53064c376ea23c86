package fiji.plugin.gestalt.cli;

import fiji.plugin.gestalt.imagej.adapter.Form;
import ij.IJ;
import ij.Menus;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * A command as {@code plugins.config} lists it. ImageJ reads that file only from jars in its own
 * plugins folder, so the standalone jar registers the commands itself.
 *
 * @param plugin the adapter with its argument, as ImageJ's command table wants it
 */
public record MenuEntry(String title, String plugin, String className) {
  private static final Pattern LINE =
      Pattern.compile("Plugins>Gestalt, \"(Gestalt .*)\", (.*\\(\"(.*)\"\\))");

  /** Makes the commands known to macros in an ImageJ that has no window. */
  public static void registerAll() {
    if (Menus.getCommands() == null) {
      // ImageJ builds its command table when it first runs a command.
      IJ.run("Close All");
    }
    all().forEach(MenuEntry::register);
  }

  static List<MenuEntry> all() {
    try (InputStream config =
        Objects.requireNonNull(MenuEntry.class.getResourceAsStream("/plugins.config"))) {
      return LINE.matcher(new String(config.readAllBytes(), StandardCharsets.UTF_8))
          .results()
          .map(line -> new MenuEntry(line.group(1), line.group(2), line.group(3)))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The form of the command that the arguments name, or of all; reading one takes a while. */
  static List<Form> forms(String[] arguments) {
    String title = "Gestalt " + (arguments.length > 0 ? arguments[0] : "");
    List<MenuEntry> named =
        all().stream().filter(entry -> entry.title.equalsIgnoreCase(title)).toList();
    return (named.isEmpty() ? all() : named)
        .stream().map(entry -> Form.named(entry.className)).toList();
  }

  /** ImageJ's table is a raw type that holds strings. */
  @SuppressWarnings("unchecked")
  void register() {
    Menus.getCommands().put(title, plugin);
  }
}
