package fiji.plugin.gestalt.cli;

import ij.IJ;
import ij.macro.Interpreter;

/** Runs a macro in an ImageJ that is already patched to work without a screen. */
final class HeadlessMacro {
  private HeadlessMacro() {}

  /** Whether the macro ended without an error. */
  static boolean run(String code, String argument) {
    // ImageJ builds its command table when it first runs a command.
    IJ.run("Close All");
    MenuEntry.all().forEach(MenuEntry::register);
    Interpreter interpreter = new Interpreter();
    // ImageJ can abort a macro only on a thread that is named like its own.
    Thread.currentThread().setName("Run$_Macro$");
    try {
      interpreter.run(code, argument);
      return !interpreter.wasError();
    } catch (RuntimeException e) {
      System.err.println("DEBUG " + e + " " + interpreter.getErrorMessage());
      return false;
    }
  }
}
