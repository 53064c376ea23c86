package fiji.plugin.gestalt.imagej;

import fiji.plugin.gestalt.classify.Classifier;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.ops.Example;
import ij.ImagePlus;
import ij.gui.PointRoi;
import ij.gui.Roi;
import ij.process.FloatPolygon;
import java.awt.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Examples from ROIs. A class is told by a point's counter, else the group, else the name. */
public final class RoiExamples {
  /** The class of ROIs that say nothing of it, if no other does either. */
  private static final String ALIKE = "alike";

  /** As ImageJ and Gestalt name ROIs when the user does not. */
  private static final Pattern UNNAMED = Pattern.compile("|\\d+(-z?\\d+)*");

  /** What the ROI Manager adds to a name that it has already. */
  private static final Pattern COPY = Pattern.compile("(-\\d+)+$");

  private RoiExamples() {}

  /** Where some ROIs have a class, those without one are left out: they are usually outlines. */
  public static List<Example> of(List<Roi> rois, ImagePlus image, Layout layout) {
    Set<String> names = rois.stream().map(RoiExamples::name).collect(Collectors.toSet());
    boolean anyClass = rois.stream().anyMatch(roi -> !className(roi, names).isEmpty());
    List<Example> examples = new ArrayList<>();
    for (int i = 0; i < rois.size(); i++) {
      Roi roi = rois.get(i);
      String className = anyClass ? className(roi, names) : ALIKE;
      String name = name(roi).isEmpty() ? "ROI " + (i + 1) : name(roi);
      if (!className.isEmpty() && roi instanceof PointRoi points) {
        FloatPolygon at = points.getFloatPolygon();
        for (int point = 0; point < at.npoints; point++) {
          int plane = plane(points.getPointPosition(point), roi, image);
          examples.add(
              example(
                  at.npoints == 1 ? name : name + " point " + (point + 1),
                  hasCounters(roi) ? "counter " + points.getCounter(point) : className,
                  new Point[] {
                    new Point(Math.round(at.xpoints[point]), Math.round(at.ypoints[point]))
                  },
                  plane,
                  layout));
        }
      } else if (!className.isEmpty()) {
        examples.add(
            example(name, className, roi.getContainedPoints(), plane(0, roi, image), layout));
      }
      Classifier.requireFew(examples.size());
    }
    return examples;
  }

  private static String className(Roi roi, Set<String> names) {
    if (hasCounters(roi)) {
      return "counters";
    } else if (roi.getGroup() > 0) {
      return Objects.requireNonNullElse(
          Roi.getGroupName(roi.getGroup()), "group " + roi.getGroup());
    } else if (UNNAMED.matcher(name(roi)).matches()) {
      return "";
    }
    // "type-1" and "type-2" are two classes, unless there is a plain "type" too.
    String stem = COPY.matcher(name(roi)).replaceFirst("");
    return names.contains(stem) ? stem : name(roi);
  }

  private static boolean hasCounters(Roi roi) {
    if (roi instanceof PointRoi points) {
      long counters = IntStream.range(0, points.size()).map(points::getCounter).distinct().count();
      boolean anonymous = roi.getGroup() == 0 && UNNAMED.matcher(name(roi)).matches();
      return counters > 1 || (anonymous && points.getCounter(0) > 0);
    }
    return false;
  }

  /** Counted through slices and then frames, from 0. Without a position it is the plane on show. */
  private static int plane(int ofPoint, Roi roi, ImagePlus image) {
    int index = ofPoint > 0 ? ofPoint : roi.getPosition();
    if (image.getNSlices() * image.getNFrames() == 1) {
      return 0;
    } else if (index > 0) {
      return (index - 1) / image.getNChannels();
    }
    int z = roi.getZPosition() > 0 ? roi.getZPosition() : image.getZ();
    int t = roi.getTPosition() > 0 ? roi.getTPosition() : image.getT();
    return (t - 1) * image.getNSlices() + z - 1;
  }

  private static Example example(
      String name, String className, Point[] pixels, int plane, Layout layout) {
    return new Example(
        name,
        className,
        Arrays.stream(pixels).mapToInt(pixel -> pixel.x).toArray(),
        Arrays.stream(pixels).mapToInt(pixel -> pixel.y).toArray(),
        plane % layout.slices(),
        plane / layout.slices());
  }

  private static String name(Roi roi) {
    return Objects.requireNonNullElse(roi.getName(), "").strip();
  }
}
