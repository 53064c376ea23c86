package fiji.plugin.gestalt.measure;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import fiji.plugin.gestalt.ops.GraphsOp;
import fiji.plugin.gestalt.ops.Hyperstack;
import fiji.plugin.gestalt.ops.SegmentOp;
import fiji.plugin.gestalt.ops.SegmentOptions;
import fiji.plugin.gestalt.ops.Segmentation;
import fiji.plugin.gestalt.ops.TrackOp;
import fiji.plugin.gestalt.planted.Scene;
import fiji.plugin.gestalt.segment.Find;
import fiji.plugin.gestalt.segment.SegmentedFrames;
import java.util.Arrays;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.Img;
import net.imglib2.type.numeric.integer.IntType;
import net.imglib2.type.numeric.real.FloatType;
import net.imglib2.view.Views;
import org.junit.jupiter.api.Test;

class FrameObjectsTest {
  private static Img<FloatType> frame(int shift) {
    return Scene.blank(96)
        .disc(20 + shift, 60, 8, 60)
        .disc(70, 20 + shift, 9, 80)
        .noise(3, shift)
        .img();
  }

  @Test
  void framesBeyondTheBudgetAreFoundAgainAsSegmentFindsThem() {
    Hyperstack movie = Hyperstack.of(Views.stack(Scene.blank(96).img(), frame(0), frame(5)), "XYT");
    Segmentation segmented = SegmentOp.segment(movie, SegmentOptions.DEFAULTS);
    assertEquals(4, segmented.count());
    for (double budget : new double[] {0, 1e9}) {
      FrameObjects objects =
          new FrameObjects(
              movie.frames(), new SegmentedFrames(movie.frames(), Find.AUTO, 0), budget);
      for (int frame = 0; frame < 3; frame++) {
        double[] ids = objects.next().table().numbers("Id");
        assertArrayEquals(
            segmented.frames().get(frame).toArray(),
            objects.labels(frame).with(row -> (int) ids[row]).toArray());
      }
    }
  }

  @Test
  void theShortFormsWorkOnPlainImages() {
    RandomAccessibleInterval<FloatType> movie = Views.stack(frame(0), frame(5));
    Img<IntType> labels =
        SegmentOp.segment(Hyperstack.of(movie, "XYT"), SegmentOptions.DEFAULTS).labels().toLabels();
    assertEquals(4, labels.getAt(25, 60, 1).get());
    assertEquals(2, TrackOp.track(movie, labels).getAt(25, 60, 1).get());
    Scene colony = Scene.blank(256);
    for (int i = 0; i < 9; i++) {
      colony.disc(30 + 16 * (i % 3), 30 + 16 * Math.floorDiv(i, 3), 6, 60);
    }
    Img<FloatType> image = colony.disc(200, 200, 6, 60).img();
    Img<IntType> graphs = GraphsOp.graphs(image, SegmentOp.segment(image));
    assertArrayEquals(
        new int[] {1, 1, 0},
        Arrays.stream(new int[] {30, 62, 200}).map(at -> graphs.getAt(at, at).get()).toArray());
  }
}
