package fiji.plugin.gestalt.benchmark;

import boofcv.alg.segmentation.fh04.SegmentFelzenszwalbHuttenlocher04;
import boofcv.concurrency.BoofConcurrency;
import boofcv.factory.segmentation.ConfigFh04;
import boofcv.factory.segmentation.FactorySegmentationAlg;
import boofcv.struct.image.GrayS32;
import boofcv.struct.image.GrayU8;
import boofcv.struct.image.ImageType;
import fiji.plugin.gestalt.blob.Components;
import fiji.plugin.gestalt.image.Field;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.ImgPixels;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.ops.BlobsOp;
import fiji.plugin.gestalt.ops.GradientOp;
import fiji.plugin.gestalt.ops.HierarchyOp;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.MeasureOp;
import fiji.plugin.gestalt.ops.SegmentOp;
import fiji.plugin.gestalt.ops.SegmentOptions;
import ij.ImagePlus;
import ij.Prefs;
import ij.macro.Interpreter;
import ij.measure.Measurements;
import ij.measure.ResultsTable;
import ij.plugin.filter.Analyzer;
import ij.plugin.filter.ParticleAnalyzer;
import ij.process.ByteProcessor;
import ij.process.ImageProcessor;
import ij.process.ShortProcessor;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import net.imglib2.img.Img;
import net.imglib2.img.array.ArrayImgs;
import net.imglib2.parallel.Parallelization;
import net.imglib2.type.numeric.RealType;
import net.imglib2.type.numeric.integer.UnsignedByteType;
import net.imglib2.type.numeric.real.FloatType;
import nu.pattern.OpenCV;
import org.opencv.core.Core;

/** The tasks, and the table of their times. */
final class Races {
  private static final Path PHOTO = Path.of("test-images", "ihc.png");
  private static final int[] SIZES = {1024, 4096};

  /** The bins of FH04's approximate sort. */
  private static final int SORT_BINS = 2000;

  /** The Threshold, Watershed and Analyze Particles recipe that suits nuclei best. */
  static final String WATERSHED_MACRO =
      """
      setOption("BlackBackground", true);
      run("Duplicate...", "title=copy");
      run("Gaussian Blur...", "sigma=0.5");
      setAutoThreshold("Li dark");
      run("Convert to Mask");
      run("Watershed");
      run("Analyze Particles...", "size=30-Infinity pixel show=[Count Masks] include");
      """;

  private Races() {}

  static void run(Pattern only, Path nuclei) {
    OpenCV.loadLocally();
    Core.setNumThreads(1);
    Prefs.setThreads(1);
    BoofConcurrency.USE_CONCURRENT = false;
    System.out.println("| Task | Peer | Size | Gestalt, ms | Peer, ms | Ratio |");
    System.out.println("|---|---|--:|--:|--:|--:|");
    for (int size : SIZES) {
      ByteProcessor photo = Pictures.grey(PHOTO, size);
      ByteProcessor objects = Pictures.grey(nuclei, size);
      List<Race> races = new ArrayList<>(OpenCvRaces.races(photo, objects));
      races.addAll(races(photo, objects));
      races.addAll(CurveRaces.races(size));
      for (Race race : races) {
        if (only.matcher(race.task() + " " + size).find()) {
          double[] times = Parallelization.runSingleThreaded(() -> race.medians(size == SIZES[0]));
          System.out.printf(
              Locale.ROOT,
              "| %s | %s | %d² | %.1f | %.1f | %.1f |%n",
              race.task(),
              race.peerName(),
              size,
              times[0],
              times[1],
              times[1] / times[0]);
        }
      }
    }
  }

  private static List<Race> races(ByteProcessor photo, ByteProcessor nuclei) {
    ShortProcessor shorts = photo.convertToShortProcessor(false);

    int size = photo.getWidth();
    // One peer for both races: it holds on to gigabytes.
    Race hierarchy = hierarchy(photo);
    return List.of(
        gradient(
            "16-bit", shorts, ArrayImgs.unsignedShorts((short[]) shorts.getPixels(), size, size)),
        blobs("tissue", Pictures.flatMask(photo)),
        blobs("nuclei", Pictures.objectMask(nuclei)),
        hierarchy,
        new Race(
            "Segment, op",
            "Watershed macro",
            () ->
                () ->
                    SegmentOp.segment(Hyperstack.of(bytes(nuclei)), SegmentOptions.DEFAULTS)
                        .labels()
                        .toFloats(),
            macro(nuclei, WATERSHED_MACRO)),
        new Race(
            "Segment, macro",
            "Watershed macro",
            macro(nuclei, "run('Gestalt Segment');"),
            macro(nuclei, WATERSHED_MACRO)),
        new Race(
            "Hierarchy, macro, 10 cuts",
            "FH04",
            macro(photo, "run('Gestalt Hierarchy');"),
            hierarchy.peer()),
        measure("nuclei", Pictures.objectMask(nuclei)),
        measure("tissue", Pictures.flatMask(photo)));
  }

  private static <T extends RealType<T>> Race gradient(
      String type, ImageProcessor picture, Img<T> image) {
    // Find Edges works in place, so neither side pays for a new image.
    float[] output = new float[picture.getPixelCount()];
    return new Race(
        "Gradient, " + type,
        "Find Edges",
        () -> () -> GradientOp.magnitude(image, 1, output),
        () -> picture.duplicate()::findEdges);
  }

  private static Race blobs(String of, ByteProcessor mask) {
    return new Race(
        "Blobs, " + of + " mask",
        "Analyze Particles",
        () -> () -> BlobsOp.ofMask(bytes(mask)),
        particles(mask, Measurements.AREA | Measurements.CENTROID | Measurements.RECT));
  }

  private static Race measure(String of, ByteProcessor mask) {
    Grid grid = Grid.of(mask.getWidth(), mask.getHeight(), 1);
    Labels labels = Components.of(ImgPixels.mask(bytes(mask), grid, 0, 1), 1);
    Img<FloatType> labelImage =
        ArrayImgs.floats(Field.copyOf(labels.toPixels()).values(), grid.width(), grid.height());
    int columns =
        Measurements.AREA
            | Measurements.CENTROID
            | Measurements.RECT
            | Measurements.PERIMETER
            | Measurements.ELLIPSE
            | Measurements.FERET
            | Measurements.SHAPE_DESCRIPTORS;
    return new Race(
        "Measure, shapes, " + of + " mask",
        "Analyze Particles",
        () -> () -> MeasureOp.shapes(labelImage),
        particles(mask, columns));
  }

  private static Supplier<Runnable> particles(ByteProcessor mask, int measurements) {
    return () -> {
      ImagePlus image = new ImagePlus("mask", mask.duplicate());
      image.getProcessor().setThreshold(255, 255);
      ParticleAnalyzer analyzer =
          new ParticleAnalyzer(0, measurements, new ResultsTable(), 0, Double.POSITIVE_INFINITY);
      return () -> analyzer.analyze(image);
    };
  }

  private static Race hierarchy(ByteProcessor photo) {
    GrayU8 input = new GrayU8(photo.getWidth(), photo.getHeight());
    input.data = (byte[]) photo.getPixels();
    GrayS32 output = new GrayS32(input.width, input.height);
    ConfigFh04 config = new ConfigFh04();
    config.approximateSortBins = SORT_BINS;
    SegmentFelzenszwalbHuttenlocher04<GrayU8> peer =
        FactorySegmentationAlg.fh04(config, ImageType.SB_U8);
    return new Race(
        "Hierarchy, op",
        "FH04",
        () -> () -> HierarchyOp.hierarchy(bytes(photo), 1),
        () -> () -> peer.process(input, output));
  }

  static Supplier<Runnable> macro(ImageProcessor picture, String code) {
    return macro(new ImagePlus("picture", picture), code);
  }

  static Supplier<Runnable> macro(ImagePlus picture, String code) {
    return () -> {
      ImagePlus image = picture.duplicate();
      Analyzer.getResultsTable().reset();
      return () -> {
        PrintStream console = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        Interpreter interpreter = new Interpreter();
        interpreter.runBatchMacro(code, image);
        System.setOut(console);
        if (interpreter.wasError()) {
          throw new IllegalStateException(interpreter.getErrorMessage());
        }
      };
    };
  }

  static Img<UnsignedByteType> bytes(ByteProcessor picture) {
    return ArrayImgs.unsignedBytes(
        (byte[]) picture.getPixels(), picture.getWidth(), picture.getHeight());
  }
}
