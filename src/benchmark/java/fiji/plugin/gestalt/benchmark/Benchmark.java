package fiji.plugin.gestalt.benchmark;

import java.nio.file.Path;
import java.util.regex.Pattern;
import net.imagej.patcher.LegacyInjector;

/**
 * Times Gestalt beside its peers. The arguments are a filter on the tasks, and a picture of nuclei.
 */
public final class Benchmark {
  private Benchmark() {}

  public static void main(String[] arguments) {
    // The macros need ImageJ patched before any of its classes load.
    LegacyInjector.preinit();
    Races.run(Pattern.compile(arguments[0]), Path.of(arguments[1]));
    System.exit(0);
  }
}
