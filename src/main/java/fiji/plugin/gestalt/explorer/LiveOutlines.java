package fiji.plugin.gestalt.explorer;

import fiji.plugin.gestalt.image.Layout;
import fiji.plugin.gestalt.imagej.Outlines;
import ij.ImagePlus;
import ij.gui.ImageCanvas;
import ij.gui.Overlay;
import ij.gui.Roi;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows a painter's picture in an image's overlay, and leaves the overlay as it found it. */
final class LiveOutlines {
  private static final int MARK_RADIUS = 3;

  private final ImagePlus image;
  private final Sheet sheet;

  /** Gestalt's earlier outlines, which would be taken for the live ones. */
  private List<Roi> hidden = List.of();

  private @Nullable Painter painter;
  private List<Spot> marks = List.of();
  private @Nullable BufferedImage picture;

  LiveOutlines(ImagePlus image) {
    this.image = image;
    sheet = new Sheet();
  }

  /** The plane that an image shows, as a {@link Spot} counts it. */
  static int plane(ImagePlus image) {
    return (image.getCurrentSlice() - 1) / image.getNChannels();
  }

  /** Null shows nothing. */
  void show(@Nullable Painter next, List<Spot> marked) {
    painter = next;
    marks = marked;
    Overlay all = Objects.requireNonNullElseGet(image.getOverlay(), Overlay::new);
    Overlay others = without(all);
    Overlay rest = Outlines.withoutOwn(others);
    if (rest.size() < others.size() || others.size() == all.size()) {
      hidden = rest.size() < others.size() ? own(others, rest) : hidden;
      rest.add(Outlines.marked(sheet));
      image.setOverlay(rest);
    }
    Optional.ofNullable(image.getCanvas()).ifPresent(ImageCanvas::repaint);
  }

  void close() {
    Overlay rest = without(Objects.requireNonNullElseGet(image.getOverlay(), Overlay::new));
    if (Outlines.withoutOwn(rest).size() == rest.size()) {
      hidden.forEach(rest::add);
    }
    image.setOverlay(rest.size() > 0 ? rest : null);
  }

  private static List<Roi> own(Overlay all, Overlay users) {
    Set<Roi> theirs = Collections.newSetFromMap(new IdentityHashMap<>());
    users.forEach(theirs::add);
    return Stream.of(all.toArray()).filter(roi -> !theirs.contains(roi)).toList();
  }

  private static Overlay without(Overlay overlay) {
    Overlay rest = overlay.create();
    Stream.of(overlay.toArray()).filter(roi -> !(roi instanceof Sheet)).forEach(rest::add);
    return rest;
  }

  private void paint(Graphics graphics, ImageCanvas canvas) {
    Painter own = painter;
    Spot shown = new Spot(0, 0, plane(image));
    if (own == null || shown.frame(own.cut().layout()) != own.cut().frame()) {
      return;
    }
    Rectangle seen = canvas.getSrcRect();
    double magnification = canvas.getMagnification();
    int width = (int) Math.ceil(seen.width * magnification);
    int height = (int) Math.ceil(seen.height * magnification);
    if (picture == null || picture.getWidth() != width || picture.getHeight() != height) {
      picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    }
    Layout layout = own.cut().layout();
    own.paint(picture, shown.row(layout) / layout.height(), seen.getLocation(), magnification);
    graphics.drawImage(picture, 0, 0, null);
    for (Spot mark : marks) {
      if (mark.plane() == shown.plane()) {
        int x = canvas.screenXD(mark.x() + 0.5) - MARK_RADIUS;
        int y = canvas.screenYD(mark.y() + 0.5) - MARK_RADIUS;
        graphics.setColor(Color.WHITE);
        graphics.fillOval(x, y, 2 * MARK_RADIUS, 2 * MARK_RADIUS);
        graphics.setColor(Color.BLACK);
        graphics.drawOval(x, y, 2 * MARK_RADIUS, 2 * MARK_RADIUS);
      }
    }
  }

  /**
   * Covers the image, so that ImageJ draws it wherever the view is. A name would make Measure take
   * it for an object.
   */
  private final class Sheet extends Roi {
    private static final long serialVersionUID = 1;

    Sheet() {
      super(0, 0, LiveOutlines.this.image.getWidth(), LiveOutlines.this.image.getHeight());
    }

    @Override
    public void draw(Graphics graphics) {
      ImageCanvas canvas = LiveOutlines.this.image.getCanvas();
      // A duplicate of the image gets a copy of this, which should show nothing.
      if (canvas != null && canvas.equals(ic)) {
        paint(graphics, canvas);
      }
    }

    /** So that no click makes it the selection. */
    @Override
    public boolean contains(int x, int y) {
      return false;
    }
  }
}
