package fiji.plugin.gestalt.cli;

import fiji.plugin.gestalt.command.adapter.Form;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.imagej.file.Version;
import java.awt.GraphicsEnvironment;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** The entry point. It exits with 0 on success, 1 if any input failed, and 2 on wrong usage. */
public final class Main {
  static final int FAILED = 1;
  static final int USAGE = 2;

  private Main() {}

  public static void main(String[] arguments) {
    if (arguments.length == 0 && !GraphicsEnvironment.isHeadless()) {
      ImageJWindow.open();
      return;
    }
    System.setProperty("java.awt.headless", "true");
    // ImageJ can be patched for headless macros only before any of its classes load, and listing
    // the commands loads some.
    boolean macro = arguments.length > 0 && arguments[0].equals(MacroRun.WORD);
    System.exit(run(macro ? List.of() : MenuEntry.forms(arguments), arguments));
  }

  static int run(List<Form> forms, String[] arguments) {
    CommandSpec root = CommandSpec.create().name("gestalt").mixinStandardHelpOptions(true);
    root.version("Gestalt " + Version.TEXT);
    root.usageMessage()
        .description(
            "Turns images into regions and objects. Without a command, opens ImageJ with Gestalt in"
                + " its Plugins menu. Each command has its own --help.");
    Map<String, Form> byWord = new HashMap<>();
    for (Form form : forms) {
      root.addSubcommand(form.word(), FileRun.spec(form));
      byWord.put(form.word(), form);
    }
    root.addSubcommand(MacroRun.WORD, MacroRun.spec());
    return new CommandLine(root)
        .setExpandAtFiles(false)
        .setExecutionStrategy(parsed -> execute(parsed, byWord))
        .setParameterExceptionHandler(
            (error, given) -> {
              String name = error.getCommandLine().getCommandSpec().qualifiedName();
              System.err.println(error.getMessage() + ". See " + name + " --help.");
              return USAGE;
            })
        .execute(arguments);
  }

  private static int execute(ParseResult parsed, Map<String, Form> byWord) {
    if (CommandLine.printHelpIfRequested(parsed)) {
      return 0;
    } else if (!parsed.hasSubcommand()) {
      parsed.commandSpec().commandLine().usage(System.err);
      return USAGE;
    }
    ParseResult command = parsed.subcommand();
    Form form = byWord.get(command.commandSpec().name());
    try {
      return form == null ? MacroRun.run(command) : FileRun.run(form, command);
    } catch (InputException e) {
      System.err.println(e.getMessage());
      return USAGE;
    }
  }
}
