package fiji.plugin.gestalt.tile;

import fiji.plugin.gestalt.image.Corner;
import fiji.plugin.gestalt.image.Grid;
import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.imagej.Inputs;
import fiji.plugin.gestalt.ops.Hyperstack;
import ij.ImagePlus;
import java.io.Serializable;
import java.util.concurrent.CancellationException;

/** An image of any size, with its planes taken as slices or frames, that is read box by box. */
public record Slide(Planes planes, Inputs.Axis axis) implements Serializable {
  /** One pixel of each plane, which has all that the image has but its size and its values. */
  public Hyperstack corner() {
    return Inputs.of(planes.corner(), axis);
  }

  /** The image for checks of its size alone: reading a pixel cancels the work. */
  public Hyperstack unread() {
    return unread(corner());
  }

  /** Whether a frame has more pixels than can be worked on whole, in any heap. */
  public boolean exceedsAnyGrid() {
    return bounds().pixels() > Grid.MAX_PIXELS;
  }

  /** As {@link #unread}, for a label image. */
  Hyperstack unreadLabels() {
    return unread(Inputs.stored(planes.corner()));
  }

  Layout layout() {
    return unread().layout();
  }

  /** All of a frame. */
  Box bounds() {
    Layout layout = layout();
    return new Box(0, 0, 0, layout.width(), layout.height(), layout.depth());
  }

  /** A grid with the spacing of a frame. */
  Grid spacing() {
    return corner().layout().grid();
  }

  /** The bytes that the channels of one pixel take when they are read. */
  double storedBytes() {
    ImagePlus corner = planes.corner();
    return (double) corner.getBytesPerPixel() * corner.getNChannels();
  }

  /** The plane of one channel, from 0, that a frame starts with. */
  int firstPlane(int frame) {
    return layout().firstPlaneOf(frame);
  }

  /** A box of a frame, calibrated so that positions stay those of the whole. */
  Hyperstack read(int frame, Box box) {
    return Inputs.of(planes.read(firstPlane(frame), box), Inputs.Axis.AUTO)
        .withScale(
            layout().scale().from(new Corner(box.x(), box.y(), box.z(), 0), planes.height()));
  }

  private Hyperstack unread(Hyperstack corner) {
    Layout own = corner.layout();
    return Hyperstack.of(
        new Layout(
            planes.width(), planes.height(), own.slices(), own.times(), own.planar(), own.scale()),
        corner.channels(),
        (channel, slice, time, grid) -> {
          throw new CancellationException("Only the size was asked for.");
        });
  }
}
