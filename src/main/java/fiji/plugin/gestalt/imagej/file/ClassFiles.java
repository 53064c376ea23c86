package fiji.plugin.gestalt.imagej.file;

import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.imagej.file.text.Sheet;
import fiji.plugin.gestalt.ops.Classed;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The classes of objects, from a table with the columns Id and Class such as Classify saves. */
public final class ClassFiles {
  private ClassFiles() {}

  /**
   * The class of each id that has a row. A blank field has none.
   *
   * @param slice with {@code time}, from 0, the plane whose rows count where ids repeat
   */
  public static Map<Integer, Classed> read(Path file, Layout layout, int slice, int time) {
    Sheet sheet = Sheet.read(file, "Id", "Class");
    Map<Integer, Classed> classes = new HashMap<>();
    for (Sheet.Row row : sheet.rows()) {
      if (!row.text("Class").isEmpty()
          && (layout.times() == 1 || isAt(row, "Frame", time))
          && (!layout.planar() || layout.slices() == 1 || isAt(row, "Slice", slice))) {
        Classed own = new Classed(row.text("Class"), place(row, "X"), place(row, "Y"));
        Classed other = classes.put(row.whole("Id"), own);
        if (other != null && !other.name().equalsIgnoreCase(own.name())) {
          throw row.error(
              "the object " + row.text("Id") + " has the class " + other.name() + " already");
        }
      }
    }
    return classes;
  }

  private static double place(Sheet.Row row, String heading) {
    return row.text(heading).isEmpty() ? Double.NaN : row.number(heading, value -> false);
  }

  private static boolean isAt(Sheet.Row row, String heading, int index) {
    return row.text(heading).isEmpty() || row.whole(heading) == index + 1;
  }
}
