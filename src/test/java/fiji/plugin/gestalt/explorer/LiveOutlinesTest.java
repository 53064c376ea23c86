package fiji.plugin.gestalt.explorer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import fiji.plugin.gestalt.imagej.Outlines;
import fiji.plugin.gestalt.testing.Scene;
import ij.ImagePlus;
import ij.gui.Overlay;
import ij.gui.Roi;
import java.util.List;
import org.junit.jupiter.api.Test;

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
}
