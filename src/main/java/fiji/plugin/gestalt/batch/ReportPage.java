package fiji.plugin.gestalt.batch;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.StringReader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import org.owasp.encoder.Encode;

/**
 * All that {@code report.mustache} shows. The template escapes every text.
 *
 * @param more the number of images that have no card
 */
record ReportPage(
    List<Total> figures,
    List<Link> files,
    boolean mixed,
    List<Chart> charts,
    List<Section> sections,
    int more,
    List<Facts> tables,
    List<Entry> options) {
  record Total(String kind, String number, String words) {}

  record Link(String address, String text) {}

  record Section(String title, List<Card> cards) {}

  record Card(
      String kind,
      String file,
      List<String> doubts,
      List<Picture> pictures,
      List<Entry> steps,
      List<Chart> sizes) {}

  /** The address is that of the full picture, or empty. */
  record Picture(String command, String address, Path thumbnail) {
    /** Read as the page is written, so that only one is in memory. */
    String base64() throws IOException {
      return Base64.getEncoder().encodeToString(Files.readAllBytes(thumbnail));
    }
  }

  record Entry(String title, String text) {}

  record Facts(String command, List<String> columns, List<Row> rows) {}

  record Row(String file, List<String> cells, String failure) {}

  void write(OutputStream stream) throws IOException {
    Writer page = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
    try {
      Mustache.compiler()
          .withEscaper(Encode::forHtml)
          .emptyStringIsFalse(true)
          .zeroIsFalse(true)
          .withLoader(ReportPage::template)
          .compile(template("report"))
          .execute(this, page);
    } catch (MustacheException e) {
      // The caller names a full disk as it does for any other file.
      for (Throwable cause = e.getCause(); cause != null; cause = cause.getCause()) {
        if (cause instanceof IOException failure) {
          throw failure;
        }
      }
      throw e;
    }
    page.flush();
  }

  private static Reader template(String name) throws IOException {
    try (InputStream text =
        Objects.requireNonNull(ReportPage.class.getResourceAsStream(name + ".mustache"))) {
      return new StringReader(new String(text.readAllBytes(), StandardCharsets.UTF_8));
    }
  }
}
