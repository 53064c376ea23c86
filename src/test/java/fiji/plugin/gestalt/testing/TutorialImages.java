package fiji.plugin.gestalt.testing;

import fiji.plugin.gestalt.planted.Scene;
import ij.ImagePlus;
import ij.ImageStack;
import ij.gui.OvalRoi;
import ij.gui.Roi;
import ij.io.FileSaver;
import ij.io.RoiEncoder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws the images of the tutorials, whose right answers are known. Its argument is a folder. */
public final class TutorialImages {
  /** The marker-positive nuclei among the 36 of each field, from A1; -1 for a blank field. */
  public static final List<Integer> POSITIVE = List.of(18, 4, 9, -1, 27, 14, 32, 18);

  public static final int NUCLEI = 36;
  public static final int CONTROL_FOCI = 2;
  public static final int TREATED_FOCI = 7;
  public static final int FIBRES = 8;
  public static final double FIBRE_MICROMETRES = 20;
  public static final int FIBRE_DEGREES = 30;
  public static final int STABLE = 8;
  public static final int TRANSIENT = 6;

  private static final Set<Integer> VIGNETTED = Set.of(2, 6);
  private static final int PITCH = 44;

  private TutorialImages() {}

  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    plate(folder.resolve("plate"));
    foci(folder.resolve("foci"));
    tissue(folder.resolve("tissue"));
    fibres(folder.resolve("fibres"));
    movie(folder.resolve("movie"));
  }

  /** Nuclei in channel 1 and a marker in channel 2, with examples on the first field. */
  private static void plate(Path folder) throws IOException {
    int side = 6 * PITCH;
    StringBuilder examples = new StringBuilder("X (px),Y (px),Class\n");
    for (int field = 0; field < POSITIVE.size(); field++) {
      Random random = new Random(field);
      List<Integer> places =
          IntStream.range(0, POSITIVE.get(field) < 0 ? 0 : NUCLEI)
              .boxed()
              .collect(Collectors.toList());
      Collections.shuffle(places, random);
      Scene nuclei = Scene.blank(side);
      Scene marker = Scene.blank(side);
      for (int i = 0; i < places.size(); i++) {
        int x = places.get(i) % 6 * PITCH + 15 + random.nextInt(15);
        int y = places.get(i) / 6 * PITCH + 15 + random.nextInt(15);
        double across = 8 + 4 * random.nextDouble();
        double down = 8 + 4 * random.nextDouble();
        boolean positive = i < POSITIVE.get(field);
        nuclei.ellipse(x, y, across, down, 300 + 200 * random.nextDouble());
        marker.ellipse(
            x, y, across, down, (positive ? 300 : 30) * (0.7 + 0.6 * random.nextDouble()));
        if (field == 0 && i % 18 < 5) {
          examples.append(x + "," + y + "," + (positive ? "positive\n" : "negative\n"));
        }
      }
      double loss = VIGNETTED.contains(field) ? 0.6 : 0;
      for (Scene channel : List.of(nuclei, marker)) {
        float[] values = channel.values();
        channel.add(
            (x, y, z) ->
                -values[y * side + x]
                    * loss
                    * 2
                    * (square(x - side / 2.0) + square(y - side / 2.0))
                    / square(side));
        channel.noise(6, random.nextLong());
      }
      save(channels(nuclei, marker), 0.65, 1, folder.resolve("A" + (field + 1) + ".tif"));
    }
    Files.writeString(folder.resolve("examples.csv"), examples);
  }

  /** Volumes of four nuclei in channel 1, with foci in channel 2. */
  private static void foci(Path folder) throws IOException {
    for (int stack = 0; stack < 4; stack++) {
      Random random = new Random(stack);
      int count = stack < 2 ? CONTROL_FOCI : TREATED_FOCI;
      Scene nuclei = new Scene(96, 96, 14, 100);
      Scene foci = new Scene(96, 96, 14, 100);
      for (int nucleus = 0; nucleus < 4; nucleus++) {
        int x0 = 22 + nucleus % 2 * 48 + random.nextInt(5);
        int y0 = 22 + nucleus / 2 * 48 + random.nextInt(5);
        Scene.Formula inside =
            (x, y, z) ->
                square(x - x0) + square(y - y0) + square(4 * (z - 6.5)) < square(18) ? 1 : 0;
        nuclei.add((x, y, z) -> 300 * inside.at(x, y, z));
        foci.add((x, y, z) -> 15 * inside.at(x, y, z));
        double turn = random.nextDouble();
        for (int i = 0; i < count; i++) {
          double x1 = x0 + 11 * Math.cos(turn + 2 * Math.PI * i / count);
          double y1 = y0 + 11 * Math.sin(turn + 2 * Math.PI * i / count);
          double z1 = 5 + 3 * random.nextDouble();
          double height = 200 + 150 * random.nextDouble();
          foci.add(
              (x, y, z) ->
                  height * Math.exp(-(square(x - x1) + square(y - y1) + square(2 * (z - z1))) / 6));
        }
      }
      Path file = folder.resolve(stack < 2 ? "control" : "treated").resolve(stack % 2 + 1 + ".tif");
      save(channels(nuclei.noise(8, stack), foci.noise(8, 9 + stack)), 0.25, 0.7, file);
    }
  }

  /** Small bright cells keep together among large ones, inside an oval outline. */
  private static void tissue(Path folder) throws IOException {
    Random random = new Random(1);
    Scene scene = Scene.blank(420);
    StringBuilder examples = new StringBuilder("X (px),Y (px),Class\n");
    Roi outline = new OvalRoi(30, 50, 360, 320);
    int[] taught = new int[2];
    for (int i = 0; i < 14 * 14; i++) {
      int x = i % 14 * 30 + 11 + random.nextInt(9);
      int y = i / 14 * 30 + 11 + random.nextInt(9);
      int kind = Math.hypot(x - 150, y - 180) < 85 ? 1 : 0;
      double radius = (kind == 1 ? 6 : 9) + random.nextDouble();
      scene.disc(x, y, radius, (kind == 1 ? 400 : 200) + 60 * random.nextDouble());
      if (Math.hypot(x - 210, y - 210) < 135 && taught[kind]++ % 4 == 0 && taught[kind] < 20) {
        examples.append(x + "," + y + "," + (kind == 1 ? "lymphocyte\n" : "tumour\n"));
      }
    }
    save(scene.noise(8, 1).image(""), 1, 1, folder.resolve("section.tif"));
    Files.writeString(folder.resolve("examples.csv"), examples);
    Files.write(folder.resolve("outline.roi"), RoiEncoder.saveAsByteArray(outline));
  }

  /**
   * Straight fibres of one length: nearly parallel in one image, and in all directions in another.
   */
  private static void fibres(Path folder) throws IOException {
    for (boolean aligned : List.of(true, false)) {
      Random random = new Random(2);
      Scene scene = new Scene(400, 240, 1, 100);
      for (int i = 0; i < FIBRES; i++) {
        double angle =
            Math.toRadians(
                aligned ? FIBRE_DEGREES + (i % 4 - 1.5) * 4 : 180.0 * (3 * i % FIBRES) / FIBRES);
        double x0 = 50 + i % 4 * 100;
        double y0 = 50 + i / 4 * 120 + random.nextInt(20);
        scene.add(
            (x, y, z) -> {
              double along = (x - x0) * Math.cos(angle) - (y - y0) * Math.sin(angle);
              double across = (x - x0) * Math.sin(angle) + (y - y0) * Math.cos(angle);
              return Math.abs(along) < 2 * FIBRE_MICROMETRES
                  ? 80 * Math.exp(-square(across) / 4)
                  : 0;
            });
      }
      save(
          scene.noise(8, 1).image(""),
          0.25,
          1,
          folder.resolve(aligned ? "aligned.tif" : "random.tif"));
    }
  }

  /** Long spots that stay for all 40 frames, and brighter round ones that last for two. */
  private static void movie(Path folder) throws IOException {
    ImageStack stack = new ImageStack(192, 160);
    for (int frame = 0; frame < 40; frame++) {
      Scene scene = new Scene(192, 160, 1, 100);
      Random random = new Random(1000L * (frame / 2));
      for (int i = 0; i < TRANSIENT; i++) {
        scene.disc(8 + random.nextInt(176), 8 + random.nextInt(144), 5, 160);
      }
      for (int i = 0; i < STABLE; i++) {
        scene.ellipse(30 + i % 4 * 44, 40 + i / 4 * 70 + i % 2 * 14, 9, 5, 100);
      }
      stack.addSlice(scene.noise(8, frame).plane(0));
    }
    ImagePlus image = new ImagePlus("", stack);
    image.setDimensions(1, 1, stack.size());
    image.getCalibration().frameInterval = 5;
    save(image, 0.2, 1, folder.resolve("adhesions.tif"));
  }

  private static double square(double value) {
    return value * value;
  }

  private static ImagePlus channels(Scene first, Scene second) {
    ImageStack stack = first.image("").getStack();
    int slices = stack.size();
    for (int z = slices - 1; z >= 0; z--) {
      stack.addSlice("", second.plane(z), z + 1);
    }
    ImagePlus image = new ImagePlus("", stack);
    image.setDimensions(2, slices, 1);
    image.setOpenAsHyperStack(true);
    return image;
  }

  private static void save(ImagePlus image, double pixel, double depth, Path file)
      throws IOException {
    TestImages.calibrate(image, pixel, depth);
    Files.createDirectories(file.getParent());
    Files.write(file, new FileSaver(image).serialize());
  }
}
