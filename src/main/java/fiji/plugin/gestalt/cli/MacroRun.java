package fiji.plugin.gestalt.cli;

import fiji.plugin.gestalt.image.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import net.imagej.patcher.LegacyInjector;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** The command line's {@code macro}. */
final class MacroRun {
  static final String WORD = "macro";

  private MacroRun() {}

  static CommandSpec spec() {
    CommandSpec spec = CommandSpec.create().addOption(FileRun.helpOption());
    spec.usageMessage().description("Runs an ImageJ macro without a screen.");
    spec.parser().stopAtPositional(true);
    return spec.addPositional(
            PositionalParamSpec.builder()
                .index("0")
                .required(true)
                .paramLabel("FILE.ijm")
                .type(File.class)
                .description("The macro.")
                .build())
        .addPositional(
            PositionalParamSpec.builder()
                .index("1")
                .arity("0..1")
                .paramLabel("ARGUMENT")
                .type(String.class)
                .description("What its getArgument() returns.")
                .build());
  }

  static int run(ParseResult parsed) {
    File file = parsed.matchedPositionalValue(0, new File(""));
    String code;
    try {
      // A byte order mark, which Windows editors add, is no part of the macro.
      code =
          new String(Files.readAllBytes(file.toPath()), StandardCharsets.UTF_8)
              .replace("\uFEFF", "");
    } catch (IOException e) {
      throw new InputException("Cannot read the macro " + file + ".", e);
    }
    LegacyInjector.preinit();
    return HeadlessMacro.run(code, parsed.matchedPositionalValue(1, "")) ? 0 : Main.FAILED;
  }
}
