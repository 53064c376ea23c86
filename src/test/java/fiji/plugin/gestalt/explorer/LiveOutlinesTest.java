package fiji.plugin.gestalt.explorer;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import fiji.plugin.gestalt.command.MeasureCommand;
import fiji.plugin.gestalt.imagej.Outlines;
import fiji.plugin.gestalt.planted.Scene;
import fiji.plugin.gestalt.testing.Saved;
import ij.ImagePlus;
import ij.gui.Overlay;
import ij.gui.Roi;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiveOutlinesTest {
  @Test
  void theyAreNoRoiOfTheUsersAndLeaveTheOverlayAsItWas() {
    ImagePlus image = new Scene(32, 32, 1, 100).image("field.tif");
    Roi users = new Roi(1, 1, 5, 5);
    Roi earlier = Outlines.marked(new Roi(9, 9, 5, 5));
    image.setOverlay(new Overlay(users));
    image.getOverlay().add(earlier);
    LiveOutlines live = new LiveOutlines(image);
    live.show(null, List.of());
    live.show(null, List.of());
    assertEquals(2, image.getOverlay().size());
    assertEquals(List.of(users), List.of(Outlines.withoutOwn(image.getOverlay()).toArray()));
    live.close();
    assertEquals(List.of(users, earlier), List.of(image.getOverlay().toArray()));
  }

  @Test
  void measureTakesThemForNoObjectOfTheOverlay(@TempDir Path folder) {
    ImagePlus image = new Scene(32, 32, 1, 100).image("field.tif");
    image.setOverlay(new Overlay(new Roi(1, 1, 5, 5)));
    new LiveOutlines(image).show(null, List.of());
    Saved saved = Saved.run(MeasureCommand.class, image, folder, "rois=overlay");
    assertArrayEquals(new double[] {25}, saved.column("Area"));
  }
}
