package fiji.plugin.gestalt.benchmark;

import fiji.plugin.gestalt.cli.MenuEntry;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import net.imagej.patcher.LegacyInjector;

/**
 * Times Gestalt beside its peers, and then each command on its own. The arguments are a filter on
 * the tasks, and a picture of nuclei.
 */
public final class Benchmark {
  private Benchmark() {}

  public static void main(String[] arguments) throws IOException {
    // The macros need ImageJ patched before any of its classes load.
    LegacyInjector.preinit();
    MenuEntry.registerAll();
    Races.run(Pattern.compile(arguments[0]), Path.of(arguments[1]));
    Survey.run(Pattern.compile(arguments[0]), Path.of(arguments[1]));
    System.exit(0);
  }
}
