package fiji.plugin.gestalt.imagej.file;

import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.image.Scale;
import fiji.plugin.gestalt.imagej.file.text.Sheet;
import fiji.plugin.gestalt.ops.Example;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Examples from a table with the columns X, Y and Class. */
public final class ExampleFiles {
  private static final Pattern PIXELS = Pattern.compile("(?i)px|pixels?");

  private ExampleFiles() {}

  /**
   * The rows that have a class. Positions are calibrated, as in ImageJ's tables.
   *
   * @param id the image's id; rows whose File or Image column names another are left out
   */
  public static List<Example> read(Path file, Layout layout, String id) {
    Sheet sheet = Sheet.read(file, "X", "Y", "Class");
    List<Example> examples = new ArrayList<>();
    for (Sheet.Row row : sheet.rows()) {
      String image = row.text(sheet.has("File") ? "File" : "Image").replaceFirst(".*[/\\\\]", "");
      if (!row.text("Class").isEmpty()
          && (image.isEmpty() || image.equals(id) || OutputFolder.idOf(image).equals(id))) {
        examples.add(example(sheet, row, layout));
      }
    }
    if (examples.isEmpty()) {
      throw new InputException(file + " has no row with a class for " + id + ".");
    }
    return examples;
  }

  private static Example example(Sheet sheet, Sheet.Row row, Layout layout) {
    boolean inPixels =
        PIXELS.matcher(sheet.unit("X")).matches() || PIXELS.matcher(row.text("Unit")).matches();
    Scale scale = inPixels ? Scale.PIXELS : layout.scale();
    int slice = Example.ANY_SLICE;
    if (layout.slices() > 1 && !row.text("Slice").isEmpty()) {
      slice = ordinal(row, "Slice", layout.slices());
    } else if (layout.depth() > 1 && !row.text("Z").isEmpty()) {
      slice = Math.max(0, pixel(row, 2, scale, layout));
    } else if (layout.planar() && layout.slices() > 1) {
      throw row.error("the image has several planes, so a Slice is needed");
    }
    // ImageJ calls the frames of a plain stack slices.
    String frame = layout.slices() == 1 && !sheet.has("Frame") ? "Slice" : "Frame";
    if (layout.times() > 1 && row.text(frame).isEmpty()) {
      throw row.error("the image is a movie, so a Frame is needed");
    }
    return new Example(
        row.text("Name").isEmpty() ? "line " + row.line() : row.text("Name"),
        row.text("Class"),
        new int[] {pixel(row, 0, scale, layout)},
        new int[] {pixel(row, 1, scale, layout)},
        slice,
        layout.times() > 1 ? ordinal(row, frame, layout.times()) : 0);
  }

  private static int pixel(Sheet.Row row, int axis, Scale scale, Layout layout) {
    double zero = scale.position(axis, 0, layout.height());
    double step = scale.position(axis, 1, layout.height()) - zero;
    int extent = layout.grid().extent(axis);
    double position =
        row.number("XYZ".substring(axis, axis + 1), at -> Math.abs((at - zero) / step) < extent);
    // A whole pixel, calibrated and read back, must not fall just short of itself.
    return (int) Math.floor((position - zero) / step + 1e-6);
  }

  private static int ordinal(Sheet.Row row, String heading, int last) {
    int number = row.whole(heading);
    if (number < 1 || number > last) {
      throw row.error(heading + " must be from 1 to " + last + ", not " + row.text(heading));
    }
    return number - 1;
  }
}
