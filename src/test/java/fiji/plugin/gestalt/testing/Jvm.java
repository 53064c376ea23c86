package fiji.plugin.gestalt.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * What a Java process of its own did: for tests of the packaged jars.
 *
 * @param output its standard output and error together
 */
public record Jvm(int status, String output) {
  public static final Path STANDALONE =
      Path.of("target", "gestalt-standalone.jar").toAbsolutePath();
  public static final Path PLUGIN = Path.of("target", "Gestalt_.jar").toAbsolutePath();

  /** Only so that a hung process cannot hang the build. */
  private static final int PATIENCE_MINUTES = 2;

  /** Runs the standalone jar. */
  public static Jvm gestalt(Object... arguments) {
    return gestalt(List.of(), arguments);
  }

  public static Jvm gestalt(List<String> javaOptions, Object... arguments) {
    List<Object> all = new ArrayList<>(javaOptions);
    all.addAll(List.of("-jar", STANDALONE));
    all.addAll(List.of(arguments));
    return java(List.of(), all);
  }

  /** Runs a macro's text through the standalone jar. */
  public static Jvm macro(Path folder, String code) throws IOException {
    return gestalt("macro", Files.writeString(folder.resolve("test.ijm"), code));
  }

  /** Runs java, behind a launcher such as xvfb-run. */
  public static Jvm java(List<String> launcher, List<?> arguments) {
    List<String> command = new ArrayList<>(launcher);
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    arguments.forEach(argument -> command.add(argument.toString()));
    try {
      Path log = Files.createTempFile("gestalt", ".log");
      Process process =
          new ProcessBuilder(command)
              .redirectErrorStream(true)
              .redirectOutput(log.toFile())
              .start();
      if (!process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES)) {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().waitFor();
      }
      String output = new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
      Files.delete(log);
      return new Jvm(process.exitValue(), output);
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The jar or folder that a class was loaded from. */
  public static Path home(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  /** Asserts success, and that the output holds each of some texts. */
  public Jvm succeeded(String... texts) {
    assertEquals(0, status, output);
    return said(texts);
  }

  /** Asserts failure without a stack trace, and that the output holds each of some texts. */
  public Jvm failed(String... texts) {
    assertNotEquals(0, status, output);
    assertFalse(output.contains("\tat "), output);
    return said(texts);
  }

  private Jvm said(String... texts) {
    for (String text : texts) {
      assertTrue(output.contains(text), () -> "No \"" + text + "\" in:\n" + output);
    }
    return this;
  }
}
