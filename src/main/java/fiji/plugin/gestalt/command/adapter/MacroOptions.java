package fiji.plugin.gestalt.command.adapter;

import fiji.plugin.gestalt.image.InputException;
import ij.macro.Interpreter;
import ij.plugin.frame.Recorder;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The option string of a macro's {@code run}. ImageJ's own lookup is a substring search that finds
 * a key inside another and ignores unknown ones, so the string is split here.
 */
public final class MacroOptions {
  private MacroOptions() {}

  /** Each setting as "key=value" or a bare key, without brackets and quotes. */
  public static List<String> split(String options) {
    List<String> settings = new ArrayList<>();
    Matcher key = Pattern.compile("\\s*([^\\s=]+=?|=)").matcher(options);
    for (int at = 0; key.region(at, options.length()).lookingAt(); ) {
      at = key.end();
      String value = "";
      if (key.group(1).endsWith("=")) {
        int end = endOfValue(options, at);
        value = options.substring(at, end);
        at = end;
      }
      settings.add(key.group(1) + resolved(value));
    }
    return settings;
  }

  /**
   * Settings from a dialog as an option string: switches as bare keys, and nothing that is empty.
   */
  static String join(Form form, List<String> settings) {
    StringJoiner options = new StringJoiner(" ");
    for (String setting : settings) {
      String[] parts = setting.split("=", 2);
      Option.Kind kind = form.find(parts[0]).orElseThrow().kind();
      String value =
          kind == Option.Kind.FOLDER ? parts[1].replace(File.separatorChar, '/') : parts[1];
      if (kind == Option.Kind.SWITCH ? Boolean.parseBoolean(value) : !value.isEmpty()) {
        options.add(kind == Option.Kind.SWITCH ? parts[0] : parts[0] + "=" + quoted(value));
      }
    }
    return options.toString();
  }

  /** The line of a macro, or of a script, that runs a command with settings. */
  public static String call(Form form, List<String> settings, boolean script) {
    String call = !script ? "run(" : form.isTool() ? "IJ.run(" : "IJ.run(imp, ";
    return call
        + "\""
        + form.title()
        + "\", \""
        + Recorder.fixString(join(form, settings))
        + "\");\n";
  }

  /** A value as {@link #split} reads it back. */
  public static String quoted(String value) {
    if (!value.matches("(?s).*[\\s\\[\\]'].*|&.*")) {
      return value;
    }
    String bracketed = "[" + value + "]";
    // A later setting must not be able to close a bracket that this one leaves open.
    return closing(bracketed + " x]", 0) == bracketed.length() ? bracketed : "'" + value + "'";
  }

  private static int endOfValue(String options, int start) {
    char first = start < options.length() ? options.charAt(start) : ' ';
    Matcher end = Pattern.compile(first == '\'' ? "'(?=\\s|$)" : "(?=\\s|$)").matcher(options);
    int found =
        first == '['
            ? closing(options, start)
            : end.find(first == '\'' ? start + 1 : start) ? end.end() : -1;
    if (found < 0) {
      throw new InputException(
          "The " + first + " in " + options.substring(start).strip() + " is never closed.");
    }
    return found;
  }

  /** Just past the bracket that closes the one at {@code start} and ends a setting, or -1. */
  private static int closing(String options, int start) {
    int depth = 0;
    for (int i = start; i < options.length(); i++) {
      char letter = options.charAt(i);
      depth += letter == '[' ? 1 : letter == ']' ? -1 : 0;
      boolean ends = i + 1 == options.length() || Character.isWhitespace(options.charAt(i + 1));
      if (letter == ']' && depth <= 0 && ends) {
        return i + 1;
      }
    }
    return -1;
  }

  /** Without its brackets; or for {@code &name}, the macro's variable. */
  private static String resolved(String value) {
    if (value.startsWith("[") || value.startsWith("'")) {
      return value.substring(1, value.length() - 1);
    } else if (!value.startsWith("&")) {
      return value;
    }
    Interpreter macro = Interpreter.getInstance();
    String variable = macro == null ? null : macro.getVariableAsString(value.substring(1));
    if (variable == null) {
      throw new InputException("The macro has no variable named " + value.substring(1) + ".");
    }
    return variable;
  }
}
