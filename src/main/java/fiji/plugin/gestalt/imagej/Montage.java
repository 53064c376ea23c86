package fiji.plugin.gestalt.imagej;

import fiji.plugin.gestalt.crx.NeuronLattice;
import fiji.plugin.gestalt.crx.Prototype;
import fiji.plugin.gestalt.crx.Recurrence;
import ij.ImagePlus;
import ij.process.ColorProcessor;
import ij.process.FloatProcessor;
import ij.process.ImageProcessor;
import ij.process.LUT;
import java.awt.Color;
import java.util.List;

/** A row for each cluster: its prototype, framed in the cluster's colour, and then some members. */
public final class Montage {
  /** In pixels, about. */
  private static final int TILE = 48;

  private static final int GAP = 4;
  private static final int MOST_ROWS = 100;

  private Montage() {}

  public static ImagePlus of(Recurrence found) {
    NeuronLattice lattice = found.lattice();
    int zoom = Math.max(1, TILE / Math.max(lattice.width(), lattice.height()));
    int across = zoom * lattice.width() + GAP;
    int down = zoom * lattice.height() + GAP;
    List<Prototype> rows = found.prototypes().stream().limit(MOST_ROWS).toList();
    int members = rows.stream().mapToInt(row -> row.members().size()).max().orElse(0);
    ColorProcessor canvas =
        new ColorProcessor((members + 1) * across + 3 * GAP, Math.max(1, rows.size()) * down);
    canvas.setColor(Color.DARK_GRAY);
    canvas.fill();
    LUT colours = LabelColours.lut();
    for (int row = 0; row < rows.size(); row++) {
      canvas.setColor(new Color(colours.getRGB(row + 1)));
      canvas.fillRect(0, row * down, across + GAP, down);
      canvas.insert(tile(rows.get(row).values(), lattice, zoom), GAP, row * down + GAP / 2);
      int left = 3 * GAP;
      for (float[] member : rows.get(row).members()) {
        left += across;
        canvas.insert(tile(member, lattice, zoom), left, row * down + GAP / 2);
      }
    }
    return new ImagePlus("", canvas);
  }

  /** Values from 0 to 1 as grey squares. */
  static ImageProcessor tile(float[] values, NeuronLattice lattice, int zoom) {
    FloatProcessor plane = new FloatProcessor(lattice.width(), lattice.height(), values);
    plane.setMinAndMax(0, 1);
    ImageProcessor grey = plane.convertToByte(true);
    grey.setInterpolationMethod(ImageProcessor.NONE);
    return grey.resize(zoom * lattice.width(), zoom * lattice.height());
  }
}
