package fiji.plugin.gestalt.evaluation;

import fiji.plugin.gestalt.imagej.file.AtomicFile;
import fiji.plugin.gestalt.imagej.file.ImageFiles;
import ij.ImagePlus;
import ij.process.ColorProcessor;
import ij.process.ImageProcessor;
import java.awt.Color;
import java.awt.Font;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;

/**
 * Keeps the images that score least, and draws them: the truth in cyan, the result in yellow, and
 * white where they agree.
 */
final class WorstCases {
  private static final int MOST = 6;
  private static final int COLUMNS = 3;
  private static final int SIDE = 600;
  private static final int CAPTION = 24;
  private static final int TRUE = 0x00ffff;
  private static final int FOUND = 0xffff00;

  private final boolean lines;
  private final List<Case> cases = new ArrayList<>();

  record Case(Path image, double figure, LabelMap truth, LabelMap found) {}

  /** Takes whether the labels are lines, which are drawn as they are and not outlined. */
  WorstCases(boolean lines) {
    this.lines = lines;
  }

  void offer(Case other) {
    cases.add(other);
    cases.sort(Comparator.comparingDouble(Case::figure));
    cases.subList(Math.min(MOST, cases.size()), cases.size()).clear();
  }

  void save(Path file, String figure) {
    int rows = (cases.size() + COLUMNS - 1) / COLUMNS;
    ColorProcessor sheet =
        new ColorProcessor(SIDE * Math.min(COLUMNS, cases.size()), (SIDE + CAPTION) * rows);
    sheet.setColor(Color.WHITE);
    sheet.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 15));
    sheet.setAntialiasedText(true);
    for (int i = 0; i < cases.size(); i++) {
      int left = i % COLUMNS * SIDE;
      int top = i / COLUMNS * (SIDE + CAPTION) + CAPTION;
      Case own = cases.get(i);
      sheet.drawString(
          String.format(
              Locale.ROOT,
              "%s: %s %.2f (truth cyan, found yellow)",
              own.image.getFileName(),
              figure,
              own.figure),
          left + 4,
          top - 3);
      sheet.insert(picture(own), left, top);
    }
    AtomicFile.write(file, stream -> ImageIO.write(sheet.getBufferedImage(), "png", stream));
  }

  /**
   * Of a volume, the middle slice. Outlines are drawn after scaling, so that none is lost or grows
   * thick.
   */
  private ImageProcessor picture(Case own) {
    int z = own.truth.planes() / 2;
    ImagePlus image = ImageFiles.open(own.image);
    ImageProcessor plane = image.getStack().getProcessor(image.getStackIndex(1, z + 1, 1));
    plane.resetMinAndMax();
    double zoom = (SIDE - 4.0) / Math.max(plane.getWidth(), plane.getHeight());
    ImageProcessor picture =
        plane
            .convertToRGB()
            .resize(
                Math.max(1, (int) (zoom * plane.getWidth())),
                Math.max(1, (int) (zoom * plane.getHeight())),
                true);
    LabelMap truth = own.truth.plane(z);
    LabelMap found = own.found.plane(z);
    for (int y = 0; y < picture.getHeight(); y++) {
      for (int x = 0; x < picture.getWidth(); x++) {
        int colour =
            (isDrawn(truth, x, y, zoom) ? TRUE : 0) | (isDrawn(found, x, y, zoom) ? FOUND : 0);
        picture.set(x, y, colour == 0 ? picture.get(x, y) : colour);
      }
    }
    return picture;
  }

  private boolean isDrawn(LabelMap labels, int x, int y, double zoom) {
    int left = (int) (x / zoom);
    int top = (int) (y / zoom);
    int here = labels.at(left, top);
    return (lines && here != 0)
        || here != labels.at((int) ((x + 1) / zoom), top)
        || here != labels.at(left, (int) ((y + 1) / zoom));
  }
}
