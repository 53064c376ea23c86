package fiji.plugin.gestalt.image;

import fiji.plugin.gestalt.Internal;

/**
 * The size of an image, and how it falls into the frames that are worked on one at a time.
 *
 * @param planar whether each slice is a frame of its own, and not part of a volume
 * @param scale of the image's own coordinates, which start at the corner
 */
public record Layout(
    int width, int height, int slices, int times, boolean planar, Scale scale, Corner corner) {
  /** Of an image that starts at 0. */
  public Layout(int width, int height, int slices, int times, boolean planar, Scale scale) {
    this(width, height, slices, times, planar, scale, Corner.ZERO);
  }

  /** The slices in one frame. */
  public int depth() {
    return planar ? 1 : slices;
  }

  public int frames() {
    return planar ? slices * times : times;
  }

  /** The frame that holds a slice at a time, both from 0. */
  public int frameAt(int slice, int time) {
    return planar ? time * slices + slice : time;
  }

  public int firstSliceOf(int frame) {
    return planar ? frame % slices : 0;
  }

  /** The plane of one channel, from 0, that a frame starts with. */
  public int firstPlaneOf(int frame) {
    return timeOf(frame) * slices + firstSliceOf(frame);
  }

  public int timeOf(int frame) {
    return planar ? frame / slices : frame;
  }

  public Grid grid() {
    double pixelDepth = depth() > 1 ? scale.pixelDepth() : scale.pixelWidth();
    return new Grid(width, height, depth(), scale.pixelWidth(), scale.pixelHeight(), pixelDepth);
  }

  Layout withScale(Scale other) {
    return new Layout(width, height, slices, times, planar, other, corner);
  }

  /** The same planes at the same corner, in other numbers. */
  @Internal
  public Layout withPlanes(int otherSlices, int otherTimes, boolean eachAlone) {
    return new Layout(width, height, otherSlices, otherTimes, eachAlone, scale, corner);
  }

  /** The scale of pixels that are counted from the corner, as all levels count them. */
  @Internal
  public Scale localScale() {
    return corner.equals(Corner.ZERO) ? scale : scale.from(corner, corner.y() + height);
  }

  /** A calibrated position, from pixels that are counted from the corner. */
  @Internal
  public double position(int axis, double pixels) {
    return localScale().position(axis, pixels, height);
  }

  /** The inverse of {@link #position}. */
  @Internal
  public double inPixels(int axis, double position) {
    double zero = position(axis, 0);
    return (position - zero) / (position(axis, 1) - zero);
  }
}
