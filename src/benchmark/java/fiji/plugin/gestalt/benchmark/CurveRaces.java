package fiji.plugin.gestalt.benchmark;

import fiji.plugin.gestalt.curve.Feature;
import fiji.plugin.gestalt.ops.CurvesOp;
import fiji.plugin.gestalt.ops.CurvesOptions;
import fiji.plugin.gestalt.ops.Hyperstack;
import ij.process.ByteProcessor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.imgproc.Imgproc;
import org.opencv.imgproc.LineSegmentDetector;

/** Curves, with all its tables, against OpenCV's line segment detector at its defaults. */
final class CurveRaces {
  private static final String PEER = "OpenCV LSD";

  private CurveRaces() {}

  static List<Race> races(int size) {

    List<Race> races = new ArrayList<>();
    for (String file : List.of("ihc.png", "retina.jpg")) {
      ByteProcessor picture = Pictures.grey(Path.of("test-images", file), size);
      for (Feature find : List.of(Feature.EDGES, Feature.AUTO)) {
        CurvesOptions options = CurvesOptions.DEFAULTS.withFind(find);
        races.add(
            new Race(
                "Curves, op, " + find.name().toLowerCase(Locale.ROOT) + ", " + file,
                PEER,
                () -> () -> CurvesOp.curves(Hyperstack.of(Races.bytes(picture)), options),
                segments(picture)));
      }
      races.add(
          new Race(
              "Curves, macro, auto, " + file,
              PEER,
              Races.macro(picture, "run('Gestalt Curves');"),
              segments(picture)));
    }
    return races;
  }

  private static Supplier<Runnable> segments(ByteProcessor picture) {
    return () -> {
      Mat image = OpenCvRaces.matrix(picture, CvType.CV_8U);
      LineSegmentDetector detector = Imgproc.createLineSegmentDetector();
      return () -> {
        detector.detect(image, new Mat());
        image.release();
      };
    };
  }
}
