package fiji.plugin.gestalt.batch;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** SHA-256, by which files and options are known again. A copy changes a file's date, not this. */
final class Digest {
  private Digest() {}

  static String of(String text) {
    return HexFormat.of().formatHex(start().digest(text.getBytes(StandardCharsets.UTF_8)));
  }

  /** Empty for a file that cannot be read. */
  static String of(Path file) {
    MessageDigest digest = start();
    byte[] block = new byte[1 << 16];
    try (InputStream stream = Files.newInputStream(file)) {
      for (int length = stream.read(block); length >= 0; length = stream.read(block)) {
        digest.update(block, 0, length);
      }
    } catch (IOException e) {
      return "";
    }
    return HexFormat.of().formatHex(digest.digest());
  }

  private static MessageDigest start() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java has SHA-256.", e);
    }
  }
}
