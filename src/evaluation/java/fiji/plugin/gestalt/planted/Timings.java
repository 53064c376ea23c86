package fiji.plugin.gestalt.planted;

import fiji.plugin.gestalt.imagej.Inputs;
import fiji.plugin.gestalt.ops.GraphsOp;
import fiji.plugin.gestalt.ops.GraphsOptions;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.ObjectSource;
import fiji.plugin.gestalt.ops.TrackOp;
import fiji.plugin.gestalt.ops.TrackOptions;
import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import ij.process.ByteProcessor;
import ij.process.FloatProcessor;
import ij.process.ImageProcessor;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;

/** Times an op on many small objects, and saves its input for timing the other ways to run it. */
public final class Timings {
  /** A colony is a square of so many objects by so many, this far apart, in a cell of this side. */
  private static final int ROW = 5;

  private static final int PITCH = 6;
  private static final int CELL = 44;

  private Timings() {}

  /** Takes the objects in a frame, the frames (1 for Graphs, more for Track), and a folder. */
  public static void main(String[] arguments) {
    int frames = Integer.parseInt(arguments[1]);
    int cells = (int) Math.ceil(Math.sqrt(Integer.parseInt(arguments[0])) / ROW);
    ImageStack pictures = new ImageStack(cells * CELL, cells * CELL);
    ImageStack labelled = new ImageStack(cells * CELL, cells * CELL);
    for (int frame = 0; frame < frames; frame++) {
      pictures.addSlice(new ByteProcessor(cells * CELL, cells * CELL));
      labelled.addSlice(new FloatProcessor(cells * CELL, cells * CELL));
      draw(
          cells,
          new Random(frame),
          pictures.getProcessor(frame + 1),
          labelled.getProcessor(frame + 1));
    }
    ImagePlus picture = new ImagePlus("image", pictures);
    ImagePlus labels = new ImagePlus("labels", labelled);
    IJ.saveAsTiff(picture, Path.of(arguments[2], "image.tif").toString());
    IJ.saveAsTiff(labels, Path.of(arguments[2], "labels.tif").toString());
    Hyperstack image = Inputs.of(picture, Inputs.Axis.TIME);
    ObjectSource objects = ObjectSource.of(Inputs.stored(labels));
    for (int run = 0; run < 2; run++) {
      long start = System.nanoTime();
      int found =
          frames == 1
              ? GraphsOp.graphs(image, GraphsOptions.DEFAULTS.withObjects(objects)).graphs()
              : TrackOp.track(image, TrackOptions.DEFAULTS.withObjects(objects)).tracks().rows();
      System.out.printf(
          Locale.ROOT,
          "%d colonies of %d: %d found in %.1f s%n",
          cells * cells,
          ROW * ROW,
          found,
          (System.nanoTime() - start) / 1e9);
    }
  }

  private static void draw(
      int cells, Random jitter, ImageProcessor picture, ImageProcessor labels) {
    Random looks = new Random(-1);
    for (int object = 0; object < cells * cells * ROW * ROW; object++) {
      int cell = object / (ROW * ROW);
      int x = cell % cells * CELL + object % ROW * PITCH + 4 + jitter.nextInt(2);
      int y = cell / cells * CELL + object / ROW % ROW * PITCH + 4 + jitter.nextInt(2);
      int width = looks.nextInt(3, 5);
      int height = looks.nextInt(3, 5);
      int brightness = looks.nextInt(80, 160);
      for (int i = 0; i < width * height; i++) {
        picture.setf(x + i % width, y + i / width, brightness);
        labels.setf(x + i % width, y + i / width, object + 1);
      }
    }
  }
}
