package fiji.plugin.gestalt.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import fiji.plugin.gestalt.command.adapter.Form;
import fiji.plugin.gestalt.command.adapter.MenuLine;
import fiji.plugin.gestalt.command.adapter.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** Keeps the command reference in step with the code. Its main method writes the page again. */
final class CommandReferenceTest {
  private static final Path PAGE = Path.of("docs", "commands.md");

  private static final String HEAD =
      """
      # Command reference

      Every key of every command, as the dialogs, macros and `--help` have them. A test holds this page to the code;
      `java -cp target/test-classes:target/gestalt-standalone.jar %s` writes it again.
      """;

  public static void main(String[] arguments) throws IOException {
    Files.writeString(PAGE, page());
  }

  @Test
  void thePageIsWhatTheCodeSays() throws IOException {
    assertEquals(page(), Files.readString(PAGE).replace("\r\n", "\n"));
  }

  private static String page() {
    StringBuilder page = new StringBuilder(HEAD.formatted(CommandReferenceTest.class.getName()));
    for (MenuLine line : MenuLine.all()) {
      Form form = line.form();
      page.append(
          "\n## %s\n\n%s\n\n| Key | Takes | Default | Meaning |\n|---|---|---|---|\n"
              .formatted(form.title(), form.description()));
      form.options().forEach(option -> page.append(row(option)));
    }
    return page.toString();
  }

  private static String row(Option option) {
    String takes =
        option.choices().isEmpty()
            ? option.kind().name().toLowerCase(Locale.ROOT).replace('_', ' ')
            : String.join(", ", option.choices());
    return "| `%s` | %s | %s | %s |\n"
        .formatted(
            option.key(), takes, option.defaultText(), option.description().replace("|", "\\|"));
  }
}
