package fiji.plugin.gestalt.cli;

import ij.Macro;
import ij.macro.Interpreter;
import java.util.regex.Pattern;

/** Runs a macro in an ImageJ that is already patched to work without a screen. */
final class HeadlessMacro {
  private static final Pattern PLAIN_EXIT = Pattern.compile("\\bexit\\s*(\\(\\s*\\))?\\s*(;|}|$)");

  private HeadlessMacro() {}

  /** Whether the macro ended without an error. */
  static boolean run(String code, String argument) {
    MenuEntry.registerAll();
    Interpreter interpreter = new Interpreter();
    // ImageJ can abort a macro only on a thread that is named like its own.
    Thread.currentThread().setName("Run$_Macro$");
    try {
      interpreter.run(code, argument);
      return !interpreter.wasError();
    } catch (RuntimeException e) {
      if (!Macro.MACRO_CANCELED.equals(e.getMessage())) {
        throw e;
      }
      return isPlainExit(e, code, interpreter.getLineNumber());
    }
  }

  /** ImageJ ends a macro the same way for {@code exit}, {@code exit("why")} and an error. */
  private static boolean isPlainExit(RuntimeException end, String code, int line) {
    String source = code.lines().skip(Math.max(0, line - 1)).findFirst().orElse("");
    return end.getStackTrace()[0].getMethodName().equals("exit")
        && PLAIN_EXIT.matcher(source).find();
  }
}
