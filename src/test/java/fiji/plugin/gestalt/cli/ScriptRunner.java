package fiji.plugin.gestalt.cli;

import java.io.File;
import org.scijava.Context;
import org.scijava.script.AdaptedScriptLanguage;
import org.scijava.script.ScriptService;

/** Runs a Groovy script with SciJava parameters, as Fiji's --run does. */
final class ScriptRunner {
  private ScriptRunner() {}

  public static void main(String[] arguments) throws Exception {
    try (Context context = new Context()) {
      ScriptService scripts = context.getService(ScriptService.class);
      scripts.getIndex().add(new AdaptedScriptLanguage("groovy"), false);
      scripts
          .run(
              new File(arguments[0]),
              true,
              "input",
              new File(arguments[1]),
              "output",
              new File(arguments[2]))
          .get();
    }
    System.exit(0);
  }
}
