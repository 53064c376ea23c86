package fiji.plugin.gestalt.testing;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.scijava.Context;
import org.scijava.script.AdaptedScriptLanguage;
import org.scijava.script.ScriptService;

/** Runs a Groovy script with SciJava parameters, as Fiji's --run does. */
public final class ScriptRunner {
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

  /** In a process of its own, which has the plugin jar and what Fiji would add to it. */
  public static Jvm run(Path script, Path in, Path out) {
    String classPath =
        Stream.concat(
                Stream.of(Jvm.PLUGIN),
                Stream.of(
                        "ij.IJ",
                        "net.imglib2.Point",
                        "org.scijava.Context",
                        "org.scijava.parsington.Variable",
                        "groovy.lang.Script",
                        "org.codehaus.groovy.jsr223.GroovyScriptEngineImpl",
                        ScriptRunner.class.getName())
                    .map(ScriptRunner::home))
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator));
    return Jvm.java(
        List.of(),
        List.of(
            "-Djava.awt.headless=true",
            "-cp",
            classPath,
            ScriptRunner.class.getName(),
            script,
            in,
            out));
  }

  private static Path home(String className) {
    try {
      return Jvm.home(Class.forName(className));
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }
}
