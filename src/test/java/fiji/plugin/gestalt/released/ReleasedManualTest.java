package fiji.plugin.gestalt.released;

import static org.junit.jupiter.api.Assertions.assertEquals;

import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.planted.Scene;
import fiji.plugin.gestalt.testing.Jvm;
import ij.ImagePlus;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import net.imglib2.img.Img;
import net.imglib2.img.array.ArrayImgs;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.scijava.command.Command;

/** Compiles the Java of the first release's manual against this build, and runs it. */
class ReleasedManualTest {
  @TempDir private static Path folder;
  private static Class<?> manual;

  @BeforeAll
  static void compile() throws IOException, ClassNotFoundException {
    Path source =
        Files.copy(
            ReleasedFilesTest.FOLDER.resolve("manual/Manual.java.txt"),
            folder.resolve("Manual.java"));
    String classPath =
        Stream.of(Hyperstack.class, Img.class, ImagePlus.class, Command.class)
            .map(type -> Jvm.home(type).toString())
            .collect(Collectors.joining(File.pathSeparator));
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                errors,
                "-proc:none",
                "-encoding",
                "UTF-8",
                "-cp",
                classPath,
                source.toString());
    assertEquals(0, status, errors.toString(StandardCharsets.UTF_8));
    manual =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, Hyperstack.class.getClassLoader())
            .loadClass("Manual");
  }

  private static Object call(String name, Object... arguments) throws ReflectiveOperationException {
    return Stream.of(manual.getMethods())
        .filter(method -> method.getName().equals(name))
        .findFirst()
        .orElseThrow()
        .invoke(null, arguments);
  }

  @Test
  void theFullFormFindsABall() throws ReflectiveOperationException {
    Scene ball =
        new Scene(64, 64, 16, 100)
            .add((x, y, z) -> Math.hypot(Math.hypot(x - 32, y - 32), 3.5 * (z - 8)) < 14 ? 80 : 0)
            .noise(3, 1);
    assertEquals(
        List.of(1, 3, "bright"),
        call("fullForm", ArrayImgs.floats(ball.values(), 64, 64, 1, 16, 1), Scene.blank(64).img()));
  }

  @Test
  void objectsHaveReasons() throws ReflectiveOperationException {
    assertEquals(List.of(false, false, false, true), call("reasons", Scene.grid(1).img(), 32, 32));
  }

  @Test
  void examplesNameObjects() throws ReflectiveOperationException {
    Scene labels =
        Scene.blank(80)
            .disc(20, 20, 5, 1)
            .disc(60, 20, 12, 2)
            .disc(20, 60, 12, 3)
            .disc(60, 60, 5, 4)
            .map(value -> value - 100);
    assertEquals(
        List.of("small", "large", "large", "small"), call("classes", labels.img(), labels.img()));
  }

  @Test
  void aMachineFires() throws ReflectiveOperationException {
    assertEquals("0.667|X and Y>", call("machines"));
  }

  @Test
  void aProfileHasItsPeriod() throws ReflectiveOperationException {
    assertEquals(
        25,
        (Double)
            call(
                "period",
                new Scene(400, 40, 1, 100)
                    .add((x, y, z) -> 30 * Math.sin(2 * Math.PI * x / 25))
                    .noise(3, 1)
                    .img()),
        0.5);
  }
}
