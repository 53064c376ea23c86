package fiji.plugin.gestalt.cli;

import fiji.plugin.gestalt.command.adapter.Form;
import fiji.plugin.gestalt.command.adapter.MenuLine;
import ij.IJ;
import ij.Menus;
import java.util.List;

/**
 * Puts the commands in ImageJ's table. It reads {@code plugins.config} only from jars in its own
 * plugins folder, so the standalone jar does this itself.
 */
public final class MenuEntry {
  private MenuEntry() {}

  /** Makes the commands known to macros in an ImageJ that has no window. */
  public static void registerAll() {
    if (Menus.getCommands() == null) {
      // ImageJ builds its command table when it first runs a command.
      IJ.run("Close All");
    }
    MenuLine.all().forEach(MenuEntry::register);
  }

  /** The form of the command that the arguments name, or of all. */
  static List<Form> forms(String[] arguments) {
    String word = arguments.length > 0 ? arguments[0] : "";
    List<MenuLine> all = MenuLine.all();
    List<MenuLine> named = all.stream().filter(line -> line.word().equals(word)).toList();
    return (named.isEmpty() ? all : named).stream().map(MenuLine::form).toList();
  }

  /** ImageJ's table is a raw type that holds strings. */
  @SuppressWarnings("unchecked")
  static void register(MenuLine line) {
    Menus.getCommands().put(line.title(), line.plugin());
  }
}
