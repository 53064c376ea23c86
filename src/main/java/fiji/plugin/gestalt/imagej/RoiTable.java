package fiji.plugin.gestalt.imagej;

import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.InputException;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.measure.Shapes;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.MeasureOp;
import ij.ImagePlus;
import ij.gui.Roi;
import ij.process.ImageProcessor;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Measures a ROI set, each ROI as the pixels that it covers. ROIs may overlap. A ROI without a
 * position is measured in every plane. A set that Gestalt named keeps its ids and its volumes.
 */
public final class RoiTable {
  private static final Pattern OWN_NAME = Pattern.compile("([1-9]\\d{0,7})(-z\\d+)?");

  /** A ROI on one plane, counted through slices and then frames from 0. */
  private record Placed(Roi roi, int id, int plane) {}

  private RoiTable() {}

  public static Table measure(Hyperstack input, ImagePlus image, List<Roi> rois) {
    List<Matcher> names = rois.stream().map(roi -> OWN_NAME.matcher(name(roi))).toList();
    boolean ownNames =
        names.stream().allMatch(Matcher::matches)
            && rois.stream().map(RoiTable::name).distinct().count() == rois.size();
    boolean volumes = ownNames && names.stream().allMatch(name -> name.group(2) != null);
    Hyperstack measured = volumes ? input : input.planeByPlane();
    Layout layout = measured.layout();
    Map<Integer, List<Placed>> byFrame = new HashMap<>();
    Map<Integer, String> nameOfId = new HashMap<>();
    for (int i = 0; i < rois.size(); i++) {
      Roi roi = rois.get(i);
      int id = ownNames ? Integer.parseInt(names.get(i).group(1)) : i + 1;
      nameOfId.put(id, volumes ? Integer.toString(id) : name(roi));
      requireArea(roi, id);
      for (int plane : planes(roi, id, image)) {
        int frame = layout.frameAt(plane % layout.slices(), plane / layout.slices());
        byFrame.computeIfAbsent(frame, key -> new ArrayList<>()).add(new Placed(roi, id, plane));
      }
    }
    Table table =
        MeasureOp.measure(
            measured, frame -> shapes(byFrame.getOrDefault(frame, List.of()), layout.grid()));
    double[] ids = table.numbers("Id");
    return table.addText("Name", row -> nameOfId.getOrDefault((int) ids[row], ""));
  }

  private static void requireArea(Roi roi, int id) {
    if (!roi.isArea()) {
      throw new InputException(
          describe(roi, id)
              + " is a "
              + roi.getTypeAsString().toLowerCase(Locale.ROOT)
              + ", and an area is needed.");
    }
  }

  private static int[] planes(Roi roi, int id, ImagePlus image) {
    int slices = image.getNSlices();
    int planes = slices * image.getNFrames();
    int index = roi.getPosition();
    int z = index > 0 ? (index - 1) / image.getNChannels() % slices + 1 : roi.getZPosition();
    int t = index > 0 ? (index - 1) / image.getNChannels() / slices + 1 : roi.getTPosition();
    int[] found =
        positions(t, image.getNFrames())
            .flatMap(time -> positions(z, slices).map(slice -> time * slices + slice))
            .toArray();
    // A ROI drawn on one channel of a stack is often used on a single picture.
    if (found.length == 0 && planes > 1) {
      throw new InputException(describe(roi, id) + " is on a plane that the image does not have.");
    }
    return planes == 1 ? new int[] {0} : found;
  }

  /** From 0, the positions on an axis that a ROI's number names: all for 0, none beyond the end. */
  private static IntStream positions(int number, int length) {
    return number == 0
        ? IntStream.range(0, length)
        : IntStream.range(number - 1, Math.min(number, length));
  }

  private static Shapes shapes(List<Placed> placed, Grid grid) {
    Shapes.Builder shapes = new Shapes.Builder();
    int id = 0;
    for (Placed next :
        placed.stream()
            .sorted(Comparator.comparingInt(Placed::id).thenComparingInt(Placed::plane))
            .toList()) {
      if (next.id() != id) {
        id = next.id();
        shapes.startShape(id);
      }
      int before = shapes.runs();
      addRuns(next.roi(), next.plane() % grid.depth() * grid.height(), grid, shapes);
      if (shapes.runs() == before) {
        throw new InputException(describe(next.roi(), id) + " covers no pixel of the image.");
      }
    }
    return shapes.build(grid);
  }

  private static void addRuns(Roi roi, int topRow, Grid grid, Shapes.Builder shapes) {
    Rectangle box = roi.getBounds();
    Rectangle inside = box.intersection(new Rectangle(grid.width(), grid.height()));
    ImageProcessor mask = inside.isEmpty() ? null : roi.getMask();
    int right = inside.x + inside.width;
    for (int y = inside.y; y < inside.y + inside.height; y++) {
      int start = inside.x;
      for (int x = inside.x; x <= right; x++) {
        if (x == right || (mask != null && mask.getPixel(x - box.x, y - box.y) == 0)) {
          if (x > start) {
            shapes.addRun(topRow + y, start, x);
          }
          start = x + 1;
        }
      }
    }
  }

  private static String name(Roi roi) {
    return Objects.requireNonNullElse(roi.getName(), "");
  }

  private static String describe(Roi roi, int id) {
    return name(roi).isEmpty() ? "ROI " + id : "The ROI \"" + name(roi) + "\"";
  }
}
