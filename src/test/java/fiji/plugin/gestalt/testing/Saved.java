package fiji.plugin.gestalt.testing;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import fiji.plugin.gestalt.command.adapter.Form;
import fiji.plugin.gestalt.command.adapter.LayerCommand;
import fiji.plugin.gestalt.evaluation.CsvRows;
import fiji.plugin.gestalt.imagej.Product;
import fiji.plugin.gestalt.imagej.file.ImageFiles;
import fiji.plugin.gestalt.imagej.file.OutputFolder;
import fiji.plugin.gestalt.imagej.file.RoiFiles;
import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import ij.gui.Roi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The files that a command saved for one image, read back. */
public record Saved(Path folder, String id) {
  /** Runs a command as a script would, and saves into a folder. */
  public static Saved run(
      Class<? extends LayerCommand> type, ImagePlus image, Path folder, String... settings) {
    List<String> all = new ArrayList<>(List.of(settings));
    all.add("out=" + folder);
    String id = OutputFolder.idOf(image.getTitle());
    Form.of(type).command(all).runAndSave(image, id, done -> {});
    return new Saved(folder, id);
  }

  public static List<Map<String, String>> csv(Path file) {
    return CsvRows.of(file);
  }

  /** Equal bytes; for a TIFF equal pixels, since its byte order is one of ImageJ's preferences. */
  public static void assertEqualFiles(Path expected, Path found) throws IOException {
    if (expected.toString().endsWith(".tif")) {
      assertArrayEquals(
          pixels(ImageFiles.open(expected)), pixels(ImageFiles.open(found)), found.toString());
    } else {
      assertEquals(-1, Files.mismatch(expected, found), found.toString());
    }
  }

  public Path file(Product product) {
    return folder.resolve(product.fileName(id));
  }

  public ImagePlus image(Product product) {
    return IJ.openImage(file(product).toString());
  }

  public List<Map<String, String>> rows() {
    return csv(file(Product.OBJECTS));
  }

  public double[] column(String name) {
    return rows().stream().mapToDouble(row -> Double.parseDouble(row.get(name))).toArray();
  }

  public List<Roi> rois() {
    return RoiFiles.read(file(Product.ROIS));
  }

  /** The pixels of every plane of the label image. */
  public float[] labels() {
    return pixels(image(Product.LABELS));
  }

  public static float[] pixels(ImagePlus image) {
    ImageStack stack = image.getStack();
    int plane = image.getWidth() * image.getHeight();
    float[] pixels = new float[plane * stack.size()];
    for (int z = 0; z < stack.size(); z++) {
      System.arraycopy(
          stack.getProcessor(z + 1).convertToFloatProcessor().getPixels(),
          0,
          pixels,
          z * plane,
          plane);
    }
    return pixels;
  }
}
