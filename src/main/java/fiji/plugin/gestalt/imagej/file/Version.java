package fiji.plugin.gestalt.imagej.file;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;

/** Gestalt's version, as the build wrote it into the jar. */
public final class Version {
  public static final String TEXT = read();

  private Version() {}

  private static String read() {
    Properties build = new Properties();
    try (InputStream stream =
        Version.class.getResourceAsStream("/META-INF/maven/fiji.plugin/gestalt/pom.properties")) {
      if (stream != null) {
        build.load(stream);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return build.getProperty("version", "unpackaged");
  }
}
