package fiji.plugin.gestalt.command.adapter;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A command as {@code plugins.config} lists it.
 *
 * @param plugin the adapter with its argument, as ImageJ's command table wants it
 */
public record MenuLine(String title, String plugin, String className) {
  private static final Pattern LINE =
      Pattern.compile("Plugins>Gestalt, \"(Gestalt .*)\", (.*\\(\"(.*)\"\\))");

  public static List<MenuLine> all() {
    Set<MenuLine> lines = new LinkedHashSet<>();
    try {
      // In Fiji, most plugins have a file of this name.
      for (URL file :
          Collections.list(MenuLine.class.getClassLoader().getResources("plugins.config"))) {
        try (InputStream config = file.openStream()) {
          LINE.matcher(new String(config.readAllBytes(), StandardCharsets.UTF_8))
              .results()
              .forEach(
                  line -> lines.add(new MenuLine(line.group(1), line.group(2), line.group(3))));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return List.copyOf(lines);
  }

  /** As on the command line, such as "segment". */
  public String word() {
    return Form.word(title);
  }

  /** Reading a form takes a while. */
  public Form form() {
    return Form.named(className);
  }
}
