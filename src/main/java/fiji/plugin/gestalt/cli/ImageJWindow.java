package fiji.plugin.gestalt.cli;

import fiji.plugin.gestalt.command.adapter.MenuLine;
import ij.ImageJ;
import ij.Menus;
import java.awt.Menu;
import java.awt.MenuItem;

/** ImageJ's main window, with Gestalt in its Plugins menu. */
final class ImageJWindow {
  private ImageJWindow() {}

  static void open() {
    ImageJ imageJ = new ImageJ(ImageJ.STANDALONE);
    imageJ.exitWhenQuitting(true);
    Menu menu = new Menu("Gestalt");
    for (MenuLine entry : MenuLine.all()) {
      if (!Menus.commandInUse(entry.title())) {
        MenuEntry.register(entry);
        MenuItem item = new MenuItem(entry.title());
        item.addActionListener(imageJ);
        menu.add(item);
      }
    }
    if (menu.getItemCount() > 0) {
      Menus.getImageJMenu("Plugins").add(menu);
    }
  }
}
