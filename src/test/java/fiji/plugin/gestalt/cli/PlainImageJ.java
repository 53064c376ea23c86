package fiji.plugin.gestalt.cli;

import fiji.plugin.gestalt.testing.Jvm;
import ij.IJ;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.imglib2.RandomAccess;
import org.scijava.command.Command;
import org.scijava.parsington.Variable;

/** An ImageJ folder that holds the plugin jar, ImgLib2 and SciJava Common, and nothing else. */
final class PlainImageJ {
  private PlainImageJ() {}

  /** Makes the folder, and returns Java's arguments up to the main class. */
  static List<Object> install(Path folder, String... options) throws IOException {
    Path home = folder.resolve("ImageJ");
    Path jars = Files.createDirectories(home.resolve("plugins").resolve("jars"));
    Files.copy(Jvm.PLUGIN, home.resolve("plugins").resolve(Jvm.PLUGIN.getFileName()));
    for (Class<?> needed : List.of(RandomAccess.class, Command.class, Variable.class)) {
      Files.copy(Jvm.home(needed), jars.resolve(Jvm.home(needed).getFileName()));
    }
    List<Object> arguments = new ArrayList<>(List.of((Object[]) options));
    String classPath = Jvm.home(IJ.class) + File.pathSeparator + Jvm.home(PlainImageJ.class);
    arguments.addAll(List.of("-Dplugins.dir=" + home, "-Duser.home=" + home, "-cp", classPath));
    return arguments;
  }
}
