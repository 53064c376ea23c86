package fiji.plugin.gestalt.benchmark;

import fiji.plugin.gestalt.imagej.Inputs;
import fiji.plugin.gestalt.ops.BlobsOp;
import fiji.plugin.gestalt.ops.BlobsOptions;
import fiji.plugin.gestalt.ops.ClassifyOp;
import fiji.plugin.gestalt.ops.ClassifyOptions;
import fiji.plugin.gestalt.ops.CrxOp;
import fiji.plugin.gestalt.ops.CrxOptions;
import fiji.plugin.gestalt.ops.CurvesOp;
import fiji.plugin.gestalt.ops.CurvesOptions;
import fiji.plugin.gestalt.ops.Example;
import fiji.plugin.gestalt.ops.GradientOp;
import fiji.plugin.gestalt.ops.GradientOptions;
import fiji.plugin.gestalt.ops.GraphsOp;
import fiji.plugin.gestalt.ops.GraphsOptions;
import fiji.plugin.gestalt.ops.HierarchyOp;
import fiji.plugin.gestalt.ops.HierarchyOptions;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.MeasureOp;
import fiji.plugin.gestalt.ops.PatternsOp;
import fiji.plugin.gestalt.ops.PatternsOptions;
import fiji.plugin.gestalt.ops.SegmentOp;
import fiji.plugin.gestalt.ops.SegmentOptions;
import fiji.plugin.gestalt.ops.TrackOp;
import fiji.plugin.gestalt.ops.TrackOptions;
import fiji.plugin.gestalt.testing.Jvm;
import ij.IJ;
import ij.ImagePlus;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.imglib2.parallel.Parallelization;

/** Every command through every interface, on a small input and on one with 16 times its pixels. */
final class Survey {
  private static final int[] SIZES = {512, 2048};

  private record Job(String command, Kind kind, String options, Consumer<Hyperstack> op) {
    String name() {
      return command + ", " + kind.name().toLowerCase(Locale.ROOT);
    }
  }

  private Survey() {}

  private static List<Job> jobs(Path examples) {
    List<Job> jobs = new ArrayList<>();
    for (Kind kind : EnumSet.complementOf(EnumSet.of(Kind.TISSUE, Kind.MOVIE))) {
      jobs.add(
          new Job("Segment", kind, "", image -> SegmentOp.segment(image, SegmentOptions.DEFAULTS)));
    }
    for (Kind kind : List.of(Kind.TISSUE, Kind.COLOUR, Kind.NOISE, Kind.VOLUME)) {
      jobs.add(
          new Job(
              "Hierarchy",
              kind,
              "",
              image ->
                  HierarchyOp.hierarchy(image, HierarchyOptions.DEFAULTS).levels().toFloats()));
    }
    jobs.add(
        new Job(
            "Gradient",
            Kind.SHORTS,
            "",
            image -> GradientOp.gradient(image, GradientOptions.DEFAULTS).toFloats()));
    jobs.add(
        new Job("Blobs", Kind.TISSUE, "", image -> BlobsOp.blobs(image, BlobsOptions.DEFAULTS)));
    // Grey values serve as labels: 256 objects of very many pieces.
    jobs.add(new Job("Measure", Kind.NUCLEI, "", image -> MeasureOp.measure(image, image)));
    jobs.add(
        new Job(
            "Graphs", Kind.NUCLEI, "", image -> GraphsOp.graphs(image, GraphsOptions.DEFAULTS)));
    jobs.add(
        new Job("Track", Kind.MOVIE, "", image -> TrackOp.track(image, TrackOptions.DEFAULTS)));
    jobs.add(
        new Job("CrX", Kind.MOVIE, "no_stacks", image -> CrxOp.frames(image, CrxOptions.DEFAULTS)));
    jobs.add(
        new Job(
            "Curves", Kind.TISSUE, "", image -> CurvesOp.curves(image, CurvesOptions.DEFAULTS)));
    List<Example> one = List.of(Example.at(8, 8, "round"));
    jobs.add(
        new Job(
            "Classify",
            Kind.CONFLUENT,
            "examples=" + examples,
            image -> ClassifyOp.classify(image, ClassifyOptions.DEFAULTS.withExamples(one))));
    jobs.add(
        new Job(
            "Patterns",
            Kind.NUCLEI,
            "",
            image -> PatternsOp.patterns(image, PatternsOptions.DEFAULTS)));
    return jobs;
  }

  static void run(Pattern only, Path nuclei) throws IOException {
    Path folder = Files.createDirectories(Path.of("target", "survey"));
    Path examples = Files.writeString(folder.resolve("examples.csv"), "X,Y,Class\n8,8,round\n");
    System.out.println(
        "\n| Command, input | Op | Macro | Command line | Op, 16 times the pixels | Growth | Gain from all threads | Macro | Command line |");
    System.out.println("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    for (Job job : jobs(examples)) {
      if (only.matcher("Survey " + job.name()).find()) {
        double[] small = times(job, job.kind.image(nuclei, SIZES[0]), folder);
        double[] large = times(job, job.kind.image(nuclei, SIZES[1]), folder);
        System.out.printf(
            Locale.ROOT,
            "| %s | %.1f | %.1f | %.0f | %.0f | %.0f | %.2f | %.0f | %.0f |%n",
            job.name(),
            small[0],
            small[2],
            small[3],
            large[0],
            large[0] / small[0],
            large[0] / large[1],
            large[2],
            large[3]);
      }
    }
    if (only.matcher("Start").find()) {
      start(Kind.NUCLEI.image(nuclei, SIZES[0]), folder);
    }
  }

  /** The op on one thread and on all, the macro on one, and the command line. */
  private static double[] times(Job job, ImagePlus image, Path folder) {
    Supplier<Runnable> op = () -> () -> job.op.accept(Inputs.of(image, Inputs.Axis.AUTO));
    Supplier<Runnable> macro =
        Races.macro(image, "run('Gestalt " + job.command + "', '" + job.options + "');");
    return new double[] {
      Parallelization.runSingleThreaded(() -> Race.alone(op)),
      Parallelization.runMultiThreaded(() -> Race.alone(op)),
      Parallelization.runSingleThreaded(() -> Race.alone(macro)),
      Race.time(commandLine(job.command.toLowerCase(Locale.ROOT), image, folder, job.options))
    };
  }

  private static Supplier<Runnable> commandLine(
      String word, ImagePlus image, Path folder, String options) {
    Path file = folder.resolve("picture.tif");
    return () -> {
      IJ.saveAsTiff(image, file.toString());
      List<Object> arguments =
          new ArrayList<>(
              List.of(word, file, "--out", folder.resolve(UUID.randomUUID().toString())));
      Stream.of(options).filter(option -> !option.isEmpty()).forEach(arguments::add);
      return () -> Jvm.gestalt(arguments.toArray()).succeeded();
    };
  }

  /** The whole process, against plain ImageJ, which needs a screen for this macro. */
  private static void start(ImagePlus image, Path folder) throws IOException {
    Path macro =
        Files.writeString(
            folder.resolve("peer.ijm"),
            "open('"
                + folder.resolve("picture.tif").toAbsolutePath()
                + "');\n"
                + Races.WATERSHED_MACRO);
    // The patched classes of this process no longer know their jar.
    String imageJ =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> Path.of(entry).getFileName().toString().startsWith("ij-"))
            .findFirst()
            .orElseThrow();
    Race race =
        new Race(
            "Start",
            "ImageJ",
            commandLine("segment", image, folder, ""),
            () ->
                () ->
                    Jvm.java(
                            List.of(),
                            List.of("-cp", imageJ, "ij.ImageJ", "-batch", macro.toAbsolutePath()))
                        .succeeded());
    double[] times = race.medians(true);
    System.out.printf(
        Locale.ROOT,
        "%nStart and segment 512²: Gestalt %.0f ms, ImageJ %.0f ms%n",
        times[0],
        times[1]);
  }
}
