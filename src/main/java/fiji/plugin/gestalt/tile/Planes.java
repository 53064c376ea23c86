package fiji.plugin.gestalt.tile;

import fiji.plugin.gestalt.image.Workers;
import fiji.plugin.gestalt.imagej.file.ImageFiles;
import ij.ImagePlus;
import ij.ImageStack;
import ij.process.ImageProcessor;
import java.awt.Rectangle;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The planes of an image, of which any rectangle can be had. Only those of a file can be sent. */
public final class Planes implements Serializable {
  private static final long serialVersionUID = 1;

  /** The side of a {@link #preview}. */
  private static final int PREVIEW = 1024;

  private final String file;
  private transient @Nullable Opened opened;

  private interface Reader {
    ImageProcessor read(int plane, Rectangle area);
  }

  private record Opened(int width, int height, ImagePlus corner, Reader reader) {}

  private Planes(String file, @Nullable Opened opened) {
    this.file = file;
    this.opened = opened;
  }

  /** Of an image that is open. */
  public static Planes of(ImagePlus image) {
    return new Planes("", opened(image));
  }

  /** Of any image file. All but a TIFF are opened whole. */
  public static Planes of(Path file) {
    return new Planes(file.toAbsolutePath().toString(), null);
  }

  /** Nothing unless it is a TIFF that Gestalt can read in parts. */
  public static Optional<Planes> inParts(Path file) {
    return tiff(file).map(tiff -> new Planes(file.toAbsolutePath().toString(), tiff));
  }

  /** The middle of the middle plane, to stand for the image in a report. */
  public ImagePlus preview() {
    Rectangle area = new Rectangle(Math.min(PREVIEW, width()), Math.min(PREVIEW, height()));
    area.setLocation((width() - area.width) / 2, (height() - area.height) / 2);
    return new ImagePlus("", opened().reader().read(corner().getStackSize() / 2, area));
  }

  /** One blank pixel for each plane, with the image's type, axes and calibration. */
  public ImagePlus corner() {
    return opened().corner();
  }

  int width() {
    return opened().width();
  }

  int height() {
    return opened().height();
  }

  /**
   * All channels within a box.
   *
   * @param first the plane of one channel, from 0, that is the box's slice 0; planes wrap around
   */
  ImagePlus read(int first, Box box) {
    ImagePlus corner = corner();
    Reader reader = opened().reader();
    int channels = corner.getNChannels();
    Rectangle area = new Rectangle(box.x(), box.y(), box.size(0), box.size(1));
    ImageProcessor[] planes = new ImageProcessor[channels * box.size(2)];
    int start = (first + box.z()) * channels;
    Workers.forBands(
        planes.length,
        1,
        (i, end) -> planes[i] = reader.read((start + i) % corner.getStackSize(), area));
    return like(corner, List.of(planes), box.size(2), 1);
  }

  private synchronized Opened opened() {
    if (opened == null) {
      opened = tiff(Path.of(file)).orElseGet(() -> opened(ImageFiles.open(Path.of(file))));
    }
    return opened;
  }

  private static Optional<Opened> tiff(Path file) {
    return ImageFiles.inParts(file)
        .map(tiff -> new Opened(tiff.width(), tiff.height(), tiff.corner(), tiff::plane));
  }

  private static Opened opened(ImagePlus image) {
    ImageStack stack = image.getImageStack();
    List<ImageProcessor> blanks =
        Collections.nCopies(stack.size(), image.getProcessor().createProcessor(1, 1));
    return new Opened(
        image.getWidth(),
        image.getHeight(),
        like(image, blanks, image.getNSlices(), image.getNFrames()),
        (plane, area) -> {
          // Some virtual stacks share one reader.
          synchronized (stack) {
            ImageProcessor whole = stack.getProcessor(plane + 1);
            ImageProcessor part = whole.createProcessor(area.width, area.height);
            for (int y = 0; y < area.height; y++) {
              int from = (area.y + y) * whole.getWidth() + area.x;
              System.arraycopy(
                  whole.getPixels(), from, part.getPixels(), y * area.width, area.width);
            }
            return part;
          }
        });
  }

  private static ImagePlus like(
      ImagePlus model, List<ImageProcessor> planes, int slices, int frames) {
    ImageStack stack = new ImageStack(planes.get(0).getWidth(), planes.get(0).getHeight());
    planes.forEach(stack::addSlice);
    ImagePlus image = new ImagePlus(model.getTitle(), stack);
    image.setDimensions(model.getNChannels(), slices, frames);
    image.setOpenAsHyperStack(model.isHyperStack());
    image.setCalibration(model.getCalibration());
    if (model.getType() == ImagePlus.COLOR_256) {
      image.setTypeToColor256();
    }
    return image;
  }
}
