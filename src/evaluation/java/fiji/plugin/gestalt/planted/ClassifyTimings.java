package fiji.plugin.gestalt.planted;

import fiji.plugin.gestalt.classify.Describer;
import fiji.plugin.gestalt.classify.Features;
import fiji.plugin.gestalt.classify.Learner;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Frame;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.imagej.file.ExampleFiles;
import fiji.plugin.gestalt.measure.Shapes;
import fiji.plugin.gestalt.measure.Table;
import fiji.plugin.gestalt.ops.ClassifyOp;
import fiji.plugin.gestalt.ops.ClassifyOptions;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.MeasureOp;
import fiji.plugin.gestalt.ops.ObjectSource;
import fiji.plugin.gestalt.ops.PatternsOp;
import fiji.plugin.gestalt.ops.PatternsOptions;
import fiji.plugin.gestalt.ops.Subject;
import ij.IJ;
import ij.ImagePlus;
import ij.process.FloatProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Times Classify and Patterns, and saves their input for timing the other ways to run them. */
public final class ClassifyTimings {
  private static final int EXAMPLES = 20;

  /** Work is repeated so often, for the compiler to settle, unless that takes longer than this. */
  private static final int RUNS = 10;

  private static final long MOST_MILLIS = 15_000;

  private ClassifyTimings() {}

  /** Takes the number of objects, their width in pixels, and a folder. Prints the best times. */
  public static void main(String[] arguments) throws IOException {
    int across = (int) Math.ceil(Math.sqrt(Integer.parseInt(arguments[0])));
    int width = Integer.parseInt(arguments[1]);
    int pitch = width * 3 / 2;
    Scene picture = Scene.blank(across * pitch);
    Scene labels = new Scene(across * pitch, across * pitch, 1, 0);
    Random random = new Random(1);
    StringBuilder table = new StringBuilder("X,Y,Class\n");
    for (int i = 0; i < across * across; i++) {
      int x = i % across * pitch + pitch / 2 + random.nextInt(-1, 2);
      int y = i / across * pitch + pitch / 2 + random.nextInt(-1, 2);
      double radius = width * (i % 2 == 0 ? 0.4 : 0.5);
      picture.disc(x, y, radius, i % 4 < 2 ? 60 : 120);
      labels.disc(x, y, radius, i - 99);
      table.append(i < EXAMPLES ? x + "," + y + ",c" + i % 4 + "\n" : "");
    }
    Path folder = Files.createDirectories(Path.of(arguments[2]));
    IJ.saveAsTiff(picture.noise(5, 1).image(""), folder.resolve("image.tif").toString());
    FloatProcessor ids = new FloatProcessor(across * pitch, across * pitch, labels.values());
    IJ.saveAsTiff(new ImagePlus("", ids), folder.resolve("labels.tif").toString());
    time(
        Hyperstack.of(picture.img()),
        Hyperstack.of(labels.img()),
        Files.writeString(folder.resolve("examples.csv"), table));
  }

  private static void time(Hyperstack image, Hyperstack labels, Path examples) {
    Frame frame = image.frame(0);
    Table measured = timed("Measure op", () -> MeasureOp.measure(image, labels));
    float[] ids = Field.copyOf(labels.frame(0).selected(0)).values();
    int[] whole = IntStream.range(0, ids.length).map(i -> (int) ids[i]).toArray();
    Shapes shapes = Shapes.of(Labels.of(frame.grid(), whole));
    Features features =
        timed("  further features", () -> Describer.describe(frame, shapes, measured));
    List<Learner.LabelledObject> taughtObjects =
        IntStream.range(0, EXAMPLES)
            .mapToObj(i -> new Learner.LabelledObject(i, "", "c" + i % 4))
            .toList();
    timed("  learning and naming", () -> Learner.learn(features, taughtObjects, "pixel", null));
    ObjectSource objects = ObjectSource.of(labels);
    ClassifyOptions options =
        ClassifyOptions.DEFAULTS
            .withObjects(objects)
            .withExamples(ExampleFiles.read(examples, image.layout(), ""));
    timed("Classify op", () -> ClassifyOp.classify(image, options));
    PatternsOptions patterns = PatternsOptions.DEFAULTS.withObjects(objects);
    timed("Patterns op, objects", () -> PatternsOp.patterns(image, patterns));
    timed(
        "Patterns op, region",
        () -> PatternsOp.patterns(image, patterns.withSubject(new Subject.Region())));
  }

  private static <T> T timed(String name, Supplier<T> work) {
    List<T> results = new ArrayList<>();
    long least = Long.MAX_VALUE;
    long leastCpu = Long.MAX_VALUE;
    long until = cpuMillis() + MOST_MILLIS;
    for (int run = 0; run < RUNS && cpuMillis() < until; run++) {
      results.clear();
      long cpu = cpuMillis();
      long start = System.nanoTime();
      results.add(work.get());
      least = Math.min(least, System.nanoTime() - start);
      leastCpu = Math.min(leastCpu, cpuMillis() - cpu);
    }
    System.out.printf(
        Locale.ROOT, "%-24s %.2f s, %.2f s of CPU%n", name, least / 1e9, leastCpu / 1e3);
    return results.get(0);
  }

  private static long cpuMillis() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis();
  }
}
