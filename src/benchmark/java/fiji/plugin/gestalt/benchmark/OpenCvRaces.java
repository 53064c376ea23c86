package fiji.plugin.gestalt.benchmark;

import fiji.plugin.gestalt.blob.Components;
import fiji.plugin.gestalt.image.ImgPixels;
import fiji.plugin.gestalt.image.Labels;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.imagej.Outlines;
import fiji.plugin.gestalt.ops.BlobsOp;
import fiji.plugin.gestalt.ops.GradientOp;
import fiji.plugin.gestalt.ops.Hyperstack;
import ij.ImagePlus;
import ij.gui.Roi;
import ij.process.ByteProcessor;
import ij.process.FloatProcessor;
import ij.process.ShortProcessor;
import java.util.ArrayList;
import java.util.List;
import net.imglib2.img.Img;
import net.imglib2.img.array.ArrayImgs;
import net.imglib2.type.numeric.RealType;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.MatOfPoint;
import org.opencv.imgproc.Imgproc;

/** The lowest levels against OpenCV, which is native code. Both sides reuse their outputs. */
final class OpenCvRaces {
  private OpenCvRaces() {}

  static List<Race> races(ByteProcessor photo, ByteProcessor nuclei) {
    int size = photo.getWidth();
    ShortProcessor shorts = photo.convertToShortProcessor(false);
    FloatProcessor floats = photo.convertToFloatProcessor();
    ByteProcessor tissue = Pictures.flatMask(photo);
    ByteProcessor objects = Pictures.objectMask(nuclei);
    return List.of(
        gradient("8-bit", Races.bytes(photo), matrix(photo, CvType.CV_8U)),
        gradient(
            "16-bit",
            ArrayImgs.unsignedShorts((short[]) shorts.getPixels(), size, size),
            matrix(photo, CvType.CV_16U)),
        gradient(
            "float",
            ArrayImgs.floats((float[]) floats.getPixels(), size, size),
            matrix(photo, CvType.CV_32F)),
        blobs("tissue", tissue),
        blobs("nuclei", objects),
        rois("tissue", tissue),
        rois("nuclei", objects));
  }

  static Mat matrix(ByteProcessor picture, int type) {
    Mat matrix = new Mat(picture.getHeight(), picture.getWidth(), CvType.CV_8U);
    matrix.put(0, 0, (byte[]) picture.getPixels());
    matrix.convertTo(matrix, type);
    return matrix;
  }

  private static <T extends RealType<T>> Race gradient(String type, Img<T> image, Mat matrix) {
    float[] output = new float[(int) image.size()];
    Mat dx = new Mat();
    Mat dy = new Mat();
    Mat magnitude = new Mat();
    return new Race(
        "Gradient, " + type,
        "OpenCV Sobel + magnitude",
        () -> () -> GradientOp.magnitude(image, 1, output),
        () ->
            () -> {
              Imgproc.Sobel(matrix, dx, CvType.CV_32F, 1, 0);
              Imgproc.Sobel(matrix, dy, CvType.CV_32F, 0, 1);
              Core.magnitude(dx, dy, magnitude);
            });
  }

  private static Race blobs(String of, ByteProcessor mask) {
    Mat matrix = matrix(mask, CvType.CV_8U);
    Mat labels = new Mat();
    return new Race(
        "Blobs, " + of + " mask",
        "OpenCV connectedComponentsWithStats",
        () -> () -> BlobsOp.ofMask(Races.bytes(mask)),
        () -> () -> Imgproc.connectedComponentsWithStats(matrix, labels, new Mat(), new Mat()));
  }

  /** Both start from the mask, and end with Java objects for all outlines and holes. */
  private static Race rois(String of, ByteProcessor mask) {
    Mat matrix = matrix(mask, CvType.CV_8U);
    Layout layout = Hyperstack.of(Races.bytes(mask)).layout();
    ImagePlus image = new ImagePlus("mask", mask);
    List<MatOfPoint> contours = new ArrayList<>();
    return new Race(
        "ROIs, " + of + " mask",
        "OpenCV findContours",
        () ->
            () -> {
              Labels labels =
                  Components.of(ImgPixels.mask(Races.bytes(mask), layout.grid(), 0, 1), 1);
              new Outlines(layout, List.of(labels), 1).forEach(image, new ArrayList<Roi>()::add);
            },
        () -> {
          contours.forEach(Mat::release);
          contours.clear();
          return () ->
              Imgproc.findContours(
                  matrix, contours, new Mat(), Imgproc.RETR_CCOMP, Imgproc.CHAIN_APPROX_SIMPLE);
        });
  }
}
